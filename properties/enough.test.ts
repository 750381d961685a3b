import { describe, expect, test } from "vitest";
import * as blind from "../bench/blind/index.js";
import * as blindPools from "../bench/blind/pools/index.js";
import { examine, variantRota } from "../src/engine/examine.js";
import { router } from "../src/engine/library/router.js";
import { gapsIn, promisesOf } from "../src/engine/promises.js";
import { count, emptyTally } from "../src/engine/tally.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { hunt } from "../test/support/hunt.js";
import { soundContractRouters } from "../test/support/routers/contracts/index.js";
import { correctRouters } from "../test/support/routers/index.js";
import { soundTimelineRouters } from "../test/support/routers/timelines/index.js";

/** The causes of the gaps that are left after `runs` scenarios. It stops as soon as all has been seen. */
async function gapsAfter(runs, route, written, given = {}) {
  const [contract, tally] = [parseContract(written), emptyTally()];
  const [scenarioAt, variantsAt] = [randomScenarios(suiteOf(contract), 1, given), variantRota(contract)];
  const ask = async (scenario) => ({ decisions: await route(JSON.parse(JSON.stringify(scenario))) });
  const causes = () => gapsIn(tally, contract, { hasOwnInputs: "agents" in given }).map(({ cause }) => cause);
  while (tally.runs < runs) {
    count(tally, await examine(scenarioAt(tally.runs), ask, contract, variantsAt(tally.runs)), tally.runs);
    const isDone = tally.runs % 10 === 0 && promisesOf(contract, tally, false).every(({ seen }) => seen);
    if (isDone && causes().length === 0) break;
  }
  expect([...tally.firstSeen.keys()]).toEqual([]);
  return causes();
}

const able = ({ agents }, { required_capabilities: tags }) =>
  agents.filter((agent) => agent.routable && tags.every((tag) => agent.capabilities.includes(tag)));
const picking = (pick) => (scenario) => scenario.steps.map((step) => ({ agent: pick(scenario, step)?.id ?? null }));

test.each([
  ...[...blind.sound, ...blindPools.sound].map((one) => ({ ...one, route: one.create() })),
  ...soundContractRouters,
  ...soundTimelineRouters,
  ...correctRouters.filter(({ name }) => /agent.only/.test(name)),
])("100 scenarios test enough of the sound router $name", async ({ route, contract }) => {
  expect(await gapsAfter(100, route, contract)).toEqual([]);
});

describe("a lawful router still leaves a gap", () => {
  const even = { fields: { agent: { n: [2, 3] } }, rules: [{ id: "even", require: "agent.n == 2" }] };
  const odd = { id: "odd", require: "agent.n == 3" };
  const retry = { events: ["fail"], queue: "any" };
  const fleet = { agents: withDefaults({ agents: [{ id: "a", capabilities: ["x"] }], steps: [] }).agents };
  test.each([
    ["no step was ever given", { ...even, rules: [...even.rules, odd] }],
    ["no failed step was ever retried", { timeline: { ...retry, on_fail: "retry" } }, { timeline: retry }],
    ["no agent ever left", { timeline: { ...retry, on_leave: "requeue" } }],
    ["no step ever waited", { timeline: { queue: "fifo" } }],
    ["never fell back", { ...even, uncovered: "free" }, even],
    ["preferred-winner is promised", { prefer: ["1"] }],
    ["the preference `1` never decided", { prefer: ["1", "-agent.load"] }],
    ["generalists are promised", "generalists", undefined, fleet],
    ["sticky-session is promised", { timeline: { sessions: "sticky" } }, undefined, fleet],
  ])("%s", async (cause, contract, kept = contract, given = {}) => {
    const route = router(contract.timeline ? "pool" : "contract", kept);
    expect(await gapsAfter(30, route, contract, given)).toEqual([expect.stringContaining(cause)]);
  });

  test("but not in what a preset brings to a quick run, or to the user's own fleet", async () => {
    expect(await gapsAfter(2, router("reference"), "full")).toEqual([]);
    expect(promisesOf(parseContract("full"), emptyTally(), true).map(({ id }) => id)).toEqual(["served"]);
  });
});

describe("skip hides nothing from the other invariants", () => {
  const runs = { runs: 150 };
  const byPrefix = picking(({ agents }, { required_capabilities: tags }) =>
    agents.find(
      (agent) => agent.routable && tags.every((tag) => agent.capabilities.some((own) => own.startsWith(tag))),
    ),
  );

  test("a router that matches by prefix is caught, unless the contract allows that", async () => {
    expect((await hunt(byPrefix, { skip: ["no-fuzzy-match"] }, runs))?.invariant).toBe("single-agent-coverage");
    expect(await hunt(byPrefix, { tags: { lookalikes: "free" } }, runs)).toBeUndefined();
  });

  test("a router that stops at an unroutable agent is caught", async () => {
    const stops = picking((scenario, step) => scenario.agents[0]?.routable && able(scenario, step)[0]);
    expect((await hunt(stops, { skip: ["routable-only"] }, runs))?.invariant).toBe("no-false-refusal");
  });

  test.each(["full", "market", "pool"])("under %s, a router may then ignore `routable`", async (preset) => {
    const contract = { extends: preset, skip: ["routable-only"] };
    const route = router(preset === "pool" ? "pool" : "contract", contract);
    const ignoring = (scenario) =>
      route(JSON.parse(JSON.stringify(scenario).replaceAll('"routable":false', '"routable":true')));
    expect(await hunt(ignoring, contract, { runs: 40 })).toBeUndefined();
  });
});

test("a router that wrongly refuses every step was tested, so that a waiver can let it pass", async () => {
  const [contract, tally] = [parseContract("basic"), emptyTally()];
  const scenario = withDefaults({ agents: [{ id: "a" }], steps: [{}] });
  count(tally, await examine(scenario, async () => ({ decisions: [{ agent: null }] }), contract), 0);
  expect(gapsIn(tally, contract, { hasOwnInputs: true })).toEqual([]);
});
