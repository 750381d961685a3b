import type { Scenario } from "../../scenario/types.js";
import { complexityOf, isSimpler } from "../../shrink/complexity.js";
import { chunks } from "../../shrink/edit.js";
import { shrink } from "../../shrink/shrink.js";
import { failuresAfter, needsItsHistory, type Traced } from "../2-confirm/history.js";
import type { Inquiry } from "../2-confirm/inquiry.js";
import { unlessStopped } from "../client.js";
import { isOutage } from "../counterexample.js";

/** The budget for dropping requests. Simplifying those that are left gets as much again. */
const FOR_EACH_PART = { ms: 15_000, share: 0.5 };
/** A bug that needs more requests than this probably counts them, so trying to drop some a second time would not help. */
const FEW_REQUESTS = 4;

/** Shrinks a failure that needs earlier requests: first the list of them, then each scenario. */
export async function shortenHistory(start: Traced, inquiry: Inquiry): Promise<Traced> {
  let best = start;
  const last = (): Scenario => best.counterexample.scenario;

  /** Makes this the best case so far, if the scenario fails after this history and passes without it. */
  async function attempt(history: Scenario[], scenario: Scenario = last()): Promise<boolean> {
    const failures = await failuresAfter(history, scenario, inquiry);
    const isChanged = scenario !== last();
    // A leak is one defect whatever it breaks, so a smaller scenario may break something else.
    const counterexample =
      failures.find(({ symptom }) => symptom === best.counterexample.symptom) ??
      failures.find(({ decisions }) => isChanged && decisions && !isOutage(best.counterexample));
    if (!counterexample) return false;
    const alone = isChanged ? await failuresAfter([], scenario, inquiry) : [];
    if (alone.some(({ symptom }) => symptom === counterexample.symptom)) return false;
    best = { ...best, history, counterexample };
    return true;
  }

  async function dropRequests(): Promise<void> {
    const budget = inquiry.budget.part(FOR_EACH_PART);
    const requests = best.history;
    let kept = [...requests.keys()];
    for (const gone of chunks(() => kept)) {
      if (budget.isSpent()) return;
      const dropped = new Set(gone);
      const rest = kept.filter((at) => !dropped.has(at));
      if (rest.length > 0 && (await attempt(rest.map((at) => requests[at] as Scenario)))) kept = rest;
    }
  }

  async function simplify(): Promise<void> {
    const budget = inquiry.budget.part(FOR_EACH_PART);
    const options = { ...inquiry.scope, shouldStop: () => budget.isSpent() };
    // A cache is hit only while the requests stay alike, so each edit is first made to all of them at once.
    await shrink(last(), (scenario, edit) => attempt(best.history.map(edit), scenario), options);
    await shrink(last(), (scenario) => attempt(best.history, scenario), options);
    if (best.history.length > 1) await attempt(best.history.map(last));
    for (const [at, earlier] of best.history.entries())
      await shrink(earlier, (smaller) => attempt(best.history.with(at, smaller)), options);
    // A stale cache fails whichever of two requests comes second, so the plainer one can go first.
    const [only, ...more] = best.history;
    if (only && more.length === 0 && isSimpler(complexityOf(last()), complexityOf(only))) await attempt([last()], only);
  }

  async function shorten(): Promise<Traced> {
    await dropRequests();
    await simplify();
    if (best.history.length <= FEW_REQUESTS) await dropRequests();
    return (await needsItsHistory(best, inquiry)) ? best : start;
  }
  return (await unlessStopped(shorten())) ?? best;
}
