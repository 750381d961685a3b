import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../src/engine/check.js";
import { diff } from "../src/engine/diff/diff.js";
import { minimise } from "../src/engine/minimise/minimise.js";
import { replay } from "../src/engine/replay.js";
import { explain } from "../src/explain/explanation.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { timelinesOf } from "../src/generate/exhaustive/timelines.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { assertRouter, judge as judgeDecisions, router } from "../src/index.js";
import { loadScenario } from "../src/inputs/scenario.js";
import { judge } from "../src/judge/judge.js";
import { explanationReport } from "../src/report/terminal/explanation.js";
import { storyLines } from "../src/report/terminal/scenario.js";
import { compact } from "../src/scenario/compact.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { registrations } from "../src/scenario/events.js";
import { firstFlaw } from "../src/scenario/validity.js";
import { simplerScenarios } from "../src/shrink/shrink.js";
import { scratch } from "./support/cli.js";
import { played, slotted } from "./support/timelines.js";

const contract = parseContract("pool");
const leaky = { target: "fault:fail-leaks-slot" };
const leak = played(["submit s1 > a", "submit s2", "fail s1"], { agents: [slotted("a", 1)] });

test("a check shrinks a leaked slot to three events, counts the states reached, and its case passes once fixed", async () => {
  const { defects, reached } = await check({ spec: leaky, contract, runs: 40 });
  const defect = defects.find(({ id }) => id === "no-idle-wait.left-waiting.any");
  expect([defect.scenario.events.length, defect.event]).toEqual([3, 2]);
  expect(reached.state).toMatchObject({
    "a full agent": expect.toSatisfy((count) => count > 0),
    "an open breaker": expect.any(Number),
  });

  const saved = [
    { file: "case.yaml", scenario: withDefaults(defect.scenario), saved: { ...defect, contract: "pool" } },
  ];
  const outcome = async (spec, under) => (await replay(saved, { spec, contract: under })).cases[0].outcome;
  expect(await outcome(leaky)).toBe("fails");
  expect(await outcome({ target: "pool" })).toBe("passes");
  expect(await outcome({ target: "reference" }, parseContract("basic"))).toBe("not-judged");
});

test("a defect is printed event by event, with long repeats folded", () => {
  const shown = ({ scenario, decisions }, more) =>
    storyLines({ scenario: compact(scenario), decisions, ...more }).map((line) => line.replace(/ +/g, " "));
  expect(shown(leak, { event: 2, step: "s2", expected: "go to a" })).toEqual([
    "agents a: (no tags) {slots: 1}",
    "1 submit s1 -> a",
    "2 submit s2 -> waits",
    "3 fail s1 s2 should go to a",
  ]);
  const long = Array.from({ length: 100 }, (_, at) => [
    `submit s${at + 1} > ${"ab"[at % 2]}`,
    `finish s${at + 1}`,
  ]).flat();
  expect(shown(played(long, { agents: ["a", "b"] })).at(-1)).toBe(
    "3-200 the 2 events above, 99 more times: 50 to b, 49 to a",
  );
});

test("explain says how each agent stood at each decision", () => {
  const agents = [slotted("a: x", 1), "b: x", "c: y", "d: x"];
  const lines = ["submit s1 > a", "wait 1", "heartbeat b", "heartbeat a", "wait 29999", "submit s2 > b"];
  const { scenario, decisions } = played(lines, { agents, steps: { all: { required_capabilities: ["x"] } } });
  const text = explanationReport(explain("mine", judge(scenario, { decisions }, suiteOf(contract)), contract));
  expect(text).toMatch(
    /s2 goes to b\n +able +b\n +in doubt +d has sent no heartbeat for 30,000 ms.*\n +unable +a is full.*\n +ineligible +c lacks x/,
  );
});

test("diff reports the first event after which two routers differ, and nothing for a router and itself", async () => {
  const run = (spec) => diff({ spec, against: { target: "pool" }, contract, scenarios: [leak.scenario] });
  expect((await run(leaky)).defects).toMatchObject([{ id: "difference.target-waits.unlawful", step: "s2", event: 2 }]);
  expect(await run({ target: "pool" })).toMatchObject({ defects: [], ties: [] });
});

test("minimise keeps the user's names, and can keep a complaint that breaks no invariant", async () => {
  const lines = [
    "join w",
    "submit s1",
    "wait 5",
    "submit s2",
    "heartbeat w",
    "finish s1",
    "submit s3",
    "fail s2",
    "submit s4",
    "submit s5",
  ];
  const { scenario } = played(lines, { agents: [], others: { w: slotted("w", 2) } });
  const { defect } = await minimise(scenario, { spec: leaky, contract });
  expect([defect.scenario.agents, defect.scenario.events.length]).toEqual([[{ id: "w", slots: 1 }], 3]);
  const complaint = await minimise(scenario, {
    spec: { target: "pool" },
    contract,
    expect: { step: "s5", agent: "w" },
  });
  expect(complaint.defect.message).toContain("got no agent, and was expected to go to w, which was full or unwell");
});

test("assertRouter passes a sound pool, and tells an adapter that ignores events so", async () => {
  await assertRouter(router("pool"), { contract: "pool", runs: 30, require: ["no-idle-wait"] });
  const frozen = ({ steps }) => steps.map(() => ({ agent: null }));
  await expect(assertRouter(frozen, { contract: "pool", runs: 5 })).rejects.toThrow("ignores `events`");
});

test.each([
  [[{ event: 0, agent: "a" }], "no `step`"],
  [[{ step: "s9", event: 0, agent: "a" }], "unknown step s9"],
  [[{ step: "s1", event: 0.5, agent: "a" }], "no `event`"],
  [[{ step: "s1", event: 3, agent: "a" }], "the last is 2"],
  [
    [
      { step: "s2", event: 1, agent: "a" },
      { step: "s1", event: 0, agent: "a" },
    ],
    "an earlier `event`",
  ],
])("the answer %j is not well formed", (decisions, message) => {
  expect(judgeDecisions(leak.scenario, decisions, "pool").failures).toMatchObject([
    { invariant: "well-formed", message: expect.stringContaining(message) },
  ]);
});

test("a scenario without events submits each step in turn", () => {
  const scenario = { agents: [{ id: "a", slots: 1 }], steps: [{}, {}] };
  expect(judgeDecisions(scenario, [{ agent: "a" }, { agent: "a" }], "pool").failures).toMatchObject([
    { invariant: "within-slots", step: "s2" },
  ]);
  expect(judgeDecisions(scenario, [{ agent: "a" }, { agent: null }], "pool").failures).toEqual([]);
});

test.each([
  ["{ type: submit, step: s9 }", /:5\b.*has no step s9/],
  ["{ type: submit, step: s1 }", /:5\b.*submitted twice/],
  ["{ type: leave, agent: b }", /:5\b.*b is not a member/],
  ["{ type: wait, ms: -1 }", /:5\b.*time cannot run backwards/],
  ["{ type: sumbit, step: s1 }", /:5\b.*Did you mean "submit"/],
])("a file with the event %s is refused at its line", (event, message) => {
  const file = join(scratch(), "timeline.yaml");
  writeFileSync(file, `agents: [{ id: a }]\nsteps: [{}]\nevents:\n  - { type: submit, step: s1 }\n  - ${event}\n`);
  expect(() => loadScenario(file)).toThrow(message);
});

test("generated, varied and shrunk timelines are valid, and keep to the contract's events, slots and fields", () => {
  const timeline = { events: ["join", "leave", "burst"], slots: [2, 3], queue: "any" };
  const suite = suiteOf(parseContract({ fields: { agent: { zone: ["x", "y"] } }, timeline }));
  const at = randomScenarios(suite, 1);
  const generated = Array.from({ length: 60 }, (_, index) => at(index));
  const short = generated.filter(({ events }) => events.length < 9).slice(0, 1);
  const shrunk = short.flatMap((scenario) => [...simplerScenarios(scenario, { suite })]);
  const varied = generated.flatMap((scenario) => suite.variants.map((variant) => variant.of(scenario)));
  const all = [...generated, ...shrunk, ...varied];
  expect(shrunk.length).toBeGreaterThan(10);
  expect(all.map(firstFlaw).filter(Boolean)).toEqual([]);
  expect(new Set(all.flatMap(({ events }) => events.map(({ type }) => type)))).toEqual(
    new Set(["submit", "finish", ...timeline.events]),
  );
  const agents = all.flatMap(registrations);
  expect(new Set(agents.map(({ slots, attributes }) => `${slots} ${attributes?.zone}`))).toEqual(
    new Set(["2 x", "2 y", "3 x", "3 y"]),
  );
});

test("a timeline round the user's fleet and plan changes neither", () => {
  const { agents, steps } = withDefaults({ agents: [slotted("mine: x", 1)], steps: [{ id: "one" }, { id: "s3" }] });
  const at = randomScenarios(suiteOf(contract), 1, { agents, plans: [steps] });
  for (const scenario of Array.from({ length: 40 }, (_, index) => at(index))) {
    expect([firstFlaw(scenario), scenario.steps.slice(0, 2), [...new Set(registrations(scenario))]]).toEqual([
      undefined,
      steps,
      agents,
    ]);
    expect(new Set(scenario.steps.map(({ id }) => id)).size).toBe(scenario.steps.length);
    for (const copy of scenario.steps) expect({ ...copy, id: "one", session: undefined }).toEqual(steps[0]);
  }
});

const oneSlot = withDefaults({ agents: [slotted("mine: x", 1)], steps: [{ required_capabilities: ["x"] }] });

test("a plan of one step still fills an agent", async () => {
  const given = { agents: oneSlot.agents, plans: [oneSlot.steps] };
  const { defects } = await check({ spec: leaky, contract, given, runs: 60 });
  expect(defects.map(({ invariant }) => invariant)).toContain("no-idle-wait");
});

test("a fleet may have slots that the contract does not speak of", async () => {
  const unslotted = parseContract({ timeline: { queue: "fifo" } });
  const result = await check({ spec: { target: "pool" }, contract: unslotted, given: oneSlot, runs: 20 });
  expect([result.runs, result.defects]).toEqual([20, []]);
});

test("a shrunk case, which has lost its tags, is not put down to a way with untagged steps", async () => {
  const advice = async (saved) =>
    (await replay([{ file: "a.yaml", scenario: leak.scenario, saved }], { spec: leaky, contract })).defects[0]
      .lawful_with;
  expect(await advice({ id: "no-idle-wait.left-waiting.any", invariant: "no-idle-wait" })).toBeUndefined();
  expect(await advice(undefined)).toMatchObject([{ line: "untagged: free" }]);
});

test("short timelines are enumerated once each", () => {
  const { agents, steps, policy } = withDefaults({ agents: [{ id: "a" }], steps: [{}] });
  const family = timelinesOf(1, { agents, steps, policy }, { agents: [], steps: [], waits: [] }, ["leave", "join"], 20);
  const shapes = Array.from({ length: family.count }, (_, index) => family.at(index));
  // By hand: a submit or a change of member, and a finish for each open step.
  expect([family.events, family.count]).toEqual([3, 14]);
  expect(new Set(shapes.map(({ events }) => JSON.stringify(events))).size).toBe(14);
  expect(shapes.map(firstFlaw).filter(Boolean)).toEqual([]);
});
