import { expect, test } from "vitest";
import { winnersOf } from "./winners.js";

const ranking = ["a", "b", "c"].map((agent) => ({ agent, merit: agent === "c" ? 0.1 : 0.6 }));
const bids = ["a", "b", "c"].map((agent) => ({ agent, confidence: agent === "b" ? 0.3 : 0.9 }));
const offers = ["a", "b", "c"].map((agent) => ({ agent, price: 2, rejected: agent === "b" ? ["unavailable"] : [] }));

test.each([
  ["equal merits", { agent: "b", ranking }, ["a", "b"]],
  ["equal bids, whatever the merits", { agent: "a", ranking, bids }, ["a", "c"]],
  ["equal prices with no reason against them", { agent: "a", offers }, ["a", "c"]],
  ["an explored pick", { agent: "a", ranking, reason: "exploration" }, ["a"]],
  ["a pick from below the top", { agent: "c", ranking }, ["c"]],
  ["a bare answer", { agent: "a" }, ["a"]],
  ["a refusal", { agent: null, bids }, []],
])("the winners of %s", (_, decision, winners) => {
  expect(winnersOf(decision)).toEqual(winners);
});
