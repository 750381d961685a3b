import type { Case } from "../../contract/case.js";
import type { CaseOutcome, Defect } from "../../result/run.js";
import type { Waiver } from "../../scenario/case.js";
import { byBytes } from "../../scenario/order.js";
import { type Covers, hasPassed } from "../../scenario/waiver.js";
import { unlessUnevaluable } from "../../shrink/shrink.js";
import { firstFew } from "../../wording/names.js";
import { confirm } from "../2-confirm/confirm.js";
import { unlessStopped } from "../client.js";
import { examine } from "../examine.js";
import type { Replayed, SavedScenario } from "../saved-case.js";
import { type Compared, comparer, type Run } from "./compare.js";
import {
  atOtherHandoffs,
  firstConfirmed,
  isTooCommon,
  newlyFailing,
  rearranged,
  underNewIds,
  withoutItsCause,
} from "./new-failures.js";
import { coversOf, isItsDefect, withStatus } from "./waivers.js";

/** A waiver's file, and what this run saw of it. */
interface Kept extends SavedScenario {
  saved: Case;
  waiver: Waiver;
  covers: Covers;
  /** What became of its own case. */
  outcome: CaseOutcome;
  /** The ids that it names, and any that a later version gives its case. */
  ids: string[];
  compared?: Compared[];
}

interface Waived {
  defects: Defect[];
  cases: CaseOutcome[];
  warnings: string[];
  /** Why the run cannot pass: a failure may be new, and there was no time to find out. */
  undecided?: string;
}

/** Stage 6: marks the defects that a waiver covers, and says of each waiver whether it is still needed. */
export async function applyWaivers(defects: Defect[], replayed: Replayed[], run: Run): Promise<Waived> {
  const compare = comparer(run);
  const cases: CaseOutcome[] = [];
  const active: Kept[] = [];
  for (const { file, scenario, saved, outcome } of replayed) {
    // A log's waiver is for its rows alone.
    if (!saved?.waiver || saved.covers?.rows) {
      cases.push(outcome);
      continue;
    }
    const covers = coversOf(saved);
    const ids = [...Object.keys(covers.ids), ...outcome.defects.filter((id) => isItsDefect(id, saved))];
    const kept = { file, scenario, saved, waiver: saved.waiver, covers, outcome, ids, compared: await compare(saved) };
    const waiver = withStatus(saved.waiver, (await unlessStopped(isFixed(kept, defects, run))) ?? false);
    cases.push({ ...outcome, waiver });
    if (waiver.status === "active") active.push(kept);
  }

  const judged = new Map<string, Defect>();
  let undecided: string | undefined;
  for (const kept of active.sort((a, b) => byBytes(b.covers.made, a.covers.made))) {
    const isNamedElsewhere = (id: string): boolean =>
      !kept.ids.includes(id) && active.some(({ ids }) => ids.includes(id));
    const left = defects.filter(({ id }) => !judged.has(id) && !isNamedElsewhere(id));
    const { ours, isInDoubt } = await applyOne(kept, left, active, run);
    for (const defect of ours) judged.set(defect.id, defect);
    if (isInDoubt) undecided = `The time ran out before a failure could be told from the one that ${kept.file} waives.`;
  }
  const outdated = active.filter(({ saved, compared }) => !compared || !saved.covers).map(({ file }) => file);
  const advice = `Run waive again for ${firstFew(outdated, 3)}, made with another version, contract or inputs.`;
  return {
    defects: defects.map((defect) => judged.get(defect.id) ?? defect),
    cases,
    undecided,
    warnings: outdated.length > 0 ? [`${advice} Its scenarios can then be compared one by one.`] : [],
  };
}

/** A bug is fixed once nothing shows it: not the waiver's case, in any arrangement, nor a scenario that it struck before. */
async function isFixed(
  { saved, scenario, outcome, ids, compared, covers }: Kept,
  defects: Defect[],
  run: Run,
): Promise<boolean> {
  const isOurs = (id: string): boolean => ids.includes(id);
  if (outcome.defects.some(isOurs)) return false;
  if (compared?.some(({ before, now }) => !hasPassed(before) && now.ids.some(isOurs))) return false;
  // One replay that passes does not show that a defect has gone, if nothing could bring it back on demand.
  if (defects.some(({ id, recurs }) => isOurs(id) && (recurs === "flaky" || recurs === "after-history"))) return false;
  if (outcome.outcome === "not-judged" || outcome.defects.some((id) => id.startsWith("well-formed."))) {
    const wasAllCompared = saved.covers !== undefined && compared?.length === covers.runs;
    return wasAllCompared && !defects.some(({ id }) => isOurs(id));
  }
  const failsRearranged = async (turn: number): Promise<boolean | undefined> => {
    const examination = examine(rearranged(scenario, turn, run), run.clients[0].ask, run.contract);
    return (await unlessUnevaluable(examination))?.counterexamples.some(({ id }) => isOurs(id));
  };
  return !(await confirm(failsRearranged, "ever", { budget: run.budget })).shown;
}

/** Gives the defects that this waiver covers, marked as waived. One that now has a new failure shows that, and stays open. */
async function applyOne(
  kept: Kept,
  defects: Defect[],
  active: Kept[],
  run: Run,
): Promise<{ ours: Defect[]; isInDoubt: boolean }> {
  const { file, waiver, covers, compared = [] } = kept;
  const named = defects.filter(({ id }) => kept.ids.includes(id));
  // More scenarios, or others, show the same bug under further ids that the waived run was too short to meet.
  const further = defects.filter(
    ({ id, problem, count }) =>
      !kept.ids.includes(id) &&
      !covers.not?.includes(id) &&
      named.some((defect) => defect.problem === problem) &&
      !isTooCommon(count, run.runs, covers),
  );
  const ours = [...named, ...further];
  const idsOf = (some: Defect[]): string[] => some.map(({ id }) => id);
  // A scenario that now also shows an open defect, or one waived from another run, may fail for that reason. Only these
  // ids count.
  const ofSameRun = active.flatMap((other) => (other.compared === kept.compared ? other.ids : []));
  const suspects = [
    ...atOtherHandoffs(covers, run),
    ...withoutItsCause(covers, run),
    ...newlyFailing(compared, [...ofSameRun, ...idsOf(further)]),
    ...underNewIds(kept.saved.covers ? compared : [], idsOf(further)),
  ].filter(({ id }) => idsOf(ours).includes(id));
  const confirmed = await unlessStopped(firstConfirmed(suspects, covers, run));
  // With no time left to ask again, a suspect that is too common for luck still counts as new, but gets no case of its own.
  const fresh = confirmed ?? (run.budget.isSpent() ? suspects.find(({ isSure }) => isSure) : undefined);
  const judged = ours.map((defect) => {
    if (defect.id !== fresh?.id) return { ...defect, waiver };
    const { id, problem, count, steps, first_seen, evidence } = defect;
    const shown = confirmed ? { ...confirmed.defect, id, problem, count, steps, first_seen, evidence } : defect;
    return { ...shown, new_since: { waiver: file, why: fresh.why } };
  });
  return { ours: judged, isInDoubt: !fresh && suspects.length > 0 && run.budget.isSpent() };
}
