import { expect, test } from "vitest";
import { modelForTests, post, scriptOf } from "../../../../test/support/stand-in-model.js";

const model = modelForTests();

// Each writes a conversation of "call", "result" and "user", and tools of these names, in its own API's words.
const APIS = {
  chat: (names, turns) => [
    "/v1/chat/completions",
    {
      tools: names.map((name) => ({ type: "function", function: { name } })),
      messages: turns({
        user: { role: "user", content: "Hi" },
        call: (...ids) => [
          { role: "assistant", tool_calls: ids.map((id) => ({ id, type: "function", function: { name: "a b" } })) },
        ],
        result: (...ids) => ids.map((id) => ({ role: "tool", tool_call_id: id })),
      }),
    },
  ],
  responses: (names, turns) => [
    "/v1/responses",
    {
      tools: names.map((name) => ({ type: "function", name })),
      input: turns({
        user: { role: "user", content: "Hi" },
        call: (...ids) => ids.map((call_id) => ({ type: "function_call", call_id, name: "a b" })),
        result: (...ids) => ids.map((call_id) => ({ type: "function_call_output", call_id })),
      }),
    },
  ],
  anthropic: (names, turns) => [
    "/v1/v1/messages",
    {
      tools: names.map((name) => ({ name })),
      messages: turns({
        user: { role: "user", content: "Hi" },
        call: (...ids) => ids.map((id) => ({ role: "assistant", content: [{ type: "tool_use", id, name: "a b" }] })),
        result: (...ids) =>
          ids.map((tool_use_id) => ({ role: "user", content: [{ type: "tool_result", tool_use_id }] })),
      }),
    },
  ],
  gemini: (names, turns) => [
    "/v1beta/models/m:generateContent",
    {
      tools: [{ function_declarations: names.map((name) => ({ name })) }],
      contents: turns({
        user: { role: "user", parts: [{ text: "Hi" }] },
        call: (...ids) => [{ role: "model", parts: ids.map(() => ({ functionCall: { name: "a b" } })) }],
        result: (...ids) => [{ role: "user", parts: ids.map(() => ({ function_response: { name: "a b" } })) }],
      }),
    },
  ],
};
const ALL = Object.keys(APIS);
const many = (count) => Array.from({ length: count }, (_, at) => `t${at}`);
const hello = ({ user }) => [user];

test.each([
  ["a name of 64 letters", ["a".repeat(64)], hello, "", []],
  ["a name of 65", ["a".repeat(65)], hello, "tool-name", ["chat"]],
  ["a name of 128", ["a".repeat(128)], hello, "tool-name", ["chat"]],
  ["a name of 129", ["a".repeat(129)], hello, "tool-name", ALL],
  ["a name with a space", ["a b"], hello, "tool-name", ALL],
  ["a name that is not Latin", ["é"], hello, "tool-name", ALL],
  ["a name with a dot and a colon", ["a.b:c"], hello, "tool-name", ["chat", "responses", "anthropic"]],
  ["a name that starts with a digit", ["1a"], hello, "tool-name", ["gemini"]],
  ["128 tools", many(128), hello, "", []],
  ["129 tools", many(129), hello, "too-many-tools", ["chat"]],
  ["512 tools", many(512), hello, "too-many-tools", ["chat"]],
  ["513 tools", many(513), hello, "too-many-tools", ["chat", "gemini"]],
  ["one name twice", ["a", "b", "a"], hello, "duplicate-tool", ["anthropic", "gemini"]],
  [
    "answered calls of a bad name",
    [],
    ({ user, call, result }) => [user, ...call("1", "2"), ...result("2", "1"), user],
    "",
    [],
  ],
  [
    "one result for two calls",
    [],
    ({ user, call, result }) => [user, ...call("1", "2"), ...result("1")],
    "unanswered-call",
    ALL,
  ],
  ["a call and no result", [], ({ user, call }) => [user, ...call("1"), user], "unanswered-call", ALL],
  [
    "a result after the user has spoken",
    [],
    ({ user, call, result }) => [user, ...call("1"), user, ...result("1")],
    "unanswered-call",
    ["chat"],
  ],
])("%s", (_, names, turns, kind, refusing) => {
  for (const api of ALL) {
    const { key, close } = model.open(scriptOf({ a: [] }));
    expect(post(model, key, ...APIS[api](names, turns)).status).toBe(200);
    const flaws = refusing.includes(api) ? [{ kind, message: expect.stringContaining("(source: ") }] : undefined;
    expect([api, close()[0].flaws]).toEqual([api, flaws]);
  }
});

test.each(["previous_response_id", "conversation"])(
  "a request that goes on by %s has the earlier prompt and calls",
  (field) => {
    const script = scriptOf({ a: ["b"], b: [] }, [{ type: "pick", agent: "b" }]);
    const [a, b] = script.agents;
    for (const isAnswered of [true, false]) {
      const { key, close } = model.open(script);
      const tools = [{ type: "function", name: "to_b", description: b.description }];
      const first = post(model, key, "/responses", {
        input: [{ role: "system", content: a.prompt }],
        tools,
        conversation: "c",
      });
      const input = isAnswered ? [{ type: "function_call_output", call_id: first.output[0].call_id }] : "Go on";
      const goingOn = { [field]: field === "conversation" ? { id: "c" } : first.id };
      const second = post(model, key, "/responses", { ...goingOn, input });
      post(model, key, "/responses", { previous_response_id: second.id, input: "More", instructions: b.prompt });
      expect(close().map(({ speaker, flaws }) => [speaker, flaws?.[0].kind])).toEqual([
        ["a", undefined],
        ["a", isAnswered ? undefined : "unanswered-call"],
        ["b", undefined],
      ]);
    }
  },
);
