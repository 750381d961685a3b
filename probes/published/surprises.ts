import { basename } from "node:path";
import type { RunResult } from "../../src/result/run.js";

/** What a router means to do, and a contract cannot say, is waived with the place that documents it. It needs no script. */
const BY_DESIGN = /^By design: .+ See \S+/;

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
      .filter(({ waiver }) => !BY_DESIGN.test(waiver?.reason ?? ""))
      .filter(({ waiver }) => !scripts.some((script) => waiver?.reason.includes(`confirm/${basename(script)}`)))
      .map(({ id }) => `The waiver of ${id} names no script in confirm/.`),
  ];
}
