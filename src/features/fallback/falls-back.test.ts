import { expect, test } from "vitest";
import { agent, oneStep, verdictOf } from "../../../test/support/judging.js";
import { choosing } from "../../../test/support/own-routers.js";
import { check } from "../../engine/check.js";
import { examineRecorded } from "../../engine/examine.js";
import { gapsOf } from "../../result/gaps.js";
import { parseContract, suiteOf } from "../index.js";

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

test("an exhaustive run has a fallback agent, a known tag and the edge of a range", () => {
  const written = {
    fallback: `${fallback} && agent.cost < 7`,
    tags: { known: ["vip"] },
    fields: { agent: { cost: { min: 0, max: 20 } } },
  };
  const agents = suiteOf(parseContract(written))
    .details.filter(({ over }) => String(over) === "agent")
    .map((detail) => {
      const { agents, steps } = oneStep([agent("a", { attributes: {} })], "");
      detail.apply({ agent: agents[0], step: steps[0], tag: "sql" });
      return agents[0];
    });
  expect(agents.flatMap((one) => [...one.capabilities, one.attributes.cost])).toEqual(
    expect.arrayContaining(["general", "vip", 6, 7, 20]),
  );
});

test("it does not combine with `uncovered: free`", () => {
  expect(() => parseContract({ fallback, uncovered: "free" })).toThrow("does not combine with `uncovered: free`");
});
