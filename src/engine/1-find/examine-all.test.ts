import { expect, test } from "vitest";
import { parseContract } from "../../features/index.js";
import { withDefaults } from "../../scenario/defaults.js";
import { Budget } from "../budget.js";
import { examine } from "../examine.js";
import { emptyTally } from "../tally.js";
import { examineAll, range } from "./examine-all.js";

const HANG = { outage: { kind: "timeout", message: "No answer." } };
const REFUSAL = { decisions: [{ agent: null }] };

async function examined(answerAt, budget = new Budget()) {
  const tally = emptyTally();
  const reason = await examineAll({
    indexes: range(0, 100),
    examineAt: (index) => examine(withDefaults({ steps: [{}] }), async () => answerAt(index), parseContract("basic")),
    window: () => 8,
    timeout: 5000,
    budget,
    tally,
  });
  return [reason, tally.runs];
}

test("two hangs close together end a run, though an earlier scenario is still queued behind them", async () => {
  const queued = new Promise(() => {});
  expect(await examined((index) => ([2, 3].includes(index) ? HANG : queued))).toEqual([
    "The target hung on 2 scenarios.",
    2,
  ]);
});

test("two hangs far apart do not", async () => {
  expect(await examined((index) => ([0, 50].includes(index) ? HANG : REFUSAL))).toEqual([undefined, 100]);
});
