import { basename } from "node:path";
import type { RunResult } from "../../src/result/run.js";

/** How a run differs from the known findings. `check` itself lets a stale waiver pass, and asks for no confirmation. */
export function surprisesIn({ defects, cases }: Pick<RunResult, "defects" | "cases">, scripts: string[]): string[] {
  const waived = cases.filter(({ waiver }) => waiver);
  // A long case is left out of its waiver, and then only the run can show the defect.
  const isShownByRun = (id: string, outcome: string): boolean =>
    outcome === "not-judged" && defects.some((defect) => defect.id === id);
  return [
    ...defects.filter(({ waiver }) => !waiver).map(({ id }) => `${id} is new.`),
    ...waived
      .filter(({ id = "", defects: shown, outcome }) => !shown.includes(id) && !isShownByRun(id, outcome))
      .map(({ id }) => `${id} no longer reproduces.`),
    ...waived
      .filter(({ waiver }) => !scripts.some((script) => waiver?.reason.includes(`confirm/${basename(script)}`)))
      .map(({ id }) => `The waiver of ${id} names no script in confirm/.`),
  ];
}
