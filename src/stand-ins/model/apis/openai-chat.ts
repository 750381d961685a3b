import { type Api, event, type Message, pieces, type Reply, TOKENS, USERS_REPORTS, unansweredAtOnce } from "./api.js";
import { type Json, lines, record, records, string, textOf } from "./json.js";
import { addedSystemIn, choiceOf, detailsOf, error, formatOf, isSystem, seconds, toolOf } from "./openai.js";

const usage = { prompt_tokens: TOKENS, completion_tokens: TOKENS, total_tokens: 2 * TOKENS };

export const openaiChat: Api = {
  id: "openai-chat",
  name: "OpenAI's chat completions API",
  path: /\/chat\/completions$/,
  needs: ["messages"],
  textArguments: true,
  limits: {
    toolName: { pattern: /^[\w-]{1,64}$/, rule: "up to 64 of a-z, A-Z, 0-9, _ and -", source: "its SDK's types" },
    mostTools: { count: 128, source: USERS_REPORTS },
    unansweredCall: { source: USERS_REPORTS },
  },
  error,
  read(body) {
    const model = string(body.model);
    const messages = records(body.messages);
    // `functions` is the older form of `tools`. It is answered by one `function_call`.
    const older = records(body.functions).length > 0;
    const functions = older ? records(body.functions) : records(body.tools).flatMap((tool) => records(tool.function));
    const turns = messages.map((message) => ({
      role: roleOf(message),
      calls: records(message.tool_calls).map((call) => ({ id: string(call.id), name: string(detailsOf(call).name) })),
      results: [string(message.tool_call_id)],
    }));

    const finish = ({ calls }: Reply): string => (calls.length === 0 ? "stop" : older ? "function_call" : "tool_calls");
    const toolCall = (call: Json, id: string, index: number): Json => ({
      id: `call_${id}_${index}`,
      type: "function",
      function: call,
    });

    return {
      request: {
        stream: body.stream === true,
        system: lines(messages.filter(isSystem).map(({ content }) => textOf(content))),
        added: addedSystemIn(messages),
        messages: messages
          .filter((one) => !isSystem(one))
          .map((one) => ({ role: roleOf(one), text: textOf(one.content) })),
        tools: functions.map(toolOf),
        ...choiceOf(older ? body.function_call : body.tool_choice),
        parallel: !older && body.parallel_tool_calls !== false,
        format: formatOf(record(body.response_format)),
        unanswered: unansweredAtOnce(turns, "tool"),
      },
      plain(reply, id) {
        const { text, calls } = reply;
        const called = older
          ? { function_call: calls[0] }
          : { tool_calls: calls.map((call, at) => toolCall(call, id, at)) };
        const message = {
          role: "assistant",
          refusal: null,
          content: text,
          ...(calls[0] && { content: text || null, ...called }),
        };
        const choices = [{ index: 0, message, logprobs: null, finish_reason: finish(reply) }];
        return { id: `chatcmpl-${id}`, object: "chat.completion", created: seconds(), model, choices, usage };
      },
      streamed(reply, id) {
        const chunk = (rest: Json): string =>
          event({ id: `chatcmpl-${id}`, object: "chat.completion.chunk", created: seconds(), model, ...rest });
        const delta = (delta: Json, finish_reason: string | null = null): string =>
          chunk({ choices: [{ index: 0, delta, logprobs: null, finish_reason }] });
        const calls = reply.calls.flatMap((call, index) =>
          [{ name: call.name, arguments: "" }, ...pieces(call.arguments).map((piece) => ({ arguments: piece }))].map(
            (part, at) =>
              older
                ? { function_call: part }
                : { tool_calls: [{ index, ...(at === 0 ? toolCall(part, id, index) : { function: part }) }] },
          ),
        );
        return [
          delta({ role: "assistant", content: reply.calls.length > 0 ? null : "", refusal: null }),
          ...pieces(reply.text).map((content) => delta({ content })),
          ...calls.map((call) => delta(call)),
          delta({}, finish(reply)),
          record(body.stream_options).include_usage ? chunk({ choices: [], usage }) : "",
          "data: [DONE]\n\n",
        ].join("");
      },
    };
  },
};

function roleOf({ role }: Json): Message["role"] {
  return role === "assistant" ? role : role === "tool" || role === "function" ? "tool" : "user";
}
