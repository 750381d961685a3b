import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { modelForTests, object, STRING } from "../../../../test/support/stand-in-model.js";

const model = modelForTests();
const origin = () => new URL(model.url).origin;
const openai = (apiKey) => new OpenAI({ apiKey, baseURL: model.url });
const claude = (apiKey) => new Anthropic({ apiKey, baseURL: origin() });
const google = (apiKey) => new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl: origin() } });

const parameters = object({ to: STRING });
const tool = { name: "go", description: "Goes." };
const [system, user] = ["Be brief.", "Hello"];

// Each asks the same thing, through its SDK's accumulator if streamed, and gives the answer in the same words.
const CLIENTS = {
  async "OpenAI chat"(key, streamed) {
    const { completions } = openai(key).chat;
    const messages = [
      { role: "developer", content: [{ type: "text", text: system }] },
      { role: "user", content: user },
    ];
    const body = { model: "m", messages, tools: [{ type: "function", function: { ...tool, parameters } }] };
    const { choices, usage } = await (streamed
      ? completions.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion()
      : completions.create(body));
    const { content, tool_calls = [] } = choices[0].message;
    expect([choices[0].finish_reason, usage.total_tokens]).toEqual([tool_calls.length ? "tool_calls" : "stop", 20]);
    return {
      text: content ?? "",
      calls: tool_calls.map(({ function: { name, arguments: json } }) => ({ name, arguments: json })),
    };
  },
  async "OpenAI Responses"(key, streamed) {
    const { responses } = openai(key);
    const body = { model: "m", instructions: system, input: user, tools: [{ type: "function", ...tool, parameters }] };
    let deltas = "";
    const add = ({ delta }) => (deltas += delta);
    const { output, output_text } = await (streamed
      ? responses
          .stream(body)
          .on("response.output_text.delta", add)
          .on("response.function_call_arguments.delta", add)
          .finalResponse()
      : responses.create(body));
    const calls = output
      .filter(({ type }) => type === "function_call")
      .map(({ name, arguments: json }) => ({ name, arguments: json }));
    expect(deltas).toBe(streamed ? output_text + calls.map((call) => call.arguments).join("") : "");
    return { text: output_text, calls };
  },
  async Anthropic(key, streamed) {
    const { messages } = claude(key);
    const body = {
      model: "m",
      max_tokens: 9,
      system,
      messages: [{ role: "user", content: user }],
      tools: [{ ...tool, input_schema: parameters }],
    };
    const { content, stop_reason } = await (streamed ? messages.stream(body).finalMessage() : messages.create(body));
    const calls = content
      .filter(({ type }) => type === "tool_use")
      .map(({ name, input }) => ({ name, arguments: JSON.stringify(input) }));
    expect(stop_reason).toBe(calls.length ? "tool_use" : "end_turn");
    return { text: content.map(({ text }) => text).join(""), calls };
  },
  async Gemini(key, streamed) {
    const tools = [{ functionDeclarations: [{ ...tool, parametersJsonSchema: parameters }] }];
    const chat = google(key).chats.create({ model: "m", config: { systemInstruction: system, tools } });
    if (streamed) for await (const _ of await chat.sendMessageStream({ message: user }));
    else await chat.sendMessage({ message: user });
    const parts = chat
      .getHistory()
      .slice(1)
      .flatMap(({ parts }) => parts);
    const calls = parts.flatMap(({ functionCall: call }) =>
      call ? { name: call.name, arguments: JSON.stringify(call.args) } : [],
    );
    return { text: parts.map(({ text }) => text).join(""), calls };
  },
};

const go = (to) => ({ name: "go", arguments: JSON.stringify({ to }) });
const REPLIES = [
  { text: 'Two\n\n"lines" 😀😀', calls: [] },
  { text: "", calls: [] },
  { text: "", calls: [go("😀")] },
  { text: "Both.", calls: [go("a"), go("b")] },
];

describe.each(Object.entries(CLIENTS))("%s, through its maker's SDK", (_, ask) => {
  test.each([false, true])("text and tool calls arrive whole (streamed: %s)", async (streamed) => {
    for (const reply of REPLIES) {
      const heard = [];
      const { key, close } = model.openWith({ answer: (request) => heard.push(request) && reply });
      expect(await ask(key, streamed)).toEqual(reply);
      close();
      const asked = { system, messages: [{ role: "user", text: user }], tools: [{ ...tool, parameters }] };
      expect(heard).toMatchObject([{ ...asked, stream: streamed, mustCall: false, parallel: true, unanswered: [] }]);
    }
  });

  test("a refusal is an error that says why", async () => {
    await expect(ask("wrong", true)).rejects.toMatchObject({
      status: 401,
      message: expect.stringContaining("Unknown API key"),
    });
  });
});

test("what apps ask besides is answered, and is no call of the model", async () => {
  const { key, close } = model.openWith({ answer: () => expect.unreachable() });
  const messages = [{ role: "user", content: user }];
  expect((await openai(key).models.list()).data).toHaveLength(1);
  expect((await claude(key).models.retrieve("mine")).id).toBe("mine");
  expect((await google(key).models.list()).page).toHaveLength(1);
  expect((await claude(key).messages.countTokens({ model: "m", messages })).input_tokens).toBe(10);
  expect((await openai(key).responses.inputTokens.count({ input: user })).input_tokens).toBe(10);
  expect((await google(key).models.countTokens({ model: "m", contents: user })).totalTokens).toBe(10);
  expect((await openai(key).moderations.create({ input: user })).results).toMatchObject([{ flagged: false }]);
  expect((await openai(key).conversations.create()).id).toMatch(/^conv_/);
  const { data } = await openai(key).embeddings.create({ model: "m", input: ["a", "b"], dimensions: 2 });
  expect(data.map(({ embedding }) => embedding)).toEqual([
    [1, 0],
    [1, 0],
  ]);
  const { embeddings } = await google(key).models.embedContent({
    model: "m",
    contents: ["a"],
    config: { outputDimensionality: 2 },
  });
  expect(embeddings).toEqual([{ values: [1, 0] }]);
  close();
});
