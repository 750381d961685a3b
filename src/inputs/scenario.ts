import { statSync } from "node:fs";
import type { Case } from "../contract/case.js";
import type { Contract } from "../contract/contract.js";
import { withDefaults } from "../scenario/defaults.js";
import { arrivals, registrations } from "../scenario/events.js";
import type { Scenario } from "../scenario/types.js";
import { AgentIds } from "./declared/agent-ids.js";
import { readText } from "./file.js";
import type { Loaded } from "./loaded.js";
import type { Fields } from "./own-fields.js";
import { isAsSent, readWritten, type Written } from "./own-formats.js";
import { isPlannerOutput, readPlan } from "./plan.js";
import { parseDocument } from "./syntax/documents.js";
import { has, refuseAt, type Source } from "./syntax/source.js";
import { refuse, remark } from "./wording.js";

export interface GivenScenario {
  scenario: Scenario;
  /** The case, if the file was one. */
  saved?: Case;
  /** The case's own. */
  contract?: Contract;
}

/** The parts that the caller will replace, which the file therefore need not have. */
interface Replaced {
  agents?: unknown;
  steps?: unknown;
}

/** Reads a scenario, a case, or one row of a recording. */
export function loadScenario(path: string, replaced: Replaced = {}, fields?: Fields): Loaded<GivenScenario> {
  if (/\.(csv|tsv|md|py)$/i.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(path, undefined, "a scenario is one YAML or JSON file. If this is a fleet, give it with --fleet.");
  }
  const file = readText(path);
  const source = parseDocument(file, " Save the one that you mean in a file of its own.");
  const warnings: string[] = [];
  return { value: readScenario(source, warnings, replaced, fields), inputs: [file.hash], warnings };
}

export function readScenario(
  source: Source,
  warnings: string[],
  replaced: Replaced = {},
  fields?: Fields,
): GivenScenario {
  const { scenario, saved, contract }: Written = isPlannerOutput(source)
    ? { scenario: { steps: readPlan(source, warnings, fields) } }
    : readWritten(source, fields);
  // A target can crash on a request with no steps, so that is a case. Nothing else can be judged without one.
  if (!scenario.steps?.length && !replaced.steps && saved?.invariant !== "well-formed") {
    const advice = scenario.agents ? " If it is a fleet, give it with --fleet, and the steps with --plan." : "";
    refuseAt(source, [], `this has no steps, so there is nothing to route.${advice}`);
  }
  if (!saved && scenario.events?.every((event) => arrivals(event).length === 0)) {
    refuseAt(source, ["events"], "no event submits a step, so there is nothing to route.");
  }
  if (!scenario.agents && !scenario.events && !replaced.agents && !saved) {
    warnings.push(remark(source.file, undefined, "this has no agents, so no step can be given to one."));
  }
  const filled = withDefaults(scenario);
  // The ids in the steps are those of this fleet only if the caller keeps it. A row of a recording is what really happened.
  if (!replaced.agents && !isAsSent(source) && !has(source.value, "decisions")) {
    const ids = new AgentIds(registrations(filled), warnings);
    filled.steps = filled.steps.map((step) => ids.respelt(step, source.file));
  }
  return { scenario: filled, ...(saved && { saved, contract }) };
}
