import { Option } from "commander";
import { CASES_FOLDER } from "../inputs/cases.js";

export { savedCases } from "../inputs/cases.js";

export function casesOption(): Option {
  return new Option("--cases <dir>", "the folder of saved cases and waivers in your repository").default(CASES_FOLDER);
}
