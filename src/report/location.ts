import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Defect, RunResult } from "../result/run.js";

const SOURCE_FILE = /\.(?:[cm]?[jt]s|py|go|rs|rb|java|kt|php|sh|jsonl)$/;

/**
 * The file that a code host should show a defect on: the router's source or the recording, if the target names one
 * inside the checkout, or else the defect's case. Relative to the checkout where it can be, with forward slashes.
 */
export function locationOf(defect: Defect, run: RunResult): string {
  const words = [run.target, ...run.target.split(/[\s"']+/)];
  const source = words.find((word) => SOURCE_FILE.test(word) && existsSync(word) && !isAbsolute(fromCheckout(word)));
  return fromCheckout(source ?? defect.case_file ?? "result.json");
}

function fromCheckout(path: string): string {
  const inside = relative(process.env.GITHUB_WORKSPACE || ".", path).split(sep);
  return inside[0] === ".." ? resolve(path) : inside.join("/");
}
