import { invariants, partOf } from "../features/index.js";
import { PLAIN_IDS as PLAIN_WORDS } from "../generate/handoffs/ids.js";
import { PLAIN_IDS as PLAIN_LETTERS } from "../generate/values.js";
import { AGENT_IDS, SPELLING } from "../scenario/parts.js";
import type { Defect, Evidence } from "./run.js";

/** Failures, below which a count says little. */
const COMMON = 10;

export type Clues = Defect & Evidence;

export const share = (some: string[], others: string[]): boolean => some.some((part) => others.includes(part));

/** Whether two defects must stay in different problems, even if a rule of same-bug.ts would join `a` to `b`. */
export function areApart(a: Clues, b: Clues): boolean {
  if (a.transcript && a.symptom !== b.symptom && !a.shrinks_to.includes(b.id) && !b.shrinks_to.includes(a.id)) {
    // Each limit of a model's API is kept in its own place. So is each kind of awkward id, such as twins and stop words.
    if (partOf(a.symptom) === "request") return true;
    if ([a, b].some(({ needs }) => needs.includes(AGENT_IDS))) return !share(awkwardIdsIn(a), awkwardIdsIn(b));
  }
  // A pool whose contract lacks two keys is told of both, and a problem names only an option that covers all of it.
  if (a.scenario.events && a.lawful_with && b.lawful_with && !share(optionsOf(a), optionsOf(b))) return true;
  // Two of the user's own rules are broken by two bugs, unless both failures need the same thing, such as a pin.
  if (isOwnRule(a) && isOwnRule(b) && a.invariant !== b.invariant) return !share(a.needs, b.needs);
  if (areFilterAndRanking(a, b)) return true;
  if (!share(a.needs, b.needs) && (hasItsOwnCure(a, b) || isTooCommonForASideEffect(a, b))) return true;
  // A pool handles each kind of event in its own place: a refusal after `leave` is not a wait after `leave` and `join`.
  return a.symptom !== b.symptom && eventsIn(a) !== eventsIn(b);
}

/**
 * One wrong winner was put down to a filter that is too strict, and the other to the ranking. A few of the filter's failures
 * escape that test, so a rare one that shrinks to it is taken to be among them.
 */
function areFilterAndRanking(a: Clues, b: Clues): boolean {
  const isFilter = ({ invariant }: Clues): boolean =>
    invariants.some(({ id, part }) => id === invariant && part === "refusal");
  const escaped = isFilter(b) && a.count < COMMON && a.shrinks_to.includes(b.id);
  return [a, b].every(({ symptom }) => symptom === "wrong-winner") && isFilter(a) !== isFilter(b) && !escaped;
}

/** Were `a` a side effect of `b`, it would not go away with a name or a part that `b` does not care about. */
function hasItsOwnCure(a: Clues, b: Clues): boolean {
  if (a.invariant === b.invariant) return false;
  return (needsAnOddName(a) && !needsAnOddName(b)) || (a.count >= COMMON && Boolean(a.cured_by?.length));
}

/** A side effect of a bug is much rarer than the bug, so a common defect with needs of its own is another bug. */
function isTooCommonForASideEffect(a: Clues, b: Clues): boolean {
  const areCommon = Math.min(a.count, b.count) >= COMMON && 2 * a.count >= b.count;
  // If a pinned step is refused, and so is the same step without its pin, the pin only gave the defect its name.
  const failsWithoutThem =
    partOf(a.symptom) === partOf(b.symptom) && a.shrinks_to.includes(b.id) && a.cured_by?.length === 0;
  return areCommon && [...a.needs, ...b.needs].some((part) => part !== SPELLING) && !failsWithoutThem;
}

const isOwnRule = ({ invariant, symptom }: Clues): boolean =>
  partOf(symptom) !== undefined && !invariants.some(({ id }) => id === invariant);

const eventsIn = ({ needs }: Clues): string =>
  needs
    .filter((part) => part.startsWith("events."))
    .sort()
    .join();

const awkwardIdsIn = ({ scenario: { agents = [] } }: Clues): string[] =>
  agents.map(({ id }) => id).filter((id) => !PLAIN_WORDS.includes(id) && !PLAIN_LETTERS.includes(id));

/** Its case passes once a tag such as `Code Review`, or an id such as `constructor`, is written plainly. */
const needsAnOddName = (defect: Clues): boolean =>
  defect.needs.includes(SPELLING) || (defect.needs.includes(AGENT_IDS) && awkwardIdsIn(defect).length > 0);

const optionsOf = ({ lawful_with = [] }: Clues): string[] => lawful_with.map(({ line }) => line);
