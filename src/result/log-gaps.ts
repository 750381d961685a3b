import { counted, number } from "../wording/numbers.js";
import type { Unreadable } from "./log.js";
import type { Gap, RunResult } from "./run.js";

/** Why finding no breach in a log would not show that there was none. A rule for which `matters` is false is left out. */
export function logGaps({ log, runs }: Pick<RunResult, "log" | "runs">, matters = (_rule: string) => true): Gap[] {
  if (!log) return [];
  const { unreadable, filter, gaps = [], unjudged } = log;
  const { refusals = 0, unknown_agent_rows: strangers = 0, invariants = [], undecided = [] } = unjudged ?? {};
  const found = [...gaps];
  const add = (cause: string, mend: string): number => found.push({ cause, mend });
  const lost = linesLost(unreadable);
  if (lost > 0) add(`${countedUnreadable(lost, unreadable)} could not be read`, "Mend or remove each one.");
  if (filter?.left_out && runs === 0) add("the filter left no decision to judge", `Check it: ${filter.where}`);
  if (refusals + strangers > runs / 2) {
    const share = `${number(refusals + strangers)} of ${counted(runs, "row")}`;
    if (refusals > strangers) {
      const mend =
        "If they were refused, leave them out with --where 'agent != null'. If not, say where it is with --map agent=PATH.";
      add(`${share} could not be judged, mostly for naming no agent`, mend);
    } else {
      const mend = "Add those agents to the fleet, or leave their rows out with --where.";
      add(`${share} could not be judged, mostly for naming an agent that the fleet lacks`, mend);
    }
  }
  for (const { id, needs, is_rule } of invariants) {
    const mend = `It needs ${needs}. To judge the log without it, add \`skip: [${id}]\` to the contract.`;
    if (is_rule && matters(id)) add(`the rule ${id} was never judged`, mend);
  }
  for (const { id, rows, first } of undecided) {
    if (matters(id)) add(`the rule ${id} was not judged on ${counted(rows, "row")}`, `The first is ${first}`);
  }
  return found;
}

/** What has no line's number is a file, or the rest of one. */
export function countedUnreadable(count: number, { first }: Unreadable): string {
  const files = first.filter(({ line }) => line === undefined).length;
  const parts = [files > 0 && counted(files, "file"), count > files && counted(count - files, "line")];
  return parts.filter(Boolean).join(" and ");
}

/** The unreadable lines that may hide a defect. A last line that is still being written does not. */
export function linesLost({ count, last_cut_off }: Unreadable): number {
  return count - (last_cut_off ? 1 : 0);
}
