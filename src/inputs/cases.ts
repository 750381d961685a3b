import { existsSync } from "node:fs";
import type { Fields } from "./declared/fields.js";
import { readText } from "./file.js";
import { type Listed, listFiles } from "./folder.js";
import { joined, type Loaded } from "./loaded.js";
import { type GivenScenario, readScenario } from "./scenario.js";
import { parseDocument } from "./syntax/documents.js";
import { has } from "./syntax/source.js";
import { remark } from "./wording.js";

export interface LoadedCase extends GivenScenario {
  file: string;
}

/** Reads case and scenario files, and folders of them. A folder may hold none: that is a warning, and no case. */
export function loadCases(paths: string[], fields?: Fields): Loaded<LoadedCase[]> {
  const parts = listFiles(paths).map((file) => loadCase(file, fields));
  const cases = parts.flatMap(({ value }) => value);
  const loaded = joined(cases, parts);
  if (cases.length === 0) loaded.warnings.push(...paths.map((path) => remark(path, undefined, "this holds no case.")));
  return loaded;
}

/** Where a project keeps its cases and waivers. */
export const CASES_FOLDER = "routecheck-cases";

/** The default folder need not exist. One that the user named must. */
export function savedCases(folder: string): Loaded<LoadedCase[]> {
  if (folder === CASES_FOLDER && !existsSync(folder)) return { value: [], inputs: [], warnings: [] };
  return loadCases([folder]);
}

function loadCase({ path, folder }: Listed, fields?: Fields): Loaded<LoadedCase[]> {
  if (folder !== undefined && !/\.(json|ya?ml)$/i.test(path)) return { value: [], inputs: [], warnings: [] };
  const file = readText(path);
  const source = parseDocument(file, " To judge a recording, use check --recording.");
  // The output folder holds a result beside its cases. Anything else may be a damaged case, and must not be skipped.
  if (folder !== undefined && has(source.value, "inputs") && !has(source.value, "scenario", "invariant")) {
    return {
      value: [],
      inputs: [],
      warnings: [remark(path, undefined, "passed over, as it is a result, not a case.")],
    };
  }
  const warnings: string[] = [];
  return { value: [{ file: path, ...readScenario(source, warnings, {}, fields) }], inputs: [file.hash], warnings };
}
