import { expect, test } from "vitest";
import { routerModule } from "../../../test/support/modules.js";
import { parseContract } from "../../features/index.js";
import { outcomeOf } from "../../result/outcome.js";
import { withDefaults } from "../../scenario/defaults.js";
import { diff, sharedContract } from "./diff.js";
import { differences } from "./differences.js";

function between(target, other, contract, runs = 600) {
  const [spec, against] = [{ target }, { target: other }];
  return diff({ spec, against, contract: contract ? parseContract(contract) : sharedContract(spec, against), runs });
}
const idsOf = (defects) => defects.map(({ id }) => id);

test("cambrian differs from the reference in spelling and in cheapest-competent, and nothing else", async () => {
  const { defects } = await between("cambrian", "reference");
  expect(new Set(defects.map(({ situation }) => situation))).toEqual(new Set(["spelling", "cheapest-competent"]));
  for (const { scenario } of defects) expect(scenario.agents.length).toBeLessThanOrEqual(3);
});

test.each(["reference", "auction", "market"])("%s does not differ from itself", async (name) => {
  const result = await between(name, name, undefined, 300);
  expect([result.defects, result.ties, outcomeOf(result).code]).toEqual([[], [], 0]);
});

test("first against last of the eligible is tie-breaking alone", async () => {
  const last = routerModule(
    "export default (scenario) => plain({ ...scenario, agents: scenario.agents.toReversed() });",
  );
  const result = await between(routerModule("export default plain;"), last, "basic", 200);
  expect([idsOf(result.defects), idsOf(result.ties)]).toEqual([[], ["tie-break.winner.any"]]);
  expect(outcomeOf(result).code).toBe(0);
});

test("ranking by another figure is a real difference", async () => {
  const by = (field) =>
    routerModule(`const score = (agent) => agent.profile?.${field} ?? 0;
    export default (scenario) => plain({ ...scenario, agents: scenario.agents.toSorted((a, b) => score(b) - score(a)) });`);
  expect(idsOf((await between(by("success_rate"), by("trust_score"), "basic", 200)).defects)).toEqual([
    "difference.winner.any",
  ]);
});

const ranking = (compare) =>
  routerModule(`const score = (agent) => agent.profile?.success_rate ?? 0.5;
  export default (scenario) => plain({ ...scenario, agents: scenario.agents.toSorted((a, b) => ${compare}) });`);

test.each([
  ["basic", [], ["tie-break.winner.any"]],
  ["merit", expect.arrayContaining(["difference.winner.any"]), ["tie-break.winner.any"]],
])(
  "under %s, a ranking of their own with ties the other way is a tie only where it is lawful",
  async (contract, ...expected) => {
    const [up, down] = [1, -1].map((way) => ranking(`score(b) - score(a) || (a.id < b.id ? ${way} : ${-way})`));
    const { defects, ties } = await between(up, down, contract, 200);
    expect([idsOf(defects), idsOf(ties)]).toEqual(expected);
  },
);

test("a reversed ranking is never a tie, though the reference's formula may see one", async () => {
  const { defects, ties } = await between(ranking("score(b) - score(a)"), ranking("score(a) - score(b)"), "basic", 300);
  expect([idsOf(defects), idsOf(ties)]).toEqual([["difference.winner.any"], []]);
});

test("a router that picks at random does not differ from itself", async () => {
  const random = ranking("Math.random() - 0.5");
  expect((await between(random, random, "basic", 100)).defects).toEqual([]);
});

test("a router that errs is reported, and named", async () => {
  const erring = routerModule("export default (scenario) => (scenario.agents.length > 3 ? [] : plain(scenario));");
  const { defects } = await between(routerModule("export default plain;"), erring, "basic", 50);
  expect(idsOf(defects)).toEqual(["well-formed.malformed-answer.other"]);
});

const refund = (id) => ({ id, capabilities: ["refund"] });
function on(agents, [target, other], strict, step = {}) {
  const steps = [1, 2].map(() => ({ required_capabilities: ["refund"], ...step }));
  const [spec, against] = [{ target }, { target: other }];
  return diff({
    spec,
    against,
    strict,
    contract: parseContract("basic"),
    scenarios: [withDefaults({ agents, steps })],
  });
}

test.each([
  ["within the contract", {}],
  ["outside the contract", { preferred_agent: "billing" }],
])("a random pick that is unlawful, on a step %s, is no tie, and its case keeps the tag", async (_, step) => {
  const anyone = routerModule(`export default (scenario) => plain(scenario).map(({ agent }) =>
    ({ agent: agent && scenario.agents[Math.floor(Math.random() * scenario.agents.length)].id }));`);
  const agents = [refund("billing"), refund("spare"), { id: "w1" }, { id: "w2" }];
  const { defects } = await on(agents, [anyone, routerModule("export default plain;")], false, step);
  expect(defects).toMatchObject([
    {
      id: "difference.winner.any",
      message: expect.stringContaining("The target's decision is unlawful"),
      scenario: { agents: [{}, {}], steps: [{ required_capabilities: ["refund"] }] },
    },
  ]);
});

test("a repeatable tie fails only under --strict, and a random one never does", async () => {
  const replicas = [refund("a"), refund("b")];
  const [first, last, random] = ["0", "-1", "Math.random() - 0.5"].map(ranking);
  const lenient = outcomeOf(await on(replicas, [first, last]));
  expect(lenient).toEqual({ code: 0, headline: expect.stringContaining("--strict") });
  expect(idsOf((await on(replicas, [first, last], true)).defects)).toEqual(["difference.winner.tie-break"]);
  const chance = await on(replicas, [first, random], true);
  expect([idsOf(chance.defects), idsOf(chance.ties)]).toEqual([[], ["tie-break.winner.any"]]);
});

test("tags that the contract holds apart are not blamed as a spelling", async () => {
  const contract = parseContract({
    tags: { spelling: "case" },
    uncovered: "free",
    rules: [{ id: "not-a", require: "agent.id != 'a'" }],
  });
  const scenario = withDefaults({
    agents: [{ id: "a" }, { id: "b", capabilities: ["file-read"] }],
    steps: [{ required_capabilities: ["file_read"] }],
  });
  const asks = [0, 1].map((side) => async ({ agents, steps }) => ({
    // Only a respelling would lead the first to b.
    decisions: [{ agent: side === 1 || agents[1].capabilities[0] === steps[0].required_capabilities[0] ? "b" : "a" }],
  }));
  expect(idsOf((await differences(scenario, { asks, contract })).counterexamples)).toEqual(["difference.winner.any"]);
});
