import { expect, test } from "vitest";
import { agent, oneStep, verdictOf } from "../../../test/support/judging.js";
import { choosing } from "../../../test/support/own-routers.js";
import { check } from "../../engine/check.js";
import { examineRecorded } from "../../engine/examine.js";
import { gapsOf } from "../../result/gaps.js";
import { parseContract } from "../index.js";

const fallback = '"general" in agent.capabilities';
const verdict = verdictOf("falls-back", { fallback });
const checked = (target, written) => check({ spec: { target }, contract: parseContract(written), runs: 150 });
const toGeneral = choosing(
  ({ able, routable }) => able[0] ?? routable.findLast((one) => one.capabilities.includes("general")),
);

test("a step that nobody covers is owed to a fallback agent, if there is one", () => {
  expect(verdict(oneStep(["a: general"], "sql"), { agent: "a" })).toBe("holds");
  expect(verdict(oneStep(["a: general"], "sql"), { agent: null })).toBe("no-fallback");
  expect(verdict(oneStep([agent("a: general", { routable: false })], "sql"), { agent: null })).toBe("not-judged");
});

test("where letter case is ignored, `General` may be used or passed over", () => {
  const failures = (agent) =>
    examineRecorded(
      oneStep(["a: General"], "sql"),
      [{ agent }],
      parseContract({ fallback, tags: { spelling: "case" } }),
    );
  expect([...failures("a").counterexamples, ...failures(null).counterexamples]).toEqual([]);
});

test.each([{ fallback }, { uncovered: "free", tags: { known: ["general"] } }])(
  "a sound router passes %j",
  async (written) => {
    const result = await checked(toGeneral, written);
    expect([result.defects, gapsOf(result)]).toEqual([[], []]);
  },
);

test("`generalists` accuses that router, and names the key that it needs", async () => {
  const { defects } = await checked(toGeneral, "basic,generalists");
  expect(defects[0].lawful_with[0]).toMatchObject({ line: `fallback: '${fallback}'`, replaces: "generalists" });
});

test("a fallback that is true of nobody is no pass", async () => {
  const [gap] = gapsOf(await checked("contract", { fallback: "agent.load < 0" }));
  expect(gap.cause).toContain("`fallback`");
});

test("it does not combine with `uncovered: free`", () => {
  expect(() => parseContract({ fallback, uncovered: "free" })).toThrow("does not combine with `uncovered: free`");
});
