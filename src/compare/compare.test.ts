import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { outcomeOf } from "../result/outcome.js";
import { resultSchema } from "../result/schema.js";
import { baselineText } from "./baseline.js";
import { compare } from "./compare.js";

const FIELD_TASKS = "../shared/field/tasks.jsonl";
const embedded = await compare();

function file(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}
const tasksFile = (tasks) => file("tasks.jsonl", tasks.map((task) => JSON.stringify(task)).join("\n"));
const score = ({ result }, id) => result.scores.find((found) => found.id === id);
const sums = { query: "add 2 and 2", gold: ["calculator_agent"] };
const cambrian = [{ target: "cambrian" }];

test("the embedded tasks are those that were frozen before any router ran", () => {
  const text = readFileSync("fixtures/tasks/embedded.jsonl", "utf8").replaceAll("\r\n", "\n");
  expect(createHash("sha256").update(text).digest("hex")).toBe(
    "75ce58429c5434ebe1400ce903bc2a89e773e9c53f89e92544a574c402edfaaf",
  );
});

test("the project's baseline is this run: `routecheck compare --freeze` renews it", () => {
  expect(JSON.parse(baselineText(embedded.baseline))).toEqual(
    JSON.parse(readFileSync("reports/baseline.json", "utf8")),
  );
});

test("everyone bidding leads, and each score accounts for every task", () => {
  const { scores } = embedded.result;
  expect(scores[0]).toMatchObject({ label: "auction, everyone bids, no tags", boots: 7, wasted_boots: 6 });
  expect(scores[1]).toMatchObject({ roster: "auction-era", candidates: 5, boots: 5, wasted_boots: 4 });
  for (const { accuracy, misroutes, refusals, confusion } of scores) {
    expect(accuracy * 120 + misroutes + refusals).toBeCloseTo(120, 5);
    const right = confusion.filter(({ gold, chosen }) => gold === chosen);
    expect(right.reduce((sum, { tasks }) => sum + tasks, 0)).toBeCloseTo(accuracy * 120, 5);
  }
  expect(resultSchema.safeParse(embedded.result).success).toBe(true);
});

test("each curve starts at the ceiling, and meets the auction where it says", () => {
  const { curves, scores } = embedded.result;
  expect(curves.map(({ error, auction }) => [error, auction.crosses_at !== null])).toEqual([
    ["misspelt", false],
    ...["synonym", "vague", "dropped", "wrong"].map((error) => [error, true]),
  ]);
  for (const { points, auction } of curves.slice(1)) {
    expect(points[0]).toEqual({ rate: 0, accuracy: 1 });
    expect(1 - auction.crosses_at * (1 - points.at(-1).accuracy)).toBeCloseTo(scores[0].accuracy, 6);
  }
});

test.runIf(existsSync(FIELD_TASKS))("the public tasks give the figures that were worked out for them", async () => {
  const [all, five] = (await compare({ tasks: FIELD_TASKS, routers: [{ target: "auction" }] })).result.scores;
  expect([five.accuracy.toFixed(3), all.accuracy.toFixed(3), all.ties]).toEqual(["0.422", "0.476", 56]);
});

test("a merit tie is shared among all who tie, past the shortlist too", async () => {
  const run = await compare({ tasks: tasksFile([{ query: "x", gold: ["terminal_agent"] }]), routers: cambrian });
  expect(score(run, "cambrian/dispatch-era/none")).toMatchObject({ accuracy: 1 / 8, ties: 1, candidates: 5 });
});

test("tasks without planner's tags are never scored as if they had them", async () => {
  const none = await compare({ tasks: tasksFile([sums]) });
  expect(none.result.scores.map(({ tags }) => tags)).not.toContain("planner");
  expect(none.result.caveats.join()).toContain("no planner's tags");

  const some = await compare({ tasks: tasksFile([sums, { ...sums, required_capabilities: ["calculation"] }]) });
  expect(score(some, "cambrian/dispatch-era/planner")).toMatchObject({
    label: "cambrian, planner's tags (1 of 2 tasks)",
    accuracy: 1,
  });
});

test("a label that names no agent is refused", async () => {
  const tasks = tasksFile([sums, { query: "x", gold: ["calculater_agent"] }]);
  await expect(compare({ tasks })).rejects.toThrow(/Task 2 .* labelled calculater_agent.*--fleet/);
});

test("an exploring router explores on some tasks, not on all or none", async () => {
  const policy = file("policy.json", '{"exploration_rate":0.5}');
  const run = await compare({ tasks: tasksFile(Array(40).fill(sums)), policy, routers: cambrian });
  expect(score(run, "cambrian/dispatch-era/none").ties).toSatisfy((ties) => ties > 5 && ties < 35);
});

test("an outside router never sees a label, and its failures count against it", async () => {
  const target = file(
    "router.mjs",
    `export default (scenario) => {
      if (JSON.stringify(scenario).includes("gold")) return [{ agent: null }];
      if (scenario.steps[0].query === "bad") throw new Error("boom");
      return [{ agent: "constructor" }];
    };`,
  );
  const fleet = [file("fleet.json", '{"agents":[{"id":"constructor","capabilities":["__proto__"]}]}')];
  const tasks = tasksFile(["good", "bad"].map((query) => ({ query, gold: ["constructor"] })));
  const { result } = await compare({ tasks, fleet, routers: [{ target }] });
  expect(result.scores[0]).toMatchObject({ roster: "fleet.json", accuracy: 0.5, refusals: 1 });
  expect(result.scores[0]).not.toHaveProperty("boots");
  expect(result.failures).toBe(7);
  expect(result.caveats.join()).toMatch(/On task 2 .*boom/);
});

test("a router that keeps failing is asked no more, and gets no score", async () => {
  const { result } = await compare({ routers: [{ target: file("router.mjs", "export default () => [];") }] });
  expect([result.scores, result.failures]).toEqual([[], 5]);
});

test("live selection is timed for results, and not for ceilings", async () => {
  const { result } = await compare({ tasks: tasksFile([sums]), routers: cambrian, live: true });
  expect(result.scores.map((found) => typeof found.live_selection_ms)).toEqual(["number", "undefined", "undefined"]);
});

test("a tie among the whole fleet takes one cell for each task, and not one for each agent", async () => {
  const ids = Array.from({ length: 200 }, (_, n) => `agent-${n}`);
  const fleet = [file("fleet.csv", `id,capabilities\n${ids.map((id) => `${id},for-${id}\n`).join("")}`)];
  const tasks = tasksFile(ids.slice(0, 20).map((id) => ({ query: id, gold: [id] })));
  const none = score(await compare({ tasks, fleet, routers: cambrian }), "cambrian/fleet/none");
  expect([none.accuracy, none.confusion.length, none.wide_ties.length]).toEqual([1 / 200, 20, 20]);
  expect([none.confusion[0], none.wide_ties[0]]).toEqual([
    { gold: "agent-0", chosen: "agent-0", tasks: 0.005 },
    { gold: "agent-0", tasks: 0.995 },
  ]);
});

test("an unplayable task is in no score, and a router that plays too few is inconclusive", async () => {
  const target = file(
    "router.mjs",
    `export default ({ steps }) => {
      if (steps[0].query === "odd") throw Object.assign(new Error("too odd"), { name: "Unplayable" });
      return [{ agent: "calculator_agent" }];
    };`,
  );
  const on = (...queries) =>
    compare({ tasks: tasksFile(queries.map((query) => ({ ...sums, query }))), routers: [{ target }] });
  const [some, most] = await Promise.all([on("a", "odd", "b"), on("a", "odd", "odd")]);
  expect(some.result).toMatchObject({ unplayable: { "too odd": 1 } });
  expect(some.result.scores[0]).toMatchObject({ accuracy: 1, refusals: 0 });
  expect(some.baseline.scores[0].tasks).toEqual([1, null, 1]);
  expect([some, most].map(({ result }) => outcomeOf(result).code)).toEqual([0, 3]);
});
