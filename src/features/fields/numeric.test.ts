import { expect, test } from "vitest";
import { agent } from "../../../test/support/judging.js";
import { played } from "../../../test/support/timelines.js";
import { optionsAllowing } from "../../engine/5-group/hints.js";
import { examineRecorded } from "../../engine/examine.js";
import { parseContract } from "../index.js";
import { numericFields } from "./numeric.js";

const having = (id, slots, attributes) => agent(id, { slots, attributes });

/** The lines that a report would suggest for a router that answers so. */
function hints(written, lines, cast) {
  const contract = parseContract({
    ...written,
    timeline: { events: ["wait"], slots: true, queue: "fifo", ...written.timeline },
  });
  const { scenario, decisions } = played(lines, cast);
  const [failure] = examineRecorded(scenario, decisions, contract).counterexamples;
  return optionsAllowing(failure, contract)
    .map(({ line }) => line)
    .filter((line) => !line.includes("untagged"));
}

test("a pool that spares its backups is told of `tiers`, and only by a field that explains the case", () => {
  const fields = { agent: { zone: [1, 2], tier: [1, 2] } };
  const agents = [having("a", 1, { zone: 2, tier: 1 }), having("b", 1, { zone: 2, tier: 2 })];
  expect(hints({ fields }, ["submit s1 > a", "submit s2"], { agents })).toEqual([
    expect.stringContaining("tiers: { by: 'agent.tier', when: down }"),
  ]);
});

test("a pool with a limiter is told of `rate`, with a window that fits the case", () => {
  const cast = { agents: [having("a", 9, { rpm: 1 })] };
  const lines = ["submit s1 > a", "wait 5000", "submit s2"];
  expect(hints({ fields: { agent: { rpm: [null, 1] } } }, lines, cast)).toEqual([
    expect.stringContaining("rate: { limit: 'agent.rpm', per_ms: 60000, window: any }"),
  ]);
});

test("a pool whose steps take several slots is told of `size`", () => {
  const cast = { agents: [having("a", 2)], steps: { all: { attributes: { cores: 2 } } } };
  expect(hints({ fields: { step: { cores: [1, 2] } } }, ["submit s1 > a", "submit s2"], cast)).toEqual([
    expect.stringContaining("size: 'step.cores'"),
  ]);
});

test("a router that misses the best agent is told of `prefer_among`, unless it took the worst", () => {
  const written = { fields: { agent: { rank: ["x", "xx", "xxx"] } }, prefer: ["-size(agent.rank)"] };
  const agents = [..."abc"].map((id, at) => having(id, 1, { rank: "x".repeat(at + 1) }));
  expect(["b", "c"].map((id) => hints(written, [`submit s1 > ${id}`], { agents }))).toEqual([["prefer_among: 2"], []]);
});

test("a field that one key reads is not suggested for another", () => {
  const fields = { agent: { tier: [1, 2], rpm: [1, 2] } };
  const contract = parseContract({ fields, timeline: { tiers: { by: "agent.tier", when: "down" } } });
  expect(numericFields(contract, "agent")).toEqual(["agent.rpm"]);
});
