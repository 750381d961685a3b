import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chat, modelForTests, post, scriptOf } from "../../../test/support/stand-in-model.js";
import { startModel } from "./model.js";

const model = modelForTests();
const script = scriptOf({ a: [], b: [] });
const [a, b] = script.agents;
const hello = JSON.stringify({ messages: [{ role: "system", content: a.prompt }] });

async function send(path, headers, body) {
  const response = await fetch(model.url + path, { method: "POST", headers, body });
  return { status: response.status, ...(await response.json()) };
}

test("it listens on loopback, and frees its port when stopped", async () => {
  const { url, stop } = await startModel();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
  expect((await fetch(url)).status).toBe(404);
  await stop();
  await expect(fetch(url)).rejects.toThrow();
});

test("a key is read wherever an SDK puts it, and a body however it is packed", async () => {
  const { key, close } = model.open(script);
  const authorization = `bearer ${key}`;
  const ways = [
    ["/chat/completions/", { authorization }, `\uFEFF${hello}`],
    ["//chat/completions?api-version=1", { "api-key": key }, hello],
    ["/chat/completions", { "x-api-key": key, authorization: "Bearer another" }, hello],
    ["/chat/completions", { "x-goog-api-key": key }, hello],
    [`/chat/completions?key=${key}`, {}, hello],
    ["/chat/completions", { authorization, "content-encoding": "gzip" }, gzipSync(hello)],
    ["/chat/completions", { authorization, "content-encoding": "deflate" }, deflateSync(hello)],
    ["/chat/completions", { authorization, "content-encoding": "br" }, brotliCompressSync(hello)],
  ];
  for (const way of ways) expect((await send(...way)).status).toBe(200);
  expect(close().map(({ speaker }) => speaker)).toEqual(ways.map(() => "a"));
});

test("bad input gets a 4xx that says why, and the run goes on untouched", async () => {
  const ended = model.open(script);
  ended.close();
  const { key, close } = model.open(script);
  const huge = Buffer.alloc(17 * 2 ** 20, " ");
  const bad = [
    [400, "not a JSON object", "/chat/completions", {}, "{"],
    [400, "not a JSON object", "/chat/completions", {}, "null"],
    [400, 'no "messages"', "/chat/completions", {}, "{}"],
    [400, "not gzip", "/chat/completions", { "content-encoding": "gzip" }, hello],
    [415, "encoding rot13", "/chat/completions", { "content-encoding": "rot13" }, hello],
    [404, "Unknown path /v1/chat", "/chat", {}, hello],
    [401, "Unknown API key", "/chat/completions", { authorization: "Bearer mine" }, hello],
    [410, "has ended", "/chat/completions", { authorization: `Bearer ${ended.key}` }, hello],
    [413, "larger than 16 MB", "/chat/completions", {}, huge],
    [413, "larger than 16 MB", "/chat/completions", { "content-encoding": "gzip" }, gzipSync(huge, { level: 1 })],
  ];
  for (const [status, message, path, headers, body] of bad) {
    const answer = await send(path, { authorization: `Bearer ${key}`, ...headers }, body);
    expect(answer).toMatchObject({ status, error: { message: expect.stringContaining(message) } });
  }
  expect(chat(model, key, a.prompt).status).toBe(200);
  expect(close()).toHaveLength(1);
  expect(ended.close()).toEqual([]);
});

test("an error has its maker's shape, even at an unknown path", async () => {
  expect(await send("/x", { "anthropic-version": "1" })).toMatchObject({
    type: "error",
    error: { type: "not_found_error" },
  });
  expect(await send("/x", { "x-goog-api-key": "k" })).toMatchObject({ error: { code: 404, status: "NOT_FOUND" } });
  expect(await send("/responses", {})).toMatchObject({ error: { code: "invalid_api_key" } });
});

test("runs that are open together are kept apart", () => {
  const [one, other] = [model.open(script), model.open(script)];
  for (const [{ key }, { prompt }] of [
    [one, a],
    [other, b],
    [one, a],
  ])
    chat(model, key, prompt);
  expect([one, other].map((run) => run.close().map(({ speaker }) => speaker))).toEqual([["a", "a"], ["b"]]);
});

test("after 60 calls the answer is 400, and only the first of those is kept", () => {
  const { key, close } = model.open(script);
  const statuses = Array.from({ length: 70 }, () => chat(model, key, a.prompt).status);
  expect(statuses).toEqual([...Array(60).fill(200), ...Array(10).fill(400)]);
  expect(
    close()
      .slice(59)
      .map(({ said }) => said.kind),
  ).toEqual(["final", "cut-off"]);
});

test("a failure of the player is thrown by close, and so is never held against the router", () => {
  const { key, close } = model.openWith({ answer: () => undefined.text });
  expect(chat(model, key, "").status).toBe(400);
  expect(close).toThrow(TypeError);
});

test("no JSON makes it fail", () => {
  const keys = `messages input contents role content parts text tools function functions functionDeclarations name type
    parameters properties items enum anyOf allOf $ref required minItems minLength tool_choice response_format json_schema schema
    strict format output_config generationConfig responseSchema system stream toString valueOf`.split(/\s+/);
  const words = fc.constantFrom(
    "function",
    "object",
    "array",
    "required",
    "system",
    "json_schema",
    "#",
    a.prompt,
    b.description,
  );
  const { body } = fc.letrec((tie) => ({
    body: fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 12 }),
    value: fc.oneof(
      { maxDepth: 3 },
      words,
      fc.constantFrom(null, true, -1),
      tie("body"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  const paths = fc.constantFrom("/chat/completions", "/responses", "/messages", "/m:generateContent", "/embeddings");
  const property = fc.property(paths, body, body, (path, body, schema) => {
    const { key, close } = model.open(scriptOf({ a: ["b"], b: [] }, [{ type: "loop" }]));
    const response_format = { type: "json_schema", json_schema: { schema } };
    const whole = { messages: [], input: "", contents: [], response_format, ...body, stream: false };
    expect([200, 400]).toContain(post(model, key, path, whole).status);
    close();
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
