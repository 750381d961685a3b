import { type Api, event, pieces, type Reply, TOKENS, USERS_REPORTS, unansweredAtOnce } from "./api.js";
import { isRecord, type Json, lines, record, records, string, textOf } from "./json.js";

const ERRORS: Record<number, string> = {
  401: "authentication_error",
  404: "not_found_error",
  413: "request_too_large",
};
const usage = {
  input_tokens: TOKENS,
  output_tokens: TOKENS,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
};

export const anthropic: Api = {
  id: "anthropic",
  name: "Anthropic's messages API",
  path: /\/messages$/,
  needs: ["messages"],
  textArguments: false,
  limits: {
    toolName: { pattern: /^[\w-]{1,128}$/, rule: "up to 128 of a-z, A-Z, 0-9, _ and -", source: "its docs" },
    sameName: { source: USERS_REPORTS },
    unansweredCall: { source: "its docs" },
  },
  error: (status, message) => ({ type: "error", error: { type: ERRORS[status] ?? "invalid_request_error", message } }),
  read(body) {
    const model = string(body.model);
    const choice = record(body.tool_choice);
    const format = record(body.output_config).format ?? body.output_format;
    const all = records(body.messages);
    const turns = all
      .filter(({ role }) => role !== "system")
      .map(({ role, content }) => {
        const blocks = (type: string): Json[] => records(content).filter((block) => block.type === type);
        return {
          role: role === "assistant" ? ("assistant" as const) : ("user" as const),
          text: textOf(content),
          calls: blocks("tool_use").map(({ id, name }) => ({ id: string(id), name: string(name) })),
          results: blocks("tool_result").map(({ tool_use_id }) => string(tool_use_id)),
        };
      });
    const system = [body.system, ...all.filter(({ role }) => role === "system").map(({ content }) => content)];

    const plain = ({ text, calls }: Reply, id: string): Json & { content: Json[] } => ({
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model,
      content: [
        ...(text === "" ? [] : [{ type: "text", text }]),
        ...calls.map((call, at) => ({
          type: "tool_use",
          id: `toolu_${id}_${at}`,
          name: call.name,
          input: JSON.parse(call.arguments),
        })),
      ],
      stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
      stop_sequence: null,
      usage,
    });

    return {
      request: {
        stream: body.stream === true,
        system: lines(system.map(textOf)),
        messages: turns,
        tools: records(body.tools)
          .filter(({ type }) => (type ?? "custom") === "custom")
          .map(({ name, description, input_schema, strict }) => ({
            name: string(name),
            description: string(description),
            parameters: record(input_schema),
            strict: strict === true,
          })),
        only: choice.type === "tool" ? [string(choice.name)] : choice.type === "none" ? [] : undefined,
        mustCall: choice.type === "tool" || choice.type === "any",
        parallel: choice.disable_parallel_tool_use !== true,
        format: isRecord(format) ? { schema: record(format.schema), strict: true } : undefined,
        unanswered: unansweredAtOnce(turns, "user"),
      },
      plain,
      streamed(reply, id) {
        const message = plain(reply, id);
        const { content, stop_reason, stop_sequence } = message;
        return [
          { type: "message_start", message: { ...message, content: [], stop_reason: null } },
          ...content.flatMap(eventsOf),
          { type: "message_delta", delta: { stop_reason, stop_sequence }, usage },
          { type: "message_stop" },
        ]
          .map((data) => event(data, string(data.type)))
          .join("");
      },
    };
  },
};

function eventsOf(block: Json, index: number): Json[] {
  const isText = block.type === "text";
  const deltas = isText
    ? pieces(string(block.text)).map((text) => ({ type: "text_delta", text }))
    : pieces(JSON.stringify(block.input)).map((partial_json) => ({ type: "input_json_delta", partial_json }));
  return [
    { type: "content_block_start", index, content_block: { ...block, ...(isText ? { text: "" } : { input: {} }) } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}
