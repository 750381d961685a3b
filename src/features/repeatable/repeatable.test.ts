import { expect, test } from "vitest";
import { oneStep } from "../../../test/support/judging.js";
import { check } from "../../engine/check.js";
import { examine } from "../../engine/examine.js";
import { gapsOf } from "../../result/gaps.js";
import { twinOf } from "../../targets/twin.js";
import { parseContract } from "../index.js";
import { repeats } from "./repeatable.js";

const contract = parseContract("basic,repeatable");
const TIE = oneStep(["a: sql", "b: sql"], "sql");

async function verdictOn(answerBy) {
  const { judgement } = await examine(TIE, async (_, delivery) => answerBy(delivery), contract, repeats);
  return judgement.verdicts.of("repeatable");
}

const to = (agent, delivery) => ({ decisions: [{ agent }], ...(delivery === "afresh" && { fromSecondProcess: true }) });

test.each(["afresh", "later"])("another answer when it is sent %s fails", async (odd) => {
  expect(await verdictOn((delivery) => to(delivery === odd ? "b" : "a", delivery))).toBe("fails");
});

test("it holds only if a second process agreed", async () => {
  expect(await verdictOn((delivery) => to("a", delivery))).toBe("holds");
  expect(await verdictOn(() => to("a"))).toBe("not-judged");
});

test("a second process that cannot run is no defect, and is not started again", async () => {
  let asked = 0;
  const locked = { ask: async () => ({ outage: { kind: "crash", message: `locked ${++asked}` } }), close() {} };
  const twin = twinOf(async () => locked);
  expect([await twin.ask(TIE), await twin.ask(TIE)].map(Object.keys)).toEqual([["unplayable"], ["unplayable"]]);
  expect(asked).toBe(1);
});

test.each(["ties-by-process", "ties-in-turn"])("%s is one defect, shrunk to a tie", async (name) => {
  const { defects } = await check({ spec: { target: `fault:${name}` }, contract, runs: 25 });
  expect(defects.map(({ id }) => id)).toEqual(["repeatable.outcome-changed.any"]);
  expect(defects[0].scenario.agents).toHaveLength(2);
});

test.each(["basic,repeatable", "pool,repeatable"])("the built-in router keeps %s", async (written) => {
  const result = await check({ spec: { target: "contract" }, contract: parseContract(written), runs: 20 });
  expect([result.defects, gapsOf(result)]).toEqual([[], []]);
});
