// Small clients for four model APIs, which the frameworks share as real ones share the makers' SDKs.
//
// Each takes `(model, { system, history, tools, schema, stream })` and gives `{ text, calls }`.
// A call is `{ id, name, args }`, where `args` is JSON text. A tool is `{ name, description, parameters }`.
// History holds `{ role: "user", text }`, `{ role: "assistant", text, calls }` and `{ role: "tool", results }`,
// where a result is `{ call, text }`.

export class ApiError extends Error {
  name = "ApiError";
}
export class ConfigurationError extends Error {
  name = "ConfigurationError";
}
export class ModelBehaviourError extends Error {
  name = "ModelBehaviourError";
}
export class TurnLimitError extends Error {
  name = "TurnLimitError";
}

/** The object in some JSON text, or null if it holds anything else. */
export function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** Lists agents for a prompt, one to a line. */
export const roster = (agents) => agents.map(({ id, description }) => `- ${id}: ${description}`).join("\n");

async function post(url, headers, body) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new ApiError(`${response.status}: ${await response.text()}`);
  return response;
}

/** The JSON payloads of a stream of server-sent events. */
async function* events(response) {
  let pending = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (pending + chunk).split("\n");
    pending = lines.pop();
    for (const line of lines) {
      const data = line.startsWith("data:") ? line.slice(5).trim() : "";
      if (data && data !== "[DONE]") yield JSON.parse(data);
    }
  }
}

const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** OpenAI chat completions. Only text can be streamed. */
export async function chat({ url, key }, { system, history, tools = [], stream = false }) {
  const messages = history.flatMap(({ role, text, calls = [], results }) => {
    if (role === "tool") return results.map(({ call, text }) => ({ role, tool_call_id: call.id, content: text }));
    if (calls.length === 0) return { role, content: text };
    const encode = ({ id, name, args }) => ({ id, type: "function", function: { name, arguments: args } });
    return { role, content: text || null, tool_calls: calls.map(encode) };
  });
  const response = await post(`${url}/chat/completions`, bearer(key), {
    model: "gpt-4o",
    messages: [{ role: "system", content: system }, ...messages],
    tools: tools.length ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
    stream,
  });
  if (stream) {
    let text = "";
    for await (const chunk of events(response)) text += chunk.choices?.[0]?.delta?.content ?? "";
    return { text, calls: [] };
  }
  const message = (await response.json()).choices?.[0]?.message ?? {};
  const calls = (message.tool_calls ?? []).map(({ id, function: fn }) => ({ id, name: fn.name, args: fn.arguments }));
  return { text: message.content ?? "", calls };
}

/** OpenAI Responses, plain or streamed. */
export async function responses({ url, key }, { system, history, tools = [], schema, stream = false }) {
  const input = history.flatMap(({ role, text, calls = [], results }) => {
    if (role === "tool") {
      return results.map(({ call, text }) => ({ type: "function_call_output", call_id: call.id, output: text }));
    }
    const items = calls.map(({ id, name, args }) => ({ type: "function_call", call_id: id, name, arguments: args }));
    return text || items.length === 0 ? [{ role, content: text }, ...items] : items;
  });
  const response = await post(`${url}/responses`, bearer(key), {
    model: "gpt-4o",
    instructions: system,
    input,
    tools: tools.length ? tools.map((tool) => ({ type: "function", strict: false, ...tool })) : undefined,
    text: schema && { format: { type: "json_schema", name: "route", strict: false, schema } },
    stream,
  });
  let output = [];
  if (stream) {
    for await (const event of events(response)) if (event.type === "response.output_item.done") output.push(event.item);
  } else {
    output = (await response.json()).output ?? [];
  }
  const parts = output.filter(({ type }) => type === "message").flatMap(({ content }) => content ?? []);
  const calls = output.filter(({ type }) => type === "function_call");
  return {
    text: parts.map((part) => part.text ?? "").join(""),
    calls: calls.map((item) => ({ id: item.call_id, name: item.name, args: item.arguments })),
  };
}

/** Anthropic messages, always streamed. It also gives the content `blocks`. */
export async function messages({ url, key }, { system, history, tools = [] }) {
  const turns = history.map(({ role, text, calls = [], results }) => {
    if (role === "tool") {
      const content = results.map(({ call, text }) => ({ type: "tool_result", tool_use_id: call.id, content: text }));
      return { role: "user", content };
    }
    const uses = calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: parseObject(args) ?? {} }));
    return { role, content: text ? [{ type: "text", text }, ...uses] : uses };
  });
  const response = await post(
    `${url}/messages`,
    { "x-api-key": key, "anthropic-version": "2023-06-01" },
    {
      model: "claude-sonnet-4-5",
      max_tokens: 1024,
      system,
      messages: turns,
      tools: tools.length ? tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })) : undefined,
      stream: true,
    },
  );
  const blocks = [];
  for await (const { type, index, content_block, delta, error } of events(response)) {
    if (type === "error") throw new ApiError(error.message);
    if (type === "content_block_start") blocks[index] = { text: "", json: "", ...content_block };
    if (type === "content_block_delta") {
      blocks[index].text += delta.text ?? "";
      blocks[index].json += delta.partial_json ?? "";
    }
  }
  const uses = blocks.filter(({ type }) => type === "tool_use");
  return {
    blocks,
    text: blocks.map(({ text }) => text).join(""),
    calls: uses.map(({ id, name, json }) => ({ id, name, args: json || "{}" })),
  };
}

/** Gemini generateContent. */
export async function gemini({ url, key }, { system, history, tools = [] }) {
  const contents = history.map(({ role, text, calls = [], results }) => {
    if (role === "tool") {
      const answer = ({ call, text }) => ({ functionResponse: { id: call.id, name: call.name, response: { text } } });
      return { role: "user", parts: results.map(answer) };
    }
    const parts = calls.map(({ id, name, args }) => ({ functionCall: { id, name, args: JSON.parse(args) } }));
    return { role: role === "user" ? "user" : "model", parts: text ? [{ text }, ...parts] : parts };
  });
  const response = await post(
    `${url}/models/gemini-2.5-flash:generateContent`,
    { "x-goog-api-key": key },
    {
      systemInstruction: { parts: [{ text: system }] },
      contents,
      tools: tools.length ? [{ functionDeclarations: tools }] : undefined,
    },
  );
  const parts = (await response.json()).candidates?.[0]?.content?.parts ?? [];
  const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
  return {
    text: parts.map((part) => part.text ?? "").join(""),
    calls: calls.map(({ id, name, args }) => ({ id, name, args: JSON.stringify(args ?? {}) })),
  };
}
