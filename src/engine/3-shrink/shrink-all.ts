import { ASKS, asksFor } from "../2-confirm/confirm.js";
import type { Confirmed } from "../2-confirm/confirm-all.js";
import type { Inquiry } from "../2-confirm/inquiry.js";
import {
  answersAtRandom,
  onFreshTargets,
  type Recurrence,
  recurrenceOf,
  underShortTimeout,
} from "../2-confirm/recurrence.js";
import { type Reproduce, repeating } from "../2-confirm/reproduce.js";
import { shareAmong } from "../budget.js";
import { unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { reduce } from "./reduce.js";
import { shortenHistory } from "./shorten-history.js";

export interface Shrunk extends Confirmed {
  calls: number;
  /** The budget ran out first, so the case may be larger than it need be. */
  cutShort: boolean;
}

const FOR_EACH_FAILURE = { ms: 60_000, calls: 200_000 };
/** Shrinking may take this share of the failure's time. The rest is for confirming the shrunk case. */
const FOR_EACH_ATTEMPT = { share: 0.75 };

/** Stage 3: shrinks each failure, and confirms the shrunk case on a fresh target. */
export async function shrinkAll(failures: Confirmed[], inquiry: Inquiry): Promise<Shrunk[]> {
  const all: Shrunk[] = [];
  for (const failure of failures) {
    inquiry.onProgress?.(all.length, failures.length);
    const budget = inquiry.budget.part({ ...FOR_EACH_FAILURE, share: shareAmong(failures.length - all.length) });
    const callsBefore = budget.calls;
    const shrunk = budget.isSpent() ? { ...failure, cutShort: true } : await shrinkOne(failure, { ...inquiry, budget });
    all.push({ cutShort: false, ...shrunk, firstSeen: failure.firstSeen, calls: budget.calls - callsBefore });
  }
  return all;
}

async function shrinkOne(failure: Recurrence, inquiry: Inquiry): Promise<Recurrence & { cutShort?: boolean }> {
  const { counterexample: start, recurs, frequency, history } = failure;
  const { clients, scope } = inquiry;
  if (history) return shortenHistory({ ...failure, history }, inquiry);
  if (recurs === "flaky" && !frequency) return failure;

  const reproduce = inquiry.reproducer(start);
  let [best, cutShort] = [start, false];
  const shrinkBy = async (test: Reproduce): Promise<void> => {
    const budget = inquiry.budget.part(FOR_EACH_ATTEMPT);
    best = await reduce(start, test, { ...scope, budget });
    cutShort = budget.isSpent();
  };
  const recurrence = (counterexample: Counterexample): Promise<Recurrence | undefined> =>
    recurrenceOf({ counterexample, frequency }, reproduce, inquiry);

  async function shrinkAndConfirm(): Promise<Recurrence> {
    const asks = frequency ? Math.min(asksFor(frequency), ASKS.rate) : 1;
    await underShortTimeout(start, clients, () => shrinkBy(repeating(reproduce, "ever", { asks })));
    let confirmed = await recurrence(best);
    if (!frequency && (!confirmed || confirmed.frequency) && !inquiry.budget.isSpent()) {
      // The failure was steady and its shrunk case is not, so shrink again with a stricter test. If the router answers
      // the shrunk case at random, a candidate must now fail every time. If not, each candidate gets a fresh target.
      const strayed = await answersAtRandom(best.scenario, inquiry);
      await shrinkBy(strayed ? repeating(reproduce, "always") : onFreshTargets(reproduce, clients));
      confirmed = (await recurrence(best)) ?? confirmed;
    }
    return confirmed ?? (await recurrence(start)) ?? { counterexample: start, recurs: "flaky" };
  }
  const shrunk = await unlessStopped(shrinkAndConfirm());
  return shrunk ? { ...shrunk, cutShort } : { counterexample: best, recurs: "unconfirmed", cutShort: true };
}
