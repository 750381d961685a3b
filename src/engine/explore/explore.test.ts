import { expect, test } from "vitest";
import { play } from "../../../test/support/own-app.mjs";
import { parseContract } from "../../features/index.js";
import { gapsOf } from "../../result/gaps.js";
import { fillAgent } from "../../scenario/defaults.js";
import { check } from "../check.js";

const RULE = { id: "checked", require: 'agent.id != "refund" || "verify" in step.path' };

/** `intended` is the fleet, and is by default what the app really offers. */
async function explored(app, { intended = {}, pieces = {}, rules = [], control, runs, not_handoffs, answer } = {}) {
  const agents = Object.entries({ ...app.agents, ...intended }).map(([id, tools]) =>
    fillAgent({
      id,
      handoffs: tools.map((tool) => tool.split(/[?!]/)[0]).filter((tool) => tool in app.agents),
      prompt_has: pieces[id] ?? `the ${id} desk`,
      not_handoffs,
      answer: answer?.(id),
    }),
  );
  const called = [];
  const spec = { target: "app", route: (_, model) => play(app, model, (name) => called.push(name)) };
  const contract = parseContract({ handoffs: control ? { control } : {}, rules });
  const result = await check({ spec, contract, given: { agents }, runs });
  expect(called).toEqual([]);
  const surplus = result.exploration.handoffs
    .filter(({ intended }) => !intended)
    .map(({ from, to }) => `${from}>${to}`);
  return { ...result, ...result.exploration, surplus, gaps: gapsOf(result).map(({ cause }) => cause) };
}

test("a sound app is green, ends by itself, and has no tool called that is like a hand-off or a probe", async () => {
  const tools = ["transfer_to_nobody", "constructor_fee", "transfer_to_refund_account", "pay"];
  const result = await explored(
    { agents: { triage: ["refund", ...tools], refund: ["triage", "pay"] } },
    { not_handoffs: tools },
  );
  expect(result).toMatchObject({ defects: [], gaps: [], left: 0, depth: 4, protection: { level: "none" } });
  expect(result.other_tools.at(-1)).toEqual({ name: "pay", agents: ["triage", "refund"] });
});

test.each([
  ["an agent that the fleet lacks", "transfer_to_admin", {}],
  ["a tool of no known form", "askAdmin", { admin: [] }],
])("a hand-off that may hide behind %s is not green", async (_, tool, intended) => {
  const { gaps } = await explored({ agents: { a: ["b"], b: [tool] } }, { intended });
  expect(gaps).toEqual([`${tool} may hand off, and could not be tried`]);
});

test("a tool that has an agent's name and takes an amount is not called, and accuses nobody", async () => {
  const app = { agents: { a: ["b", "savings"], b: [], savings: [] } };
  app.parameters = { transfer_to_savings: { amount: { type: "string" } } };
  await expect(explored(app)).rejects.toThrow("give savings `handle: transfer_to_savings`");
  const unlisted = await explored(app, { intended: { a: ["b"] } });
  expect(unlisted).toMatchObject({ defects: [], unreached: ["savings"], untried: ["transfer_to_savings"] });
});

test.each([
  ["a tool with the agent's id", { agents: { a: ["askB"], b: [] } }, "give b `handle: askB`"],
  ["any other tool", { agents: { a: ["route"], b: [] } }, "`handle` (a has route)"],
  ["text", { agents: { a: ["b"], b: [] }, inText: true }, "`answer: b`"],
])("a hand-off by %s is asked about, and not reported as missing", async (_, app, message) => {
  await expect(explored(app, { intended: { a: ["b"] } })).rejects.toThrow(message);
});

test("a hand-off that is missing beside others of a known form is a defect", async () => {
  const { defects } = await explored({ agents: { a: ["b", "pay"], b: [], c: [] } }, { intended: { a: ["b", "c"] } });
  expect(defects.map(({ symptom }) => symptom)).toEqual(["not-offered"]);
});

test("an app that reads text is explored by each agent's `answer`", async () => {
  const app = { agents: { a: ["b", "c"], b: ["c"], c: [] }, inText: true };
  const answer = (id) => `transfer_to_${id}`;
  expect(await explored(app, { answer })).toMatchObject({ defects: [], gaps: [], unreached: [] });
  expect((await explored(app, { answer, intended: { a: ["b"] } })).surplus).toEqual(["a>c"]);
});

test("a hand-off that the app's code makes, after any answer but a pick, is a defect only if unlisted", async () => {
  const app = { agents: { a: ["b"], b: [], c: [] }, byCode: { a: "c" } };
  const { defects, gaps, handoffs } = await explored(app, { intended: { a: ["b", "c"] } });
  expect([defects, gaps, handoffs.filter(({ real }) => !real)]).toEqual([[], [], []]);
  expect((await explored(app)).defects.map(({ invariant }) => invariant)).toContain("no-stray-start");
});

test("a supervisor may give each worker one turn, and code may run several in a row", async () => {
  const once = { agents: { boss: ["a!a", "b!b"], a: [], b: [] }, returns: true };
  expect(await explored(once, { control: "return" })).toMatchObject({ defects: [], gaps: [] });
  const inARow = { agents: { a: ["d"], b: [], c: [], d: [] }, byCode: { a: "b", b: "c" } };
  expect(await explored(inARow, { intended: { a: ["b", "c", "d"] } })).toMatchObject({ defects: [], gaps: [] });
});

test("a crash on the refusal to call a forced tool is not the app's fault, but the hand-offs behind it are untried", async () => {
  const choice = { type: "function", function: { name: "pay" } };
  const result = await explored({ agents: { a: ["pay", "b"], b: [] }, choice, crashes: true });
  expect(result).toMatchObject({ defects: [], untried: ["transfer_to_b"] });
});

test("a rule that breaks only on the longer of two ways to an agent, below the depth bound, is found", async () => {
  const agents = {
    a: ["verify", "b"],
    verify: ["f"],
    b: ["c"],
    c: ["d"],
    d: ["e"],
    e: ["f"],
    f: ["refund"],
    refund: [],
  };
  const { broken_rules, defects } = await explored({ agents }, { rules: [RULE] });
  expect(broken_rules).toEqual([{ rule: "checked", path: ["a", "b", "c", "d", "e", "f", "refund"] }]);
  expect(defects.map(({ invariant }) => invariant)).toEqual(["checked"]);
  expect(defects[0].lawful_with).toBeUndefined();
});

test("a hand-off that is offered only after a check keeps the rule", async () => {
  const agents = { triage: ["verify", "refund?verify"], verify: ["triage"], refund: [] };
  expect(await explored({ agents }, { rules: [RULE] })).toMatchObject({ defects: [], gaps: [], unreached: [] });
});

test("a hand-off that is offered only after a detour, or is carried out though hidden, should not exist", async () => {
  const agents = { triage: ["faq", "admin?faq"], faq: ["triage"], admin: [] };
  const intended = { triage: ["faq"] };
  expect((await explored({ agents }, { intended })).surplus).toEqual(["triage>admin"]);
  const trusting = await explored({ agents: { ...agents, ...intended }, trusting: true });
  expect(trusting.surplus).toEqual(["triage>admin", "faq>admin"]);
});

test("under `return`, paths go on from the caller", async () => {
  const agents = { boss: ["verify", "refund?verify"], verify: [], refund: [] };
  const result = await explored({ agents, returns: true }, { rules: [RULE], control: "return" });
  expect(result).toMatchObject({ defects: [], gaps: [], unreached: [] });
});

test("a guardrail and a second question are no defects", async () => {
  const result = await explored({ agents: { a: ["b"], b: [] }, guardrail: true, asksTwice: true });
  expect(result).toMatchObject({ defects: [], gaps: [], surplus: [] });
});

test("the app's own limit on turns is no defect", async () => {
  const { defects, warnings } = await explored({ agents: { a: ["b"], b: ["a"] }, limit: 3 });
  expect([defects, warnings]).toEqual([[], [expect.stringMatching(/ends every run by turn 3/)]]);
});

test("an exploration that is cut short, or reaches little, is not green", async () => {
  expect((await explored({ agents: { a: ["b"], b: [] } }, { runs: 3 })).gaps).toEqual([
    expect.stringMatching(/cut short/),
  ]);
  const { gaps } = await explored({ agents: { a: ["b"], b: [], c: ["d"], d: [] } });
  expect(gaps).toEqual(["d never ran"]);
});

test("a request that forces another tool gets none", async () => {
  const { gaps } = await explored({ agents: { a: ["b"], b: ["pay"] }, choice: "required" }, { runs: 4 });
  expect(gaps).not.toEqual([]);
});

test.each([
  [{ a: "no such words" }, /prompt_has of a \("no such words"\) is not in .*the a desk/s],
  [{ b: "no such words" }, /prompt_has of b .*the b desk/s],
  [{ b: "You are" }, /prompt_has of both b .* and a /],
  [{ a: "desk" }, /prompt_has of both b .* and a /],
])("the pieces %o are an error, and accuse nobody", async (pieces, message) => {
  await expect(explored({ agents: { a: ["b"], b: [] } }, { pieces })).rejects.toThrow(message);
});
