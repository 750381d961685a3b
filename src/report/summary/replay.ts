import type { Defect, RunResult } from "../../result/run.js";
import { shellCommand } from "../text.js";

/** Starts a project's own copy, and never fetches a package of that name. */
export const INSTALLED = ["npx", "--no-install", "routecheck"];

/** Where a printed command writes. */
export const REPLAY_OUT = "reports/replay";

/** The parts of a run that say how to show one of its defects again. */
export type Replayable = Pick<RunResult, "kind" | "contract" | "target_flags" | "against_flags" | "strict" | "live">;

/** The arguments that show a defect again from its case in `file`. */
export function replayArguments(defect: Defect, run: Replayable, file: string): string[] {
  // A case from a diff against a log says where its step went, so it needs no second router.
  const needsBoth = run.kind === "diff" && !defect.expect;
  // Without --strict, a move between two lawful agents could pass as a tie.
  const isStrict = needsBoth && (run.strict || defect.situation === "moved");
  const command = needsBoth ? "diff" : run.live?.needs_probe.includes(defect.id) ? "probe" : "replay";
  return [
    command,
    file.replace(/^-/, "./-"),
    ...run.target_flags,
    ...(run.against_flags ?? []),
    ...(isStrict ? ["--strict"] : []),
  ];
}

/** A command that judges a defect's recorded decisions again, as a recording of one row. `launcher` starts routecheck. */
export function rowCommand({ scenario, decisions, contract: own }: Defect, run: Replayable, launcher: string): string {
  const written = own ?? run.contract;
  const contract = typeof written === "string" ? written : JSON.stringify(written);
  const row = shellCommand(["printf", "%s\\n", JSON.stringify({ scenario, decisions })]);
  return `${row} | ${launcher} ${shellCommand(["check", "--recording", "-", "--contract", contract, "--out", REPLAY_OUT])}`;
}
