import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/support/files.js";
import { markdownReport } from "../../report/formats/markdown.js";
import { terminalReport } from "../../report/terminal/result.js";
import { runResultSchema } from "../../result/run.js";
import { seededRandom } from "../../scenario/random.js";
import { Unplayable } from "../../scenario/unplayable.js";
import { diff } from "../library/diff.js";

const agents = [
  { id: "a", capabilities: ["refund", "mail"] },
  { id: "b", capabilities: ["refund"] },
  { id: "c", capabilities: ["sql"] },
];
const plan = (name, ...tags) => ({ name, steps: tags.map((tag) => ({ id: tag, required_capabilities: [tag] })) });
const plans = [plan("p1", "mail", "refund"), plan("p2", "sql", "mail")];

/** A router that gives each step to `pick` of the agents that have its tag. */
const picking =
  (pick) =>
  ({ agents, steps }) =>
    steps.map(({ required_capabilities: [tag] }) => ({
      agent:
        pick(
          agents.filter(({ capabilities }) => !tag || capabilities.includes(tag)).map(({ id }) => id),
          tag,
        ) ?? null,
    }));
const [first, last] = [picking((ids) => ids[0]), picking((ids) => ids.at(-1))];
const except = (tag, agent) => picking((ids, asked) => (asked === tag ? agent : ids[0]));
function coin() {
  const random = seededRandom(7);
  return picking((ids) => ids[Math.floor(random() * ids.length)]);
}

test("a change that inverts the ranking moves a step and fails, with a case that is labelled as shrunk", async () => {
  const result = await diff(last, first, { agents, plans });
  expect(result).toMatchObject({ passed: false, agreement: 0.75, steps: { all: 4, compared: 4 } });
  expect(result.moves).toEqual([{ plan: "p1", step: "refund", from: "a", to: "b" }]);
  expect(result.defects).toMatchObject([
    { id: "difference.winner.moved", message: expect.stringMatching(/shrunk case.* p1/), scenario: { steps: [{}] } },
  ]);
  expect(runResultSchema.parse(result).moves).toEqual(result.moves);
  expect(terminalReport(result)).toMatch(/\n +a +b +1 +p1, step refund\n/);
  expect(markdownReport(result)).toContain("| a | b | 1 | p1, step refund |");
});

test("where nothing moves, each plan is sent once, as it is, even without a policy", async () => {
  const sent = [];
  const noting = (scenario) => sent.push(scenario.steps.map(({ id }) => id)) && first(scenario);
  expect(await diff(noting, first, { agents, plans })).toMatchObject({ passed: true, agreement: 1, moves: [] });
  expect(sent).toEqual([
    ["mail", "refund"],
    ["sql", "mail"],
  ]);
});

test.each([
  ["a move at the minimum", true, last, first, 0.75],
  ["a move below it", false, last, first, 0.76],
  ["a newly refused step", false, except("sql", null), first, 0],
  ["an unlawful decision", false, except("sql", "b"), first, 0],
  ["a step that is newly served", true, first, except("sql", null), 0.5],
  ["the mending of an unlawful decision", true, first, except("sql", "b"), 0.5],
])("with a minimum agreement, %s passes: %s", async (_, passed, target, other, minAgreement) => {
  expect(await diff(target, other, { agents, plans, minAgreement })).toMatchObject({ passed, moves: [{}] });
});

test("every step that is picked at random is listed apart, also one that agreed by chance", async () => {
  const many = Array.from({ length: 20 }, (_, at) => plan(`p${at}`, "refund", "sql", "mail"));
  const result = await diff(coin(), first, { agents, plans: many });
  expect(result).toMatchObject({ passed: true, moves: [], agreement: 1, steps: { all: 60, compared: 40 } });
  expect(result.random_picks).toEqual(many.map(({ name }) => ({ plan: name, step: "refund", from: "a", to: "b" })));
});

test("an unlawful move is reported first, and apart from the lawful ones", async () => {
  const careless = picking((ids, tag) => (tag === "sql" ? "b" : ids.at(-1)));
  const { defects } = await diff(careless, first, { agents, plans });
  expect(defects.map(({ problem }) => problem)).toEqual(["difference.winner-unlawful", "difference.winner"]);
});

test("under a timeline, a plan's steps are submitted in order", async () => {
  const options = { agents, plans, contract: "pool" };
  expect(await diff({ target: "pool" }, { target: "pool" }, options)).toMatchObject({
    passed: true,
    steps: { compared: 4 },
  });
  const idle = () => [];
  expect((await diff(idle, { target: "pool" }, options)).moves).toContainEqual(
    expect.objectContaining({ plan: "p2", step: "sql", from: "c", to: null }),
  );
});

test("a random pick that is unlawful is a move", async () => {
  const random = seededRandom(7);
  const careless = picking((ids, tag) => (tag === "sql" && random() < 0.5 ? "b" : ids[0]));
  const { passed, moves } = await diff(careless, first, {
    agents,
    plans: [plans[1], plans[1], plans[1]],
    minAgreement: 0,
  });
  expect([passed, moves[0]]).toMatchObject([false, { to: "b", unlawful: expect.stringContaining("lacks sql") }]);
});

test("a run in which most steps are random or unplayable is no pass", async () => {
  const refunds = Array.from({ length: 9 }, (_, at) => plan(`p${at}`, "refund"));
  const unplayable = () => {
    throw new Unplayable("not here");
  };
  for (const router of [coin(), unplayable]) {
    const { passed, headline, agreement } = await diff(router, first, { agents, plans: refunds });
    expect([passed, agreement]).toEqual([false, undefined]);
    expect(headline).toMatch(/^Inconclusive.*only 0 of 9 steps/);
  }
});

test("a crash fails the run whatever the minimum", async () => {
  const crashing = (scenario) => (scenario.steps.some(({ id }) => id === "sql") ? null.agent : first(scenario));
  const result = await diff(crashing, first, { agents, plans, minAgreement: 0 });
  expect(result).toMatchObject({ passed: false, defects: [{ invariant: "well-formed" }], steps: { compared: 2 } });
});

test("strict also compares the rest of a decision", async () => {
  const booting = (boots) => (scenario) => first(scenario).map((one) => ({ ...one, boots: boots ? [one.agent] : [] }));
  const passes = async (strict) => (await diff(booting(true), booting(false), { agents, plans, strict })).passed;
  expect([await passes(false), await passes(true)]).toEqual([true, false]);
});

test("a log is the other side, or the traffic for two routers", async () => {
  const folder = folderOf({ "log.csv": "id,tags,agent\nr1,refund,b\nr2,sql,\nr3,mail,a\nr4,mail,retired\n" });
  const options = { agents, recording: join(folder, "log.csv") };
  const { moves, agreement, defects } = await diff(first, null, options);
  expect([agreement, moves.map(({ plan, from, to }) => [plan, from, to])]).toEqual([
    0.25,
    [
      ["r1", "b", "a"],
      ["r2", null, "c"],
      ["r4", "retired", "a"],
    ],
  ]);
  expect(defects.map((defect) => defect.expect)).toContainEqual({ step: "r1", agent: "b" });
  expect((await diff(last, first, options)).moves).toEqual([{ plan: "r1", step: "r1", from: "a", to: "b" }]);
});

test("a log that lacks a field which the rules read is no pass", async () => {
  const recording = join(folderOf({ "log.csv": "tags,agent\nsql,c\n" }), "log.csv");
  const contract = {
    fields: { step: { tenant: [null, "x"] } },
    rules: [{ id: "own", require: "step.tenant == null" }],
  };
  expect((await diff(first, null, { agents, recording, contract })).headline).toMatch(/^Inconclusive.*tenant/);
});

test("a minimum agreement needs the user's own steps", async () => {
  await expect(diff(first, last, { agents, minAgreement: 0.9 })).rejects.toThrow(/your own steps/);
});
