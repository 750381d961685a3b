import { existsSync } from "node:fs";
import { Option } from "commander";
import { type LoadedCase, loadCases } from "../inputs/cases.js";
import type { Loaded } from "../inputs/loaded.js";

const DEFAULT_FOLDER = "routecheck-cases";

export function casesOption(): Option {
  return new Option("--cases <dir>", "the folder of saved cases and waivers in your repository").default(
    DEFAULT_FOLDER,
  );
}

/** The default folder need not exist. One that the user named must. */
export function savedCases(folder: string): Loaded<LoadedCase[]> {
  if (folder === DEFAULT_FOLDER && !existsSync(folder)) return { value: [], inputs: [], warnings: [] };
  return loadCases([folder]);
}
