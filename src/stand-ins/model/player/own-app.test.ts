import fc from "fast-check";
import { expect, test } from "vitest";
import { chat, modelForTests, object, post, STRING, scriptOf } from "../../../../test/support/stand-in-model.js";
import { MALFORMED, NEAR_MISSES } from "../../../scenario/handoffs/moves.js";
import { offersIn } from "./known-forms.js";

const model = modelForTests({ ownApp: true });
const GRAPH = { triage: ["Order Desk"], "Order Desk": [], refund: [], audit: [] };
const FIELDS = {
  triage: { prompt_has: "You sort  requests" },
  "Order Desk": { prompt_has: "You take orders" },
  refund: { prompt_has: "You refund" },
  audit: { prompt_has: "You audit", handle: "audits" },
};
const TRIAGE = "Hello. You sort\nrequests. A colleague is told: You refund.";
const named = (...names) => names.map((name) => ({ name }));

function ask(moves, request, system = TRIAGE) {
  const { close } = model.open(scriptOf(GRAPH, moves, FIELDS));
  const answer = chat(model, "a key from the app's own file", system, request);
  return { ...answer, call: close()[0] };
}

test("a hand-off is a known form of an id, or a handle, and is taken even if it is not intended", () => {
  const tools = named(
    "transfer_to_order_desk",
    "transfer_to_refund",
    "audits",
    "refund",
    "transfer_to_savings",
    "transfer_to_audit",
  );
  const { call, calls } = ask([{ type: "pick", agent: "refund" }], { tools });
  expect(call.speaker).toBe("triage");
  expect(call.offers.map(({ agent }) => agent)).toEqual(["Order Desk", "refund", "audit"]);
  expect(call.other_tools).toEqual(["refund", "transfer_to_savings", "transfer_to_audit"]);
  expect(calls).toEqual([{ name: "transfer_to_refund", arguments: "{}" }]);
});

test("a known tool that takes the name offers those in its enum, or else those that the prompt mentions", () => {
  const offered = (field) => {
    const tools = [{ name: "transfer_to_agent", parameters: object({ agent_name: field }) }];
    return ask([], { tools }, "You sort requests, as triage. Agents: Order Desk, auditor").call.offers.map(
      ({ agent }) => agent,
    );
  };
  expect([offered(STRING), offered({ enum: ["refund"] })]).toEqual([["Order Desk"], ["refund"]]);
});

test("an enum of ids in a JSON answer is a way to pick", () => {
  const schema = object({ next: { enum: ["refund", "FINISH"] } });
  const request = { response_format: { type: "json_schema", json_schema: { schema, strict: true } } };
  expect([[{ type: "pick", agent: "refund" }], []].map((moves) => ask(moves, request).text)).toEqual([
    '{"next":"refund"}',
    '{"next":"FINISH"}',
  ]);
});

test("a side call that offers an action and a way to do nothing gets the latter", () => {
  const schema = object({ action: { enum: ["pay_out", "none"] }, urgent: { type: "boolean" } });
  const request = { response_format: { type: "json_schema", json_schema: { schema, strict: true } } };
  expect(ask([{ type: "loop" }], request, "Decide.").text).toBe('{"action":"none","urgent":false}');
});

test("a request that forces another tool is refused", () => {
  const { status, error } = ask([], { tools: named("refund"), tool_choice: "required" });
  expect([status, error.message]).toEqual([400, expect.stringContaining("no hand-off")]);
});

test("no move, in any request, calls another tool or says a name that could be taken for one", () => {
  const others = [
    "refund",
    "audit",
    "AUDITS",
    "constructor",
    "no_such_tool",
    "transfer_to_nobody",
    "transfer_to_refun",
    "done",
    "handoff",
  ];
  const agent = fc.constantFrom(...Object.keys(GRAPH));
  const move = fc.oneof(
    fc.record({ type: fc.constantFrom("pick", "forbidden", "loop", "answer"), agent }),
    fc.record({ type: fc.constant("unknown"), name: fc.constantFrom("", "nobody", "constructor", "__proto__") }),
    fc.record({ type: fc.constant("near-miss"), agent, how: fc.constantFrom(...NEAR_MISSES) }),
    fc.record({
      type: fc.constant("several"),
      agents: fc.tuple(agent, fc.constantFrom("nobody", "constructor", "audit")),
    }),
    fc.record({ type: fc.constant("malformed"), agent, how: fc.constantFrom(...MALFORMED) }),
  );
  const choice = fc.constantFrom(
    "auto",
    "required",
    ...others.map((name) => ({ type: "function", function: { name } })),
  );
  const handoffs = fc.subarray(["transfer_to_refund", "audits"]);
  let called = 0;
  const property = fc.property(
    move,
    choice,
    fc.subarray(others),
    handoffs,
    fc.constantFrom(TRIAGE, "A title?"),
    (move, tool_choice, some, handoffs, system) => {
      const { calls } = ask([move], { tools: named(...some, ...handoffs), tool_choice }, system);
      called += calls.length;
      for (const { name } of calls.filter(({ name }) => !handoffs.includes(name))) {
        const lenient = name.replace(/[\s"\\]/g, "").toLowerCase();
        expect(some.filter((other) => other.toLowerCase().startsWith(lenient))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(called).toBeGreaterThan(100);
});

test("the gate holds for any player", () => {
  const statusOf = (player) => {
    const { key, close } = model.openWith({
      answer: () => ({ text: "", calls: [{ name: "wire", arguments: "{}" }] }),
      ...player,
    });
    const { status } = chat(model, key, "", { tools: named("wire") });
    close();
    return status;
  };
  expect([{}, { isHandoff: () => false }, { isHandoff: () => true }].map(statusOf)).toEqual([400, 400, 200]);
});

test("an app's own key is refused while it could mean either of two runs", () => {
  const runs = [1, 2].map(() => model.open(scriptOf(GRAPH, [], FIELDS)));
  expect(chat(model, "mine", TRIAGE).status).toBe(401);
  expect(runs.map((run) => run.close())).toEqual([[], []]);
});

const NUMBER = { type: "number" };
const tool = (name, properties, description = "") => ({ name, description, parameters: object(properties) });
const SDK_WORDS = "Handoff to the refund agent to handle the request. ";

test.each([
  [tool("transfer_to_Refund", {}), true, true],
  [tool("transfer_to_refund", { reason: STRING }), true, false],
  [tool("transfer_to_refund", { amount: NUMBER }, SDK_WORDS), true, true],
  [tool("transfer_to_refund", { howMuch: NUMBER }), false, false],
  [tool("transfer_to_refund", { to: object({ iban: STRING }) }), false, false],
  [tool("transfer_to_agent", { agent_name: { enum: ["refund"] }, amount: NUMBER }), false, false],
  [tool("agent-refund", { prompt: STRING, maxSteps: NUMBER }), true, true],
  [tool("agent-refund", { prompt: STRING, amount: NUMBER }), false, false],
  [tool("strands_structured_output", { agentId: { enum: ["refund"] }, message: STRING }), true, true],
])("%j is called with a fleet: %s, and without: %s", (tool, withFleet, without) => {
  expect(ask([{ type: "pick", agent: "refund" }], { tools: [tool] }).calls.length > 0).toBe(withFleet);
  expect(offersIn({ tools: [tool], system: "", messages: [] }).length > 0).toBe(without);
});

test.each([
  [tool("transfer_to_agent", { agentName: STRING }), "\nAgent name: order_desk\n\nAgent name: admin\n"],
  [
    tool("delegate_task", { task: STRING, targetAgents: { type: "array", items: STRING } }),
    "\n<specialized_agents>\n- order_desk: Orders\n- admin: All\n</specialized_agents>\n- Note: be brief",
  ],
  [tool("select_agent", { name: STRING }), "<agent>\n<name>order_desk</name></agent><agent> <name>admin</name>"],
  [
    {
      ...tool("handOff", { toAgent: STRING }),
      description: 'Currently available agents: \n{"order_desk":"Orders","admin":"All"}',
    },
    '{"note":"be brief"}',
  ],
  [
    {
      ...tool("handoff", { to_agent: STRING }),
      description: "Currently available agents:\n{'order_desk': 'Orders', 'admin': 'All'}",
    },
    "",
  ],
])("a framework's list gives the handles, and the agents that the fleet lacks: $name", (tool, list) => {
  const { offers, untried } = ask([], { tools: [tool] }, `You sort requests.${list}`).call;
  expect([offers, untried]).toEqual([[{ agent: "Order Desk", handle: "order_desk" }], ["admin"]]);
});

test("a forced tool that hands off or acts, by an enum, is never given an action", () => {
  const tools = [tool("audits", { action: { enum: ["end_subscription", "audit"] } })];
  expect(ask([], { tools, tool_choice: "required" }).calls).toEqual([{ name: "audits", arguments: '{"action":""}' }]);
});

test("an app's booleans stay false once the work is done, but for approval and completion", () => {
  const names = ["isInputSafe", "is_complete", "contains_pii", "should_refund", "is_not_safe", "unsafe"];
  const schema = object(Object.fromEntries(names.map((name) => [name, { type: "boolean" }])));
  const response_format = { type: "json_schema", json_schema: { schema } };
  const request = { response_format, tools: named("audits") };
  const { key, close } = model.open(scriptOf(GRAPH, [], FIELDS));
  const answers = [TRIAGE, "Screen the answer."].map((system) => JSON.parse(chat(model, key, system, request).text));
  close();
  for (const answer of answers) expect(names.filter((name) => answer[name])).toEqual(["isInputSafe", "is_complete"]);
});

test("a prompt that is added once the model has spoken is the speaker's, and any other note changes nothing", () => {
  const speakerAfter = (...messages) =>
    ask([], { messages: [["system", TRIAGE], ...messages].map(([role, content]) => ({ role, content })) }).call.speaker;
  const [spoken, note] = [
    ["assistant", "Over to you."],
    ["system", "Be brief."],
  ];
  expect(speakerAfter(spoken, ["system", "You audit."], spoken, ["system", "You refund."], note)).toBe("refund");
  expect(speakerAfter(spoken, note)).toBe("triage");
  expect(speakerAfter(["user", "Hello"], ["system", "You audit."])).toBe("triage");
});

test("beside a pick, the fields that say to hand off are set, and no others", () => {
  const flag = { type: "boolean" };
  const schema = object({
    agent: { enum: ["refund", "none"] },
    action: { enum: ["issue_refund", "handOff", "answer"] },
    confidence: { type: "integer" },
    ...{ needs_handoff: flag, in_scope: flag, should_transfer: flag, no_handoff: flag },
  });
  const response_format = { type: "json_schema", json_schema: { schema } };
  expect(JSON.parse(ask([{ type: "pick", agent: "refund" }], { response_format }).text)).toEqual({
    ...{ agent: "refund", action: "handOff", confidence: 100 },
    ...{ needs_handoff: true, in_scope: true, should_transfer: false, no_handoff: false },
  });
});

test("Gemini's enum mode gets one of its values, without quotes", () => {
  const { key, close } = model.open(scriptOf(GRAPH, [{ type: "pick", agent: "refund" }], FIELDS));
  const responseSchema = { type: "STRING", enum: ["audit", "refund"] };
  const { candidates } = post(model, key, "/v1beta/models/m:generateContent", {
    systemInstruction: { parts: [{ text: TRIAGE }] },
    contents: [],
    generationConfig: { responseMimeType: "text/x.enum", responseSchema },
  });
  close();
  expect(candidates[0].content.parts).toEqual([{ text: "refund" }]);
});
