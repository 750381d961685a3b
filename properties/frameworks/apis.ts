// Clients for the four APIs, plain and streamed, which take the place of the built-in framework's `ask`.
import { askChat, chatRequest, post } from "../../src/routers/framework/chat.js";

const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** The data of each server-sent event. */
function events(body) {
  const data = body.split(/\r?\n/).flatMap((line) => (line.startsWith("data:") ? line.slice(5).trim() : []));
  return data.filter((text) => text !== "[DONE]").map((text) => JSON.parse(text));
}

/** Anthropic and Gemini take a call's arguments as an object, so broken ones cannot be sent back. */
function argumentsOf(call) {
  try {
    return JSON.parse(call.arguments);
  } catch {
    return {};
  }
}

/** Those two also want the results of one answer's calls in one message. */
function merged(messages, field) {
  const all = [];
  for (const message of messages) {
    if (all.at(-1)?.role === message.role) all.at(-1)[field].push(...message[field]);
    else all.push(message);
  }
  return all;
}

async function chatStreamed(prompt, { url, key }) {
  const body = await post(`${url}/chat/completions`, bearer(key), { ...chatRequest(prompt), stream: true });
  const reply = { text: null, calls: [] };
  for (const { delta } of events(body).flatMap(({ choices }) => choices)) {
    if (typeof delta.content === "string") reply.text = (reply.text ?? "") + delta.content;
    for (const { index, id, function: part } of delta.tool_calls ?? []) {
      reply.calls[index] ??= { id, name: part.name, arguments: "" };
      reply.calls[index].arguments += part.arguments ?? "";
    }
  }
  return reply;
}

const responses =
  (stream) =>
  async ({ system, messages, tools = [], schema }, { url, key }) => {
    const input = messages.flatMap(({ role, text, call, calls = [] }) =>
      role === "tool"
        ? { type: "function_call_output", call_id: call.id, output: text }
        : [
            ...(text ? [{ role, content: text }] : []),
            ...calls.map(({ id, ...rest }) => ({ type: "function_call", call_id: id, ...rest })),
          ],
    );
    const body = await post(`${url}/responses`, bearer(key), {
      model: "any",
      instructions: system,
      input,
      tools: tools.map((tool) => ({ type: "function", strict: false, ...tool })),
      text: schema && { format: { type: "json_schema", name: "answer", schema } },
      stream,
    });
    const output = stream
      ? events(body).flatMap(({ type, item }) => (type === "response.output_item.done" ? item : []))
      : JSON.parse(body).output;
    return {
      text: output.find(({ type }) => type === "message")?.content[0]?.text ?? null,
      calls: output
        .filter(({ type }) => type === "function_call")
        .map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
    };
  };

const anthropic =
  (stream) =>
  async ({ system, messages, tools, schema }, { url, key }) => {
    const turns = messages.map(({ role, text, call, calls = [] }) => ({
      role: role === "assistant" ? role : "user",
      content: call
        ? [{ type: "tool_result", tool_use_id: call.id, content: text }]
        : [
            ...(text ? [{ type: "text", text }] : []),
            ...calls.map((one) => ({ type: "tool_use", id: one.id, name: one.name, input: argumentsOf(one) })),
          ],
    }));
    const body = await post(
      `${url}/messages`,
      { "x-api-key": key, "anthropic-version": "2023-06-01" },
      {
        model: "any",
        max_tokens: 1000,
        system: [{ type: "text", text: system }],
        messages: merged(turns, "content"),
        tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
        output_config: schema && { format: { type: "json_schema", schema } },
        stream,
      },
    );
    const blocks = stream ? [] : JSON.parse(body).content;
    for (const { index, content_block, delta } of stream ? events(body) : []) {
      if (content_block) blocks[index] = content_block;
      if (delta?.type === "text_delta") blocks[index].text += delta.text;
      if (delta?.type === "input_json_delta") blocks[index].json = (blocks[index].json ?? "") + delta.partial_json;
    }
    return {
      text: blocks.find(({ type }) => type === "text")?.text ?? null,
      calls: blocks
        .filter(({ type }) => type === "tool_use")
        .map(({ id, name, input, json }) => ({ id, name, arguments: json || JSON.stringify(input) })),
    };
  };

const gemini =
  (stream) =>
  async ({ system, messages, tools, schema }, { url, key }) => {
    const turns = messages.map(({ role, text, call, calls = [] }) => ({
      role: role === "assistant" ? "model" : "user",
      parts: call
        ? [{ functionResponse: { id: call.id, name: call.name, response: { result: text } } }]
        : [
            ...(text ? [{ text }] : []),
            ...calls.map((one) => ({ functionCall: { id: one.id, name: one.name, args: argumentsOf(one) } })),
          ],
    }));
    const method = stream ? "streamGenerateContent?alt=sse" : "generateContent";
    const body = await post(
      `${new URL(url).origin}/v1beta/models/any:${method}`,
      { "x-goog-api-key": key },
      {
        systemInstruction: { parts: [{ text: system }] },
        contents: merged(turns, "parts"),
        tools: tools && [{ functionDeclarations: tools }],
        generationConfig: schema && { responseMimeType: "application/json", responseJsonSchema: schema },
      },
    );
    const parts = (stream ? events(body) : [JSON.parse(body)]).flatMap((one) => one.candidates[0].content?.parts ?? []);
    const texts = parts.flatMap(({ text }) => text ?? []);
    return {
      text: texts.length > 0 ? texts.join("") : null,
      calls: parts
        .flatMap(({ functionCall }) => functionCall ?? [])
        .map(({ id, name, args }) => ({ id, name, arguments: JSON.stringify(args ?? {}) })),
    };
  };

export const APIS = {
  chat: askChat,
  "chat, streamed": chatStreamed,
  responses: responses(false),
  "responses, streamed": responses(true),
  anthropic: anthropic(false),
  "anthropic, streamed": anthropic(true),
  gemini: gemini(false),
  "gemini, streamed": gemini(true),
};
