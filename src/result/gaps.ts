import { howToAdd } from "../contract/contract.js";
import { counted, number } from "../wording/numbers.js";
import { explorationGaps } from "./exploration-gaps.js";
import { logGaps } from "./log-gaps.js";
import { tooFewCompared } from "./moves.js";
import type { Gap, RunResult } from "./run.js";

/** The ways in which a run tested too little. They are read from its result, so merged shards and `report` agree. */
export function gapsOf(run: RunResult): Gap[] {
  const finders = isOneShard(run) ? OF_ANY_PART : [...OF_ANY_PART, ...OF_THE_WHOLE];
  return finders.flatMap((find) => find(run));
}

const OF_ANY_PART = [endedEarly, ofTheLog, explorationGaps];
/** These are not held against a single shard, since another shard may have tested what this one did not. */
const OF_THE_WHOLE = [
  mostlyUnplayable,
  mostlyUnanswered,
  mostlyUnjudged,
  nothingJudged,
  tooFewCompared,
  required,
  unjudgedCases,
  untestedPromises,
];

export function isOneShard({ shard }: RunResult): boolean {
  return shard !== undefined && shard.count > 1;
}

/** The cause and the mend, as sentences. */
export function gapInWords({ cause, mend }: Gap): string {
  return `Tested too little: ${cause}. ${mend}`;
}

function endedEarly({ partial }: RunResult): Gap[] {
  return partial === undefined ? [] : [{ cause: "the run ended early", mend: "Run it again, to its end." }];
}

/** A required rule that was never judged is reported by `required`. */
function ofTheLog(run: RunResult): Gap[] {
  return logGaps(
    run,
    (rule) => !run.required.includes(rule) || run.invariants.some(({ id, judged }) => id === rule && judged > 0),
  );
}

function mostlyUnplayable({ unplayable = {}, runs }: RunResult): Gap[] {
  const [reason, total] = commonest(unplayable);
  if (total <= runs / 2) return [];
  const cause = `the adapter could not play ${number(total)} of ${counted(runs, "scenario")}`;
  return [{ cause, mend: `Its commonest reason was "${reason}". Narrow the contract to what the adapter can play.` }];
}

/** If a router crashes on most scenarios, little was judged, so waiving the crash must not make the run pass. */
function mostlyUnanswered(run: RunResult): Gap[] {
  const failed = run.invariants.find(({ id }) => id === "well-formed")?.failed ?? 0;
  if (run.kind !== "check" || failed <= run.runs / 2 || isRed(run)) return [];
  const cause = `${number(failed)} of ${counted(run.runs, "scenario")} got no usable answer`;
  return [{ cause, mend: "Mend that, or narrow the contract so that such scenarios are not generated." }];
}

function mostlyUnjudged({ kind, outside_contract, reached, contract, cases }: RunResult): Gap[] {
  const [feature, outside] = commonest(outside_contract);
  const [[, ambiguous], [, judged]] = [commonest(reached.unjudged ?? {}), commonest(reached.situation ?? {})];
  // A saved case need only be judged on the invariant that it was saved under.
  const isHeld = kind === "check" || (kind === "replay" && cases.every(({ invariant }) => !invariant));
  if (!isHeld || outside + ambiguous <= judged) return [];
  const cause = `${number(outside + ambiguous)} of ${counted(outside + ambiguous + judged, "step")} could not be judged`;
  const mend =
    outside >= ambiguous
      ? `They go outside the contract. If the router promises ${feature}, ${howToAdd(feature, contract)}.`
      : "They have no one right answer, as with look-alike tags under `tags.lookalikes: free`. Give other steps, or a stricter contract.";
  return [{ cause, mend }];
}

function nothingJudged({ kind, runs, invariants, cases }: RunResult): Gap[] {
  if (kind === "diff") return runs > 0 ? [] : [{ cause: "no scenario was compared", mend: "Give it a scenario." }];
  const judged = invariants.filter((count) => count.judged > 0);
  // A saved crash is replayed only to see that the router now answers, so `well-formed` alone is enough there.
  const judgedItsOwn = kind === "replay" && cases.some((saved) => saved.invariant && saved.outcome !== "not-judged");
  if (judgedItsOwn || judged.some(({ id }) => id !== "well-formed")) return [];
  const cause = judged.length > 0 ? "nothing but well-formed was judged" : "nothing was judged";
  return [{ cause, mend: "Give it steps that the contract covers, and that some agent can take." }];
}

function required({ required, invariants }: RunResult): Gap[] {
  return required.flatMap((id) => {
    const count = invariants.find((one) => one.id === id);
    const mend = count ? `It needs ${count.unlock}.` : "Take it out of `require`.";
    return count?.judged ? [] : [{ cause: `${id} is required and never judged`, mend }];
  });
}

function unjudgedCases({ kind, cases }: RunResult): Gap[] {
  const count = kind === "replay" ? cases.filter(({ outcome }) => outcome === "not-judged").length : 0;
  const mend = "Replay with the contract, and the fields of a decision, that the case was found with.";
  return count > 0 ? [{ cause: `${counted(count, "saved case")} could not be judged`, mend }] : [];
}

/** Only a check of a router is held to these, since a log shows only the steps that happened to come. */
function untestedPromises(run: RunResult): Gap[] {
  const { kind, log, runs, invariants, promises = [] } = run;
  if (kind !== "check" || log) return [];
  const mend = "Check its expression and the values of the fields that it reads, or run more scenarios.";
  const rules = invariants.flatMap(({ id, judged, let_in, in_contract }) => {
    if (let_in === undefined || !in_contract || (judged > 0 && let_in > 0)) return [];
    const habit = judged === 0 ? "never shut an agent out" : "shut out every agent";
    return [{ id, cause: `the rule ${id} ${habit}`, mend }];
  });
  // An exhaustive run states its own bounds, which may be too small for a breaker to open, say.
  const due = promises.filter(({ id, due_after = 0 }) => (run.exhaustive ? id === "served" : runs >= due_after));
  // With an open defect, unseen promises are left out, as the defect may have hidden them. Rules are still listed,
  // since a mistyped rule may be what caused the defect.
  const unseen = isRed(run) ? [] : due.filter(({ seen }) => !seen);
  const isReported = (id: string): boolean =>
    run.required.includes(id) && !invariants.find((count) => count.id === id)?.judged;
  return [...rules, ...unseen].filter(({ id }) => !isReported(id)).map(({ cause, mend }) => ({ cause, mend }));
}

function isRed({ defects }: RunResult): boolean {
  return defects.some(({ waiver }) => !waiver);
}

/** The key with the highest count, and the sum of all the counts. */
function commonest(counts: Record<string, number>): [key: string, total: number] {
  const entries = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return [entries[0]?.[0] ?? "", entries.reduce((total, [, count]) => total + count, 0)];
}
