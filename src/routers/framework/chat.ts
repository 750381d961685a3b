import type { ModelAccess } from "../../scenario/handoffs/scenario.js";

export interface ToolCall {
  id: string;
  name: string;
  /** JSON, unless the model wrote it badly. */
  arguments: string;
}

export interface Reply {
  /** Null if the model wrote nothing. */
  text: string | null;
  calls: ToolCall[];
}

export type Message =
  { role: "user"; text: string } | ({ role: "assistant" } & Reply) | { role: "tool"; call: ToolCall; text: string };

/** One request to a model, in no maker's format. */
export interface Prompt {
  system: string;
  messages: Message[];
  tools?: { name: string; description: string; parameters: object }[];
  /** The JSON Schema that the answer should keep to. */
  schema?: object;
}

/** An error that the framework means to throw, such as `MaxTurnsExceeded`. A class would lose its name in the bundle. */
export function meant(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}

/** Posts some JSON, and gives the body of the answer. */
export async function post(url: string, headers: Record<string, string>, body: object): Promise<string> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  }).catch((error) => {
    // `fetch` rejects with a TypeError, which would pass for a crash of the framework.
    throw meant("ModelError", `The model cannot be reached: ${error.cause ?? error}`);
  });
  const text = await response.text();
  if (!response.ok) throw meant("ModelError", `The model answered ${response.status}: ${text}`);
  return text;
}

/** Asks through OpenAI's chat completions. */
export async function askChat(prompt: Prompt, { url, key }: ModelAccess): Promise<Reply> {
  const answer = await post(`${url}/chat/completions`, { authorization: `Bearer ${key}` }, chatRequest(prompt));
  const { content = null, tool_calls = [] } = JSON.parse(answer).choices[0].message;
  const calls = tool_calls.map((call: { id: string; function: object }) => ({ id: call.id, ...call.function }));
  return { text: content, calls };
}

export function chatRequest({ system, messages, tools = [], schema }: Prompt): object {
  return {
    model: "stand-in",
    messages: [{ role: "system", content: system }, ...messages.map(chatMessage)],
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: "function", function: tool })) }),
    ...(schema && { response_format: { type: "json_schema", json_schema: { name: "answer", schema } } }),
  };
}

function chatMessage(message: Message): object {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call.id, content: message.text };
  if (message.role === "user" || message.calls.length === 0) return { role: message.role, content: message.text ?? "" };
  const tool_calls = message.calls.map(({ id, ...call }) => ({ id, type: "function", function: call }));
  return { role: "assistant", content: message.text, tool_calls };
}
