import { expect, test } from "vitest";
import { holdAgainst, otherInputs } from "./gate.js";
import { mean } from "./statistics.js";

const hashes = { tasks: "t", rosters: "r", policy: "p" };
const tasks = ["one", "two", "three", "four"].map((query) => ({ query }));
const run = (credits, router = "mine") => ({
  hashes,
  scores: [
    { router, setting: "fleet/none", accuracy: mean(credits.filter((credit) => credit !== null)), tasks: credits },
  ],
});
const gate = (written = {}, named = true) => ({ path: "b.json", named, frozen: { ...run([1, 1, 1, 0]), ...written } });
const status = (credits, written) => holdAgainst(gate(written), run(credits), tasks).baseline.status;

test("a lower score is worse, and the tasks that moved are listed", () => {
  expect(holdAgainst(gate(), run([1, 0, 0.5, 1]), tasks).baseline).toMatchObject({
    status: "worse",
    moved: [
      { score: "mine/fleet/none", task: 2, query: "two", before: 1, now: 0 },
      { task: 3, now: 0.5 },
      { task: 4, now: 1 },
    ],
  });
  expect([status([1, 1, 0, 1]), status([1, 1, 1, 1])]).toEqual(["same", "better"]);
});

test("what the failure says to write excuses that drop, and no further one", () => {
  const advice = holdAgainst(gate(), run([1, 1, 0, 0]), tasks).notes.find((note) => note.includes('"accepts"'));
  const written = JSON.parse(`{${advice.slice(advice.indexOf('"reason"'))}}`);
  expect(status([1, 1, 0, 0], written)).toBe("explained");
  expect(status([1, 0, 0, 0], written)).toBe("worse");
  expect(status([1, 1, 0, 0], { ...written, reason: " " })).toBe("worse");
  expect(status([1, 1, 0, 0], { reason: "known" })).toBe("worse");
  expect(holdAgainst(gate(written), run([1, 1, 1, 0]), tasks).notes.join()).toContain("can go");
});

test("a baseline for other inputs is refused if it was named, and said to be so if it was only found", () => {
  expect(otherInputs(gate(), hashes)).toBeUndefined();
  expect(() => otherInputs(gate(), { ...hashes, policy: "q" })).toThrow("other inputs (policy)");
  expect(otherInputs(gate({}, false), { ...hashes, tasks: "u" }).baseline.status).toBe("other-inputs");
});

test("another router is held against a named baseline only", () => {
  const next = run([0, 0, 0, 0], "next");
  expect(holdAgainst(gate(), next, tasks).baseline.status).toBe("worse");
  expect(holdAgainst(gate({}, false), next, tasks).baseline.status).toBe("other-inputs");
  expect(() => holdAgainst(gate({ scores: [] }), next, tasks)).toThrow("no score for these routers");
});

const causes = ({ gaps }) => gaps.map(({ cause }) => cause).join();

test("a baseline that was found and does not fit is a gap, unless it scores only the default routers", () => {
  const other = { ...hashes, tasks: "u" };
  expect(causes(otherInputs(gate({}, false), other))).toContain("other inputs (tasks)");
  expect(causes(holdAgainst(gate({}, false), run([1, 1, 1, 1], "next"), tasks))).toContain("no score for these");
  expect(otherInputs(gate(run([1, 1, 1, 0], "cambrian"), false), other).gaps).toEqual([]);
});

test("a router cannot leave its gate by a new name, but one may be added or left out", () => {
  const of = (...routers) => ({ hashes, scores: routers.flatMap((router) => run([1, 1, 1, 0], router).scores) });
  const held = (...routers) => causes(holdAgainst(gate(of("a", "b")), of(...routers), tasks));
  expect([held("a"), held("a", "b", "c")]).toEqual(["", ""]);
  expect(held("a", "c")).toBe("c is not in the baseline, and the baseline's b was not run");
});

test("scores are compared on the tasks that both runs played, if those are enough", () => {
  expect([status([null, 1, 1, 0]), status([null, 0, 1, 0])]).toEqual(["same", "worse"]);
  expect(holdAgainst(gate(), run([null, 1, 1, 0]), tasks)).toMatchObject({ gaps: [], baseline: { moved: [] } });
  expect(causes(holdAgainst(gate(), run([null, null, 1, null]), tasks))).toContain("only 1 task");
});

test("a baseline of zeros gates nothing", () => {
  expect(causes(holdAgainst(gate(run([0, 0, 0, 0])), run([0, 0, 0, 0]), tasks))).toContain("none can fall");
});
