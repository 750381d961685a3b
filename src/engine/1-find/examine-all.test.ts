import { expect, test } from "vitest";
import { parseContract } from "../../features/index.js";
import { withDefaults } from "../../scenario/defaults.js";
import { examine } from "../examine.js";
import { emptyTally } from "../tally.js";
import { sweep } from "./examine-all.js";
import { outageLimit } from "./outage-limit.js";

const HANG = { outage: { kind: "timeout", message: "No answer." } };
const REFUSAL = { decisions: [{ agent: null }] };

async function swept(answerAt) {
  const tally = emptyTally();
  const reason = await sweep(0, 100, {
    examineAt: (index) => examine(withDefaults({ steps: [{}] }), async () => answerAt(index), parseContract("basic")),
    window: 8,
    outageLimit: outageLimit(5000),
    timeout: 5000,
    shouldStop: () => false,
    tally,
  });
  return [reason, tally.runs];
}

test("two hangs close together end a run, though an earlier scenario is still queued behind them", async () => {
  const queued = new Promise(() => {});
  expect(await swept((index) => ([2, 3].includes(index) ? HANG : queued))).toEqual([
    "The target hung on 2 scenarios.",
    2,
  ]);
});

test("two hangs far apart do not", async () => {
  expect(await swept((index) => ([0, 50].includes(index) ? HANG : REFUSAL))).toEqual([undefined, 100]);
});
