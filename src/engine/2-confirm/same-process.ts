import { suiteOf } from "../../features/index.js";
import type { Counterexample } from "../counterexample.js";
import { ASKS, confirm } from "./confirm.js";
import type { Inquiry } from "./inquiry.js";
import type { Recurrence } from "./recurrence.js";

/**
 * Two processes may differ because the router picks at random or reads the clock. One process shows that too, more surely
 * and without a start for each trial, so the failure is restated that way if it can be. If not, each process may still
 * have drawn a number of its own at start-up, and the next two may agree by chance.
 */
export async function inOneProcess(
  counterexample: Counterexample,
  { contract, reproducer, budget }: Inquiry,
): Promise<Pick<Recurrence, "counterexample"> & { mayBeChance?: true }> {
  const variants = suiteOf(contract).variants.filter(({ invariant }) => invariant === counterexample.invariant);
  if (variants.find(({ change }) => change === counterexample.change)?.sent !== "afresh") return { counterexample };
  for (const { change, sent } of variants.filter(({ sent }) => sent !== "afresh")) {
    const trial = () => reproducer({ ...counterexample, change })(counterexample.scenario);
    const { shown } = await confirm(trial, "ever", { asks: sent === "later" ? 2 : ASKS.rate, budget });
    // Quick trials cross a tick of the clock once in a while, so it has to show a second time.
    if (shown && (await confirm(trial, "ever", { asks: sent === "later" ? 2 : ASKS.chance, budget })).shown)
      return { counterexample: shown };
  }
  return { counterexample, mayBeChance: true };
}
