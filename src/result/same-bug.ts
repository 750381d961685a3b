import { invariants, partOf } from "../features/index.js";
import { PLAIN_IDS as PLAIN_WORDS } from "../generate/handoffs/ids.js";
import { PLAIN_IDS as PLAIN_LETTERS } from "../generate/values.js";
import { withDefaults } from "../scenario/defaults.js";
import { AGENT_IDS, partsOf, SPELLING } from "../scenario/parts.js";
import type { Defect, Evidence } from "./run.js";
import { bySeverity } from "./severity.js";

/** Failures, below which a count says little. */
const COMMON = 10;

type Clues = Defect & Evidence;

/** Whether defect `a` is another way in which the bug behind `b` shows. */
type Rule = (a: Clues, b: Clues) => boolean;

/**
 * Sorts defects into those that one bug causes. In doubt it keeps them apart: one bug shown twice costs a minute, while
 * two bugs under one waiver ship one of them.
 *
 * Each defect joins at most one other, by the first rule that finds one. Two bugs can share an id, and if that id could
 * join both of them, it would make them one problem.
 */
export function byBug(defects: Defect[]): Defect[][] {
  const all = defects.toSorted((a, b) => b.count - a.count || bySeverity(a, b)).map(withClues);
  const groups = new Map(all.map((defect) => [defect, [defect]]));
  const unjoined = new Set(all);
  for (const rule of [needsTheSame, shrinksTo, failsAlike, bothByChance]) {
    for (const a of unjoined) {
      const b = all.find((other) => groups.get(other) !== groups.get(a) && rule(a, other) && !areApart(a, other));
      if (!b) continue;
      const joined = [a, b].flatMap((defect) => groups.get(defect) ?? []);
      for (const member of joined) groups.set(member, joined);
      unjoined.delete(a);
    }
  }
  return [...new Set(groups.values())].map((group) => defects.filter(({ id }) => group.some((one) => one.id === id)));
}

/** Where there is no evidence, as in the first release's results, a shrunk case is taken to need every part that it has. */
function withClues(defect: Defect): Clues {
  const parts = !defect.evidence && defect.recurs === "always" ? partsOf(withDefaults(defect.scenario)) : [];
  return { ...defect, ...(defect.evidence ?? { has: parts, needs: parts, shrinks_to: [] }) };
}

const within = (some: string[], all: string[]): boolean => some.every((part) => all.includes(part));
const share = (some: string[], others: string[]): boolean => some.some((part) => others.includes(part));

/**
 * `b` is commoner, and `a` needs every part of a scenario that `b` needs. Slots alone do not count: most pool bugs need
 * them.
 */
const needsTheSame: Rule = (a, b) =>
  b.count >= a.count && b.needs.some((part) => part !== "agents.slots") && within(b.needs, a.needs) && mayFollow(a, b);

/**
 * A crash is not a side effect of a wrong decision, nor the reverse, and nor is a request that a model's API refuses. Nor
 * does a wrong boot lead to a wrong decision.
 */
function mayFollow(a: Clues, b: Clues): boolean {
  const [effect, cause] = [partOf(a.symptom), partOf(b.symptom)];
  return (
    effect === cause || (cause !== "boot" && ![effect, cause].some((part) => part === "answer" || part === "request"))
  );
}

/** The case of `a`, made simpler, fails as `b`. In a log, which cannot be asked again, the two strike the same rows. */
const shrinksTo: Rule = (a, b) => {
  if (a.occurs_with?.includes(b.id)) return true;
  // Any case can be made simpler by taking its tags away, so a bug with untagged steps would draw in all the others.
  const onlyLostItsTags =
    b.situation === "untagged" && a.symptom !== b.symptom && a.situation !== b.situation && !share(a.has, b.has);
  return a.shrinks_to.includes(b.id) && partOf(a.symptom) === partOf(b.symptom) && !onlyLostItsTags;
};

/** The two break one promise or choose wrongly in one way, and the case of `a` has all that the case of `b` has. */
const failsAlike: Rule = (a, b) => {
  const part = partOf(a.symptom);
  // Each way of giving no answer, and each way in which two routers differ, has its own cause.
  if (part === "answer" || part === undefined)
    return a.invariant === b.invariant && a.symptom === b.symptom && within(b.has, a.has);
  return (a.invariant === b.invariant || (part === "choice" && a.symptom === b.symptom)) && within(b.has, a.has);
};

/** A router that picks among too many agents at random breaks whichever promise its pick happens to hit. */
const bothByChance: Rule = (a, b) =>
  [a, b].every(({ frequency, symptom }) => frequency !== undefined && partOf(symptom) === "gate");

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

/** Its invariant is about refusals, though it may have shown as a wrong winner. */
const leavesAgentsOut = ({ invariant }: Clues): boolean =>
  invariants.some(({ id, part }) => id === invariant && part === "refusal");

const optionsOf = ({ lawful_with = [] }: Clues): string[] => lawful_with.map(({ line }) => line);

/** Whether two defects must stay in different problems, even if a rule would join them. */
function areApart(a: Clues, b: Clues): boolean {
  if (a.transcript && a.symptom !== b.symptom && !a.shrinks_to.includes(b.id) && !b.shrinks_to.includes(a.id)) {
    // Each limit of a model's API is kept in its own place. So is each kind of awkward id, such as twins and stop words.
    if (partOf(a.symptom) === "request") return true;
    if ([a, b].some(({ needs }) => needs.includes(AGENT_IDS))) return !share(awkwardIdsIn(a), awkwardIdsIn(b));
  }
  // A pool whose contract lacks two keys is told of both, and a problem names only an option that covers all of it.
  if (a.scenario.events && a.lawful_with && b.lawful_with && !share(optionsOf(a), optionsOf(b))) return true;
  // Two of the user's own rules are broken by two bugs, unless both failures need the same thing, such as a pin.
  if (isOwnRule(a) && isOwnRule(b) && a.invariant !== b.invariant) return !share(a.needs, b.needs);
  // One wrong winner comes of the filter, and the other of the ranking.
  if ([a, b].every(({ symptom }) => symptom === "wrong-winner") && leavesAgentsOut(a) !== leavesAgentsOut(b))
    return true;
  if (a.invariant !== b.invariant) {
    // Were `a` a side effect of `b`, it would not go away with a name or a part that `b` does not care about.
    if (needsAnOddName(a) && !needsAnOddName(b)) return true;
    if (a.count >= COMMON && a.cured_by?.length && !share(a.needs, b.needs)) return true;
  }
  // A side effect of a bug is much rarer than the bug. A common defect with needs of its own is another bug.
  const areCommon = Math.min(a.count, b.count) >= COMMON && 2 * a.count >= b.count;
  if (areCommon && a.needs.length + b.needs.length > 0 && !share(a.needs, b.needs)) return true;
  // A pool handles each kind of event in its own place: a refusal after `leave` is not a wait after `leave` and `join`.
  return a.symptom !== b.symptom && eventsIn(a) !== eventsIn(b);
}
