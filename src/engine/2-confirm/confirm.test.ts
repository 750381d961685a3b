import { expect, test } from "vitest";
import { Budget } from "../budget.js";
import { ASKS, asksFor, confirm } from "./confirm.js";

/** A trial that shows a failure whenever `fails` accepts its number, from 1. */
function trialOf(fails, budget = new Budget()) {
  const trial = async () => {
    budget.countCall();
    return fails(budget.calls) && `failure ${budget.calls}`;
  };
  return [trial, budget];
}

test.each([
  ["ever", (at) => at === 5, { shown: "failure 5", frequency: { failed: 1, asked: 5 } }, 5],
  ["ever", () => false, {}, ASKS.chance],
  ["always", (at) => at !== 5, {}, 5],
  ["always", () => true, { shown: `failure ${ASKS.chance}` }, ASKS.chance],
  ["how often", (at) => at % 4 === 0, { shown: "failure 40", frequency: { failed: 10, asked: 40 } }, 40],
])("%s asks no more than it must", async (question, fails, answer, calls) => {
  const [trial, budget] = trialOf(fails);
  expect([await confirm(trial, question), budget.calls]).toEqual([answer, calls]);
});

test.each([
  [{ calls: 6 }, 6],
  [{ ms: 0 }, 1],
])("a budget of %j ends it after %i", async (limits, calls) => {
  const [trial, budget] = trialOf((at) => at % 2 === 1);
  const { shown } = await confirm(trial, "how often", { budget: budget.part(limits) });
  expect([shown !== undefined, budget.calls]).toEqual([true, calls]);
});

test("a rare failure is asked for more often, up to a limit", () => {
  const frequencies = [undefined, { failed: 20, asked: 40 }, { failed: 4, asked: 40 }, { failed: 1, asked: 40 }];
  expect(frequencies.map(asksFor)).toEqual([14, 20, 100, 200]);
});
