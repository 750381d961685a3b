import { statSync } from "node:fs";
import type { Case } from "../contract/case.js";
import { type Contract, nameOf } from "../contract/contract.js";
import { withDefaults } from "../scenario/defaults.js";
import { arrivals, registrations } from "../scenario/events.js";
import type { Scenario, Step } from "../scenario/types.js";
import { firstFlaw } from "../scenario/validity.js";
import { noteSecrets } from "../secrets/mask.js";
import { AgentIds } from "./declared/agent-ids.js";
import { type Fields, NO_FIELDS } from "./declared/fields.js";
import { readText } from "./file.js";
import type { Loaded } from "./loaded.js";
import { isAsSent, readWritten, type Written, wrapsScenario } from "./own-formats.js";
import { PlanReader } from "./plan/plan-reader.js";
import { KeyMap } from "./records/key-map.js";
import { parseDocument } from "./syntax/documents.js";
import { has, refuseAt, type Source, valueAt } from "./syntax/source.js";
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
export function loadScenario(
  path: string,
  replaced: Replaced = {},
  fields?: Fields,
  map?: KeyMap,
): Loaded<GivenScenario> {
  if (/\.(csv|tsv|md|py)$/i.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(path, undefined, "a scenario is one YAML or JSON file. If this is a fleet, give it with --fleet.");
  }
  const file = readText(path);
  const source = parseDocument(file, " Save the one that you mean in a file of its own.");
  const warnings: string[] = [];
  return { value: readScenario(source, warnings, replaced, fields, map), inputs: [file.hash], warnings };
}

export function readScenario(
  source: Source,
  warnings: string[],
  replaced: Replaced = {},
  fields: Fields = NO_FIELDS,
  map: KeyMap = new KeyMap(),
): GivenScenario {
  const { scenario, saved, contract }: Written = isPlannerOutput(source, map)
    ? { scenario: { steps: readPlan(source, warnings, new PlanReader(fields, map)) } }
    : readWritten(source, fields);
  // A target can crash on a request with no steps, so that is a case. And a waiver may leave its case out.
  if (
    !scenario.steps?.length &&
    !scenario.moves &&
    !replaced.steps &&
    saved?.invariant !== "well-formed" &&
    !saved?.covers
  ) {
    if (scenario.start !== undefined || scenario.agents?.some(({ handoffs }) => handoffs))
      refuseAt(
        source,
        [],
        'this has no "moves", so the model has nothing to say. Write `moves: []` for a plain answer.',
      );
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
    filled.steps = filled.steps.map((step) => ids.respelt(step, () => source.file));
  }
  return { scenario: filled, ...(saved && { saved, contract }) };
}

/** A scenario with other parts in place of its own, checked against its contract. `name` is what messages call it. */
export function withParts(
  base: Scenario,
  parts: Partial<Pick<Scenario, "agents" | "steps" | "policy">>,
  contract: Contract,
  name: string,
): Loaded<Scenario> {
  const warnings: string[] = [];
  const { agents = base.agents, policy = base.policy } = parts;
  const ids = parts.agents && new AgentIds(registrations({ ...base, agents }), warnings);
  const steps = parts.steps ?? base.steps.map((step) => ids?.respelt(step, () => name) ?? step);
  const scenario = { ...base, agents, steps, policy };
  noteSecrets({ scenario, contract: contract.written });
  const flaw = firstFlaw(scenario);
  if (flaw) {
    const cause = `At ${flaw.path.join(".")}, ${flaw.message}.`;
    refuse(name, undefined, `its ${scenario.moves ? "moves" : "events"} do not fit the given fleet or plan. ${cause}`);
  }
  if (scenario.events && !contract.timeline) {
    const cause = `this has events, and the contract ${nameOf(contract.written)} has no timeline.`;
    refuse(name, undefined, `${cause} Give one that has, such as --contract pool.`);
  }
  if (Boolean(scenario.moves) !== Boolean(contract.handoffs)) {
    const cause = scenario.moves
      ? "has moves, and the contract has no `handoffs`"
      : "has steps, and the contract has `handoffs`";
    refuse(name, undefined, `this ${cause}. Give a contract that fits it with --contract.`);
  }
  return { value: scenario, inputs: [], warnings };
}

/** Keys that planners write, and that a scenario of ours cannot have. */
const PLAN_KEYS = ["subject", "id", "plan_id", "plan"];
const STEP_KEYS = ["is_thought", "depends_on", "tags", "capabilities"];

function isPlannerOutput(source: Source, map: KeyMap): boolean {
  const { value } = source;
  if (has(value, "agents", "policy", "events", "moves") || wrapsScenario(source)) return false;
  const steps = Array.isArray(value) ? value : [valueAt(value, ["steps"])].flat();
  if (Array.isArray(value)) return steps.some((step) => has(step, "query", "required_capabilities"));
  const isMapped = map.pairFor("plan", "steps") ?? map.pairFor("step", "tags");
  return (
    has(value, ...PLAN_KEYS) ||
    Array.isArray(valueAt(value, ["tasks"])) ||
    steps.some((step) => has(step, ...STEP_KEYS)) ||
    isMapped !== undefined
  );
}

function readPlan(source: Source, warnings: string[], reader: PlanReader): Step[] {
  const steps = reader.stepsOf(source);
  warnings.push(...reader.takeUnread().map((text) => remark(source.file, undefined, text)));
  return steps;
}
