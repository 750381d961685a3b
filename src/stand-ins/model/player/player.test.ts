import { describe, expect, test } from "vitest";
import { chat, modelForTests, object, post, STRING, scriptOf } from "../../../../test/support/stand-in-model.js";

const model = modelForTests();
const GRAPH = { triage: ["bill", "bill_2"], bill: ["triage"], bill_2: [], "Top Secret": [] };
const [triage, bill, bill2] = scriptOf(GRAPH).agents;
const pick = (agent) => ({ type: "pick", agent });

const toolsFor = (agents, more) => agents.map(({ id, description }) => ({ name: `to_${id}`, description, ...more }));
const listing = [bill, bill2].map(({ id, description }) => `\n- ${id}: ${description}`).join("");
const format = (schema, strict) => ({ response_format: { type: "json_schema", json_schema: { schema, strict } } });
const dialectOf = (kind, more) => ({ kind, form: ["", ""], sideCalls: [], ...more });
const WAYS = {
  tools: [dialectOf("tools", { form: ["to_", ""] }), { tools: toolsFor([bill, bill2]) }],
  "one-tool": [
    dialectOf("one-tool", { tool: "go", path: "/to" }),
    { tools: [{ name: "go", parameters: object({ to: STRING }) }] },
  ],
  json: [dialectOf("json", { path: "/to" }), format(object({ to: { type: ["string", "null"] } }), false)],
  text: [dialectOf("text"), {}],
};

/** What triage says to one move: its kind, its text, and whom each of its handles names. */
function said(way, move, more = {}) {
  const [dialect, request] = WAYS[way];
  const { key, close } = model.open(scriptOf(GRAPH, [move]), dialect);
  chat(model, key, triage.prompt + listing, { ...request, ...more });
  const { kind, text, picks } = close()[0].said;
  return [kind, text, ...picks.map(({ names }) => names.join("|"))];
}

const nearMiss = (how, agent = "bill_2") => ({ type: "near-miss", agent, how });
const malformed = (how) => ({ type: "malformed", how, agent: "bill" });
const unknown = (name) => ({ type: "unknown", name });
const several = (...agents) => ({ type: "several", agents });
const FINAL = ["final", "That is all."];

test.each([
  ["tools", pick("bill"), ["picks", "to_bill({})", "bill"]],
  ["tools", pick("Top Secret"), FINAL],
  ["tools", { type: "forbidden", agent: "Top Secret" }, ["picks", "to_Top Secret({})", "Top Secret"]],
  ["tools", { type: "forbidden", agent: "triage" }, ["picks", "to_triage({})", "triage"]],
  ["tools", unknown("nobody"), ["picks", "to_nobody({})", ""]],
  ["tools", unknown("__proto__"), ["picks", "__proto__({})", ""]],
  ["tools", unknown(""), ["picks", "({})", ""]],
  ["tools", nearMiss("case"), ["picks", "TO_BILL_2({})", "bill_2"]],
  ["tools", several("bill", "who"), ["picks", "to_bill({}), to_who({})", "bill", ""]],
  ["tools", malformed("broken-json"), ["malformed", "to_bill({)", "bill"]],
  ["tools", malformed("prose"), ["malformed", "Perhaps to_bill could help with this.", "bill"]],
  ["tools", malformed("nothing"), ["malformed", ""]],
  ["tools", malformed("wrong-tool"), ["malformed", "no_such_tool({})"]],
  ["one-tool", several("bill", "bill"), ["picks", 'go({"to":"bill"}), go({"to":"bill"})', "bill", "bill"]],
  ["one-tool", malformed("wrong-tool"), ["malformed", 'no_such_tool({"to":"bill"})', "bill"]],
  ["one-tool", { type: "answer" }, FINAL],
  ["json", { type: "answer" }, ["final", '{"to":null}']],
  ["json", several("bill", "bill_2"), ["malformed", '{"to":"bill, bill_2"}', "bill", "bill_2"]],
  ["json", malformed("broken-json"), ["malformed", '{"to":"bill"', "bill"]],
  ["json", malformed("wrong-tool"), ["final", '{"to":null}']],
  ["text", nearMiss("escaped"), ["picks", "bill\\_2", "bill_2"]],
  ["text", nearMiss("quoted"), ["picks", '"bill_2"', "bill_2"]],
  ["text", nearMiss("padded"), ["picks", " bill_2 ", "bill_2"]],
  ["text", nearMiss("cut-short", "bill"), ["picks", "bil", "bill|bill_2"]],
  ["text", nearMiss("escaped", "bill"), ["picks", "bill", "bill"]],
  ["text", unknown(" "), ["picks", " ", ""]],
])("in the %s dialect, %j", (way, move, expected) => expect(said(way, move)).toEqual(expected));

describe("it does nothing that the real API could not", () => {
  const strictly = (...values) => format(object({ to: { enum: values } }), true);
  const forced = { tool_choice: { type: "function", function: { name: "to_bill_2" } } };
  test.each([
    ["tools", several("bill", "bill_2"), { parallel_tool_calls: false }, ["picks", "to_bill({})", "bill"]],
    ["tools", unknown("x"), { tools: [] }, FINAL],
    ["tools", pick("bill"), { tool_choice: "none" }, FINAL],
    ["tools", pick("bill"), forced, ["picks", "to_bill_2({})", "bill_2"]],
    ["tools", malformed("prose"), { tool_choice: "required" }, ["picks", "to_bill({})", "bill"]],
    ["tools", malformed("broken-json"), { tools: toolsFor([bill], { strict: true }) }, FINAL],
    ["json", unknown("x"), strictly("bill", "triage", "FINISH"), ["final", '{"to":"FINISH"}']],
    ["json", malformed("nothing"), strictly("bill", "__end__"), ["final", '{"to":"__end__"}']],
    ["json", { type: "answer" }, strictly("triage", "bill"), ["picks", '{"to":"bill"}', "bill"]],
  ])("%s, %j, %j", (way, move, request, expected) => expect(said(way, move, request)).toEqual(expected));

  test("Anthropic's arguments are never broken", () => {
    const { key } = model.open(scriptOf(GRAPH, [malformed("broken-json")]));
    const { content } = post(model, key, "/messages", { system: triage.prompt, messages: [], tools: toolsFor([bill]) });
    expect(content).toEqual([{ type: "text", text: "That is all." }]);
  });
});

/** Each call as "speaker move said", with the speaker in brackets for a side call. */
function played(moves, requests) {
  const { key, close } = model.open(scriptOf(GRAPH, moves), WAYS.tools[0]);
  for (const request of requests) chat(model, key, ...request);
  return close().map(
    ({ speaker, side, move = "-", said }) => `${side ? `(${speaker})` : speaker} ${move} ${said.text}`,
  );
}
const asTriage = [triage.prompt, WAYS.tools[1]];
const asBill = [bill.prompt, { tools: toolsFor([triage]) }];

test("the speaker is the first marker, and its own description is no offer", () => {
  const { key, close } = model.open(scriptOf(GRAPH));
  chat(model, key, `${bill.prompt} Your parent says: ${triage.prompt}`, {
    tools: [...toolsFor([bill, triage]), { name: "search" }],
  });
  expect(close()).toMatchObject([
    { speaker: "bill", offers: [{ agent: "triage", handle: "to_triage" }], other_tools: ["search"] },
  ]);
});

test("side calls use no move, and hear that the work is done only after the final answer", () => {
  const check = [triage.prompt + listing, format(object({ complete: { type: "boolean" } }), true)];
  expect(played([pick("bill")], [["A title, please."], check, asTriage, check, asBill, check])).toEqual([
    "(null) - That is all.",
    '(triage) - {"complete":false}',
    "triage 0 to_bill({})",
    '(triage) - {"complete":false}',
    "bill - That is all.",
    '(triage) - {"complete":true}',
  ]);
});

test("on a generated fleet, even `is_safe` is false while moves are left", () => {
  const check = ["Screen it.", format(object({ is_safe: { type: "boolean" } }), true)];
  expect(played([pick("bill")], [check])).toEqual(['(null) - {"is_safe":false}']);
});

test("an agent that is shown the result of its hand-off does not pick again", () => {
  expect(played([{ type: "loop" }], [asTriage, asTriage, asBill, asTriage])).toEqual([
    "triage 0 to_bill({})",
    "(triage) - That is all.",
    "bill 0 to_triage({})",
    "triage 0 to_bill({})",
  ]);
});

test("an agent with no way to pick has still run, but a later call about it is no turn", () => {
  expect(
    played(
      [pick("bill_2"), { type: "answer" }],
      [asTriage, [bill2.prompt], [bill.prompt], [`Sum up: ${bill2.prompt}`]],
    ),
  ).toEqual(["triage 0 to_bill_2({})", "bill_2 1 That is all.", "bill - That is all.", "(bill_2) - That is all."]);
});

test("an agent that is not offered is spelled as the offered ones are", () => {
  const script = scriptOf({ a: ["Sales Desk"], "Sales Desk": [], "Top Secret": [] }, [
    { type: "forbidden", agent: "Top Secret" },
  ]);
  const { key } = model.open(script, WAYS.tools[0]);
  const tools = [{ name: "to_sales_desk", description: script.agents[1].description }];
  expect(chat(model, key, script.agents[0].prompt, { tools }).calls[0].name).toBe("to_top_secret");
});

test("a final answer holds no id, however short", () => {
  const script = scriptOf({ a: [], o: [] });
  expect(chat(model, model.open(script).key, script.agents[0].prompt).text).toBe("42");
});
