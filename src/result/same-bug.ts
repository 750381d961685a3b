import { partOf } from "../features/index.js";
import { withDefaults } from "../scenario/defaults.js";
import { partsOf } from "../scenario/parts.js";
import { areApart, type Clues, share } from "./other-bug.js";
import type { Defect } from "./run.js";
import { bySeverity } from "./severity.js";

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
