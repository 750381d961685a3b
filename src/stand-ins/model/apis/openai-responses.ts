import { type Api, event, type Message, pieces, type Reply, TOKENS, type Tool, USERS_REPORTS } from "./api.js";
import { type Json, lines, record, records, string, textOf } from "./json.js";
import { addedSystemIn, choiceOf, error, formatOf, isSystem, seconds, toolOf } from "./openai.js";

const usage = {
  input_tokens: TOKENS,
  input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
  output_tokens: TOKENS,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 2 * TOKENS,
};

export const openaiResponses: Api = {
  id: "openai-responses",
  name: "OpenAI's Responses API",
  path: /\/responses$/,
  needs: ["input", "prompt", "previous_response_id", "conversation"],
  textArguments: true,
  limits: {
    toolName: { pattern: /^[\w-]{1,128}$/, rule: "up to 128 of a-z, A-Z, 0-9, _ and -", source: USERS_REPORTS },
    unansweredCall: { source: USERS_REPORTS },
  },
  error,
  read(body, _, memory) {
    const model = string(body.model);
    const items = typeof body.input === "string" ? [{ role: "user", content: body.input }] : records(body.input);
    const tools = [body, ...items.filter(({ type }) => type === "additional_tools")].flatMap(({ tools }) =>
      toolsOf(tools),
    );
    const parallel = body.parallel_tool_calls !== false;

    // A request may go on from an earlier one. It then inherits that one's input and output, but not its `instructions`.
    const conversation = string(record(body.conversation).id ?? body.conversation);
    const earlier = memory.get(string(body.previous_response_id) || conversation);
    const system = lines(items.filter(isSystem).map(({ content }) => textOf(content))) || (earlier?.system ?? "");
    const openCalls = new Map(earlier?.openCalls);
    for (const { type, call_id, name } of items)
      if (type === "function_call") openCalls.set(string(call_id), string(name));
    for (const { type, call_id } of items) if (type === "function_call_output") openCalls.delete(string(call_id));

    function respond({ text, calls }: Reply, id: string): Json & { output: Json[] } {
      const content = [{ type: "output_text", text, annotations: [], logprobs: [] }];
      const message = { type: "message", id: `msg_${id}`, status: "completed", role: "assistant", content };
      const called = calls.map((call, at) => ({
        type: "function_call",
        id: `fc_${id}_${at}`,
        call_id: `call_${id}_${at}`,
        status: "completed",
        namespace: tools.find(({ name }) => name === call.name)?.namespace,
        ...call,
      }));
      const kept = { system, openCalls: new Map(called.map(({ call_id, name }) => [call_id, name])) };
      for (const key of [`resp_${id}`, conversation]) if (key) memory.set(key, kept);
      return {
        id: `resp_${id}`,
        object: "response",
        created_at: seconds(),
        status: "completed",
        error: null,
        incomplete_details: null,
        instructions: string(body.instructions) || null,
        metadata: {},
        model,
        output: text === "" && calls.length > 0 ? called : [message, ...called],
        parallel_tool_calls: parallel,
        temperature: 1,
        // LangChain parses the answer only if this says that it is JSON.
        text: { format: record(body.text).format ?? { type: "text" } },
        top_p: 1,
        tool_choice: "auto",
        tools: [],
        usage,
      };
    }

    return {
      request: {
        stream: body.stream === true,
        system: lines([textOf(body.instructions), system]),
        added: addedSystemIn(items),
        messages: items.filter((item) => !isSystem(item)).map(messageOf),
        tools,
        ...choiceOf(body.tool_choice),
        parallel,
        format: formatOf(record(record(body.text).format)),
        unanswered: [...openCalls.values()],
      },
      plain: respond,
      streamed(reply, id) {
        const response = respond(reply, id);
        const begun = { ...response, status: "in_progress", output: [], usage: null };
        const events: Event[] = [
          ["created", { response: begun }],
          ["in_progress", { response: begun }],
          ...response.output.flatMap(eventsOf),
          ["completed", { response }],
        ];
        return events
          .map(([name, data], at) =>
            event({ type: `response.${name}`, sequence_number: at, ...data }, `response.${name}`),
          )
          .join("");
      },
    };
  },
};

function toolsOf(declared: unknown): Tool[] {
  const functions = (tools: unknown): Tool[] =>
    records(tools)
      .filter(({ type }) => type === "function")
      // Unlike chat, this API holds a function to its schema unless it is told not to.
      .map((tool) => toolOf({ ...tool, strict: tool.strict ?? true }));
  const grouped = records(declared)
    .filter(({ type }) => type === "namespace")
    .flatMap(({ name, tools }) => functions(tools).map((tool) => ({ ...tool, namespace: string(name) })));
  return [...functions(declared), ...grouped];
}

function messageOf({ type, role, content, output }: Json): Message {
  if (type === "function_call_output") return { role: "tool", text: textOf(output) };
  return { role: role === "user" ? role : "assistant", text: textOf(content) };
}

type Event = [name: string, data: Json];

function eventsOf(item: Json, output_index: number): Event[] {
  const at = { item_id: item.id, output_index };
  const around = (empty: Json, events: Event[]): Event[] => [
    ["output_item.added", { output_index, item: { ...item, ...empty, status: "in_progress" } }],
    ...events,
    ["output_item.done", { output_index, item }],
  ];
  if (item.type === "function_call") {
    return around({ arguments: "" }, [
      ...pieces(string(item.arguments)).map((delta): Event => ["function_call_arguments.delta", { ...at, delta }]),
      ["function_call_arguments.done", { ...at, name: item.name, arguments: item.arguments }],
    ]);
  }
  const [part] = records(item.content);
  const text = textOf(part);
  const inPart = { ...at, content_index: 0 };
  return around({ content: [] }, [
    ["content_part.added", { ...inPart, part: { ...part, text: "" } }],
    ...pieces(text).map((delta): Event => ["output_text.delta", { ...inPart, delta, logprobs: [] }]),
    ["output_text.done", { ...inPart, text, logprobs: [] }],
    ["content_part.done", { ...inPart, part }],
  ]);
}
