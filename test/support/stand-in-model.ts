import { afterAll, beforeAll } from "vitest";
import { descriptionOf, promptOf } from "../../src/scenario/handoffs/markers.js";
import { type StandInModel, startModel } from "../../src/stand-ins/model/model.js";

/** A stand-in model for the tests of one file. */
export function modelForTests(options?) {
  const model = {} as StandInModel;
  beforeAll(async () => void Object.assign(model, await startModel(options)));
  afterAll(() => model.stop());
  return model;
}

/** A script from each agent's hand-offs, as in `{ a: ["b"], b: [] }`. The first agent starts. */
export function scriptOf(graph, moves = [], fields = {}) {
  const agents = Object.entries<string[]>(graph).map(([id, handoffs], at) => ({
    id,
    prompt: promptOf(at),
    description: descriptionOf(at),
    handoffs,
    routable: true,
    ...(Object.hasOwn(fields, id) && fields[id]),
  }));
  return { agents, start: agents[0].id, max_turns: 50, input: "Hello", moves, allowed: (path) => graph[path.at(-1)] };
}

/** Sends a body by no socket, and gives the answer's status and JSON. */
export function post(model, key, path, body) {
  const answer = model.respond({ url: path, headers: { authorization: `Bearer ${key}` }, body: JSON.stringify(body) });
  return { ...JSON.parse(answer.body), status: answer.status };
}

/** One chat completion. It gives the text and each call's name and arguments, or else the error. */
export function chat(model, key, system, { user = "Hello", tools = [], ...rest } = {}) {
  const { status, choices, error } = post(model, key, "/v1/chat/completions", {
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
    tools: tools.map((tool) => ({ type: "function", function: tool })),
    ...rest,
  });
  const { content, tool_calls = [] } = choices?.[0].message ?? {};
  return { status, error, text: content, calls: tool_calls.map((call) => call.function) };
}

export const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
export const STRING = { type: "string" };
