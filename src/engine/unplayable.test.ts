import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { routerModule } from "../../test/support/modules.js";
import { timelineAdapter } from "../adapter/timeline-adapter.js";
import { parseContract } from "../features/index.js";
import { warningsOf } from "../report/summary/run.js";
import { outcomeOf } from "../result/outcome.js";
import { builtIn } from "../routers/built-in.js";
import { withDefaults } from "../scenario/defaults.js";
import { Unplayable } from "../scenario/unplayable.js";
import { answerRequest } from "../targets/answering.js";
import { answerIn } from "../targets/wire.js";
import { check } from "./check.js";
import { diff } from "./diff/diff.js";
import { assertRouter } from "./library/assert-router.js";
import { minimise } from "./minimise/minimise.js";
import { replay } from "./replay.js";

const contract = parseContract("basic");

/** A router whose adapter cannot play the scenarios that `cannot` accepts. */
const choosy =
  (cannot, name = "reference") =>
  (scenario) => {
    if (cannot(scenario)) throw new Unplayable("not for this adapter");
    return builtIn(name).route(scenario);
  };

async function served(route) {
  const server = createServer(async (request, response) => {
    response.end(await answerRequest(await text(request).catch(() => ""), route));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { target: `http://127.0.0.1:${server.address().port}` };
}

const isLarge = ({ agents }) => agents.length > 7;
const always = () => true;

test("an unplayable scenario is counted by its reason, and is not judged", async () => {
  const result = await check({ spec: await served(choosy(isLarge)), contract, runs: 100 });
  const count = result.unplayable["not for this adapter"];
  expect([outcomeOf(result).code, result.runs, count > 0]).toEqual([0, 100, true]);
  expect(result.invariants[0]).toMatchObject({ id: "well-formed", judged: 100 - count, not_judged: count });
  expect(warningsOf(result).join()).toContain(`not for this adapter (${count})`);
});

test("a module that can play nothing is inconclusive, and is not given up on as an outage", async () => {
  const target = routerModule(
    `export default () => { throw Object.assign(new Error("no"), { name: "Unplayable" }); };`,
  );
  const result = await check({ spec: { target }, contract, runs: 40 });
  expect([outcomeOf(result).code, result.unplayable, result.partial]).toEqual([3, { no: 40 }, undefined]);
});

test("a case is shrunk only as far as the adapter can play it", async () => {
  const spec = await served(choosy(({ agents }) => agents.length < 3, "fault:union-coverage"));
  const { defects } = await check({ spec, contract, runs: 30 });
  expect(defects.map(({ scenario }) => scenario.agents.length)).toEqual([3]);
});

const scenario = withDefaults({ agents: [{ id: "a" }], steps: [{}] });

test("a saved case that cannot be played is not known to be fixed", async () => {
  const saved = { id: "well-formed.error.any", invariant: "well-formed" };
  const result = await replay([{ file: "a.yaml", scenario, saved }], { spec: await served(choosy(always)) });
  expect([outcomeOf(result).code, result.cases[0].outcome]).toEqual([3, "not-judged"]);
});

test.each([
  ["for want of a field that it was saved without", ({ agents }) => !agents[0].attributes?.region, "not-judged"],
  ["with that field too", always, "fails"],
])("a saved case on which the router crashes %s", async (_, crashes, outcome) => {
  const route = (sent) => (crashes(sent) ? JSON.parse("crash") : [{ agent: "a" }]);
  const saved = { id: "routable-only.unroutable-winner.untagged", invariant: "routable-only" };
  const declaring = parseContract({ fields: { agent: { region: ["eu", "us"] } } });
  const cases = [{ file: "a.yaml", scenario, saved, contract }];
  const result = await replay(cases, { spec: { target: "crashing", route }, contract: declaring });
  expect(result.cases[0].outcome).toBe(outcome);
});

test("minimise says why it has nothing to keep", async () => {
  const spec = await served(choosy(always));
  await expect(minimise(scenario, { spec, contract })).rejects.toThrow(/unplayable.*not for this adapter/);
});

test.each([
  [isLarge, 0],
  [always, 3],
])("what only the other router cannot play is no difference", async (cannot, code) => {
  const result = await diff({
    spec: { target: "reference" },
    against: await served(choosy(cannot)),
    contract,
    runs: 40,
  });
  expect([outcomeOf(result).code, Object.keys(result.unplayable)]).toEqual([code, ["not for this adapter"]]);
});

test("assertRouter passes over such scenarios, unless they are most", async () => {
  await assertRouter(choosy(isLarge), { runs: 100 });
  await expect(assertRouter(choosy(always), { runs: 20 })).rejects.toThrow(/could not play 20 of 20/);
});

test("assertRouter masks a secret in the reason", async () => {
  const route = () => Promise.reject(new Unplayable("no token=a1b2c3d4"));
  await expect(assertRouter(route, { runs: 5 })).rejects.toThrow(/no token=\$\{ROUTECHECK_TOKEN/);
});

test("a timeline's handler may throw it", async () => {
  const route = timelineAdapter(() => ({ join() {}, submit: () => Promise.reject(new Unplayable("no queue")) }));
  const answer = await answerRequest(JSON.stringify({ id: 1, scenario }), route);
  expect(JSON.parse(answer)).toEqual({ id: 1, unplayable: "no queue" });
});

test.each([
  [{ unplayable: "", decisions: [] }, { decisions: [] }],
  [{ unplayable: "why", decisions: null, error: "" }, { unplayable: "why" }],
  [{ unplayable: true }, { unplayable: "no reason given" }],
])("%j is read as %j", (message, answer) => {
  expect(answerIn(message)).toEqual(answer);
});
