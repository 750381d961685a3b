import { groupBy } from "../explain/group.js";
import { partOf } from "../features/index.js";
import type { Defect, RunResult, Suggestion } from "./run.js";
import { byBug } from "./same-bug.js";
import { bySeverity } from "./severity.js";

/** One bug, and the defects that it causes. */
export interface Problem {
  /** The `problem` of each of its defects. */
  name: string;
  /** The defect to show in full: one that is new since its waiver, or else the most telling one that is open. */
  lead: Defect;
  /** The lead first. */
  defects: Defect[];
  /** Only an `open` one fails the run. */
  status: "open" | "waived" | "tie";
}

/**
 * A run's problems: those with a failure that is new since its waiver, the other open ones, the waived, and a diff's
 * ties.
 */
export function problemsOf({ defects, ties = [] }: Pick<RunResult, "defects" | "ties">): Problem[] {
  const own = byName(defects).sort((a, b) => urgency(b.lead) - urgency(a.lead));
  return [...own, ...byName(ties).map((problem): Problem => ({ ...problem, status: "tie" }))];
}

const urgency = ({ waiver, new_since }: Defect): number => (new_since ? 2 : waiver ? 0 : 1);

function byName(defects: Defect[]): Problem[] {
  return [...groupBy(withProblems(defects), ({ problem }) => problem as string)].map(([name, own]) => {
    const [lead] = own.sort((a, b) => urgency(b) - urgency(a));
    return { name, lead, defects: own, status: lead.waiver ? "waived" : "open" };
  });
}

/** Stored defects, each with its `problem`. The first release stored none, so there they are worked out now. */
export function withProblems(defects: Defect[]): Defect[] {
  return defects.every(({ problem }) => problem) ? defects : inProblems(defects);
}

/** Gives each defect its `problem`, and puts them in the order of the report. */
export function inProblems(defects: Defect[]): Defect[] {
  const taken = new Set<string>();
  const groups = byBug(defects).map(mostTellingFirst).sort(byWeight);
  return groups.flatMap((group) => {
    const { invariant, symptom, situation } = group[0] as Defect;
    const name = `${invariant}.${symptom}`;
    // A name has two parts, where an id has three, so that `waive` can tell which it was given.
    const problem = taken.has(name) ? `${name}-${situation}` : name;
    taken.add(name);
    const [suggestion] = inAll(group.map(({ lawful_with }) => lawful_with));
    return group.map(({ id, problem: _, suggestion: __, ...defect }) => ({
      id,
      problem,
      ...defect,
      ...(suggestion && { suggestion }),
    }));
  });
}

/** The options that are in every list. */
export function inAll(lists: (Suggestion[] | undefined)[]): Suggestion[] {
  return (lists[0] ?? []).filter(({ line }) => lists.every((list) => list?.some((other) => other.line === line)));
}

const failuresIn = (defects: Defect[]): number => defects.reduce((sum, { count }) => sum + count, 0);

/** The first defect names the problem. It has the invariant that is broken most often, and the worst symptom. */
function mostTellingFirst(group: Defect[]): Defect[] {
  const share = ({ invariant }: Defect): number => failuresIn(group.filter((other) => other.invariant === invariant));
  return group.toSorted((a, b) => share(b) - share(a) || bySeverity(a, b));
}

/** Orders problems by severity. Of two that spoil the same part of a decision, such as the choice, the commoner is first. */
function byWeight(a: Defect[], b: Defect[]): number {
  const [first, second] = [a[0], b[0]] as [Defect, Defect];
  const commoner = partOf(first.symptom) === partOf(second.symptom) ? failuresIn(b) - failuresIn(a) : 0;
  return commoner || bySeverity(first, second);
}
