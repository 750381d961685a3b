import { existsSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Defect, RunResult } from "../result/run.js";

const SOURCE_FILE = /\.(?:[cm]?[jt]s|py|go|rs|rb|java|kt|php|sh|jsonl)$/;

interface Location {
  /** Relative to the checkout where it can be, with forward slashes. */
  file: string;
  line: number;
}

/**
 * Where a code host should show a defect. It can show only a file of the repository, so this is the first that the
 * checkout has of: the log, at the row; the router's source; the project's config; an input. Failing those, the case.
 */
export function locationOf({ occurrences, case_file }: Defect, run: RunResult): Location {
  const log = occurrences?.files?.[0] ?? run.log?.files?.[0] ?? run.target;
  if (run.log && isInCheckout(log)) return { file: fromCheckout(log), line: occurrences?.lines[0] ?? 1 };
  const sources = [run.target, ...run.target.split(/[\s"']+/)].filter((word) => SOURCE_FILE.test(word));
  const others = ["routecheck.yaml", "routecheck.yml", ...run.inputs.map(({ path }) => path)];
  return { file: fromCheckout([...sources, ...others].find(isInCheckout) ?? case_file ?? "result.json"), line: 1 };
}

/** A dead plan is shown on the fleet, or else on the first input that the checkout has. */
export function firstInCheckout(inputs: { path: string }[]): Location {
  return { file: fromCheckout(inputs.find(({ path }) => isInCheckout(path))?.path ?? "result.json"), line: 1 };
}

function isInCheckout(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && !isAbsolute(fromCheckout(path));
}

function fromCheckout(path: string): string {
  const inside = relative(process.env.GITHUB_WORKSPACE || ".", path).split(sep);
  return inside[0] === ".." ? resolve(path) : inside.join("/");
}
