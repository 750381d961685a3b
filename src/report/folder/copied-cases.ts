import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../inputs/file.js";
import type { RunResult } from "../../result/run.js";
import { caseOf, caseText } from "../case-file.js";
import { addToManifest, hashOf } from "./own-files.js";

/** In a folder that lost its manifest, a case is ours if the result beside it would write that very text. */
export function adoptCopiedCases(folder: string): void {
  for (const [name, text, writer] of casesOfResult(join(folder, "result.json"))) {
    const hash = sha256([text]);
    if (/^cases\/\w[\w.-]*$/.test(name) && hashOf(join(folder, name)) === hash)
      addToManifest(folder, { name, hash, writer });
  }
}

function casesOfResult(path: string): [name: string, text: string, writer: string][] {
  try {
    const { defects, contract, kind }: RunResult = JSON.parse(readFileSync(path, "utf8"));
    return defects.map((defect) => [`cases/${defect.id}.yaml`, caseText(caseOf(defect, contract)), kind]);
  } catch {
    // An audit has no cases, and a copy that was cut short vouches for none.
    return [];
  }
}
