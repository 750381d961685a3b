import { shareAmong } from "../budget.js";
import { unlessStopped } from "../client.js";
import { isOutage } from "../counterexample.js";
import type { FirstSeen } from "../tally.js";
import { traceHistory } from "./history.js";
import type { Inquiry } from "./inquiry.js";
import { type Recurrence, recurrenceOf, underShortTimeout } from "./recurrence.js";
import { inOneProcess } from "./same-process.js";

/** A failure on its way from the search to the report. */
export interface Confirmed extends Recurrence {
  /** Where the search first saw it. A leak has one entry for each id that it was seen under. */
  firstSeen: [FirstSeen, ...FirstSeen[]];
}

const FOR_EACH_FAILURE = { ms: 30_000, calls: 200_000 };

/** Stage 2: asks a fresh target for each failure again, to learn whether it comes always, by chance or after others. */
export async function confirmAll(failures: FirstSeen[], inquiry: Inquiry): Promise<Confirmed[]> {
  const all: Confirmed[] = [];
  for (const [done, first] of failures.entries()) {
    const budget = inquiry.budget.part({ ...FOR_EACH_FAILURE, share: shareAmong(failures.length - done) });
    const leak = all.find(isLeak);
    const recurrence = budget.isSpent()
      ? undefined
      : await unlessStopped(confirmOne(first, { ...inquiry, budget }, leak));
    if (leak && recurrence === leak) leak.firstSeen.push(first);
    else all.push({ counterexample: first.counterexample, recurs: "unconfirmed", ...recurrence, firstSeen: [first] });
  }
  return all;
}

/** A wrong answer that needs earlier requests is reported as a leak of state. A crash or a hang keeps its own name. */
export function isLeak({ recurs, counterexample }: Recurrence): boolean {
  return recurs === "after-history" && !isOutage(counterexample);
}

async function confirmOne(first: FirstSeen, inquiry: Inquiry, knownLeak?: Recurrence): Promise<Recurrence> {
  const failure = { ...first, ...(await inOneProcess(first.counterexample, inquiry)) };
  const { counterexample } = failure;
  // During the search, a crash's log was mixed with other requests' lines. It is blanked, so that any crash matches.
  const reproduce = inquiry.reproducer({ ...counterexample, seen: "", log: [] });
  const alone = await underShortTimeout(counterexample, inquiry.clients, () =>
    recurrenceOf(failure, reproduce, inquiry),
  );
  if (alone) return alone;
  // One leak of state causes many kinds of wrong answer. Once it has been traced, later ones are counted with it.
  if (knownLeak && !isOutage(counterexample)) return knownLeak;
  return (await traceHistory(first, inquiry)) ?? { counterexample, recurs: "flaky" };
}
