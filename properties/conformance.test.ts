import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { auction, propose } from "../src/routers/auction.js";
import { cambrian } from "../src/routers/cambrian.js";
import { compact } from "../src/scenario/compact.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { scenarioSchema } from "../src/scenario/schema.js";
import { normaliseTag } from "../src/scenario/tags.js";
import { hasFullRecordings, rowsOf } from "../test/support/recordings.js";

const withSortedSets = (decision) => ({
  ...decision,
  boots: decision.boots?.toSorted(),
  eligible: decision.eligible?.toSorted(),
  ranking: decision.ranking?.map(({ agent, merit }) => ({ agent, merit: merit.toFixed(8) })),
});

function expectReplay(router, { scenario, decisions }, label) {
  const replayed = router(withDefaults(scenarioSchema.parse(scenario)));
  expect(replayed.map(withSortedSets), label).toEqual(decisions.map(withSortedSets));
}

test.each([
  ["dispatcher", cambrian, 2000],
  ["auction", auction, 1400],
])("the %s replay matches every recorded field", (name, router, fullLength) => {
  const rows = rowsOf(name);
  expect(rows).toHaveLength(hasFullRecordings ? fullLength : 300);
  for (const [index, row] of rows.entries()) expectReplay(router, row, `line ${index + 1}`);
});

test("the replays match all 40 findings", () => {
  const rows = rowsOf("findings");
  expect(rows).toHaveLength(40);
  for (const row of rows) expectReplay(row.router === "auction" ? auction : cambrian, row, row.name);
});

test("the normaliser matches all 200 recorded rows", () => {
  const rows = rowsOf("normalise");
  expect(rows).toHaveLength(200);
  expect(rows.map(({ input }) => normaliseTag(input))).toEqual(rows.map(({ output }) => output));
});

test("the roster's tables give all 300 recorded rows of bids", () => {
  const { agents } = withDefaults(JSON.parse(readFileSync("fixtures/rosters/auction-era.json", "utf8")));
  const rows = rowsOf("roster-bids");
  expect(rows).toHaveLength(300);
  for (const { query, bids } of rows) {
    for (const agent of agents) expect(propose(agent, query), query).toBeCloseTo(bids[agent.id], 6);
  }
});

test("leaving defaults out loses nothing", () => {
  for (const row of [...rowsOf("dispatcher"), ...rowsOf("auction")]) {
    const scenario = withDefaults(row.scenario);
    expect(withDefaults(compact(scenario))).toEqual(scenario);
  }
});
