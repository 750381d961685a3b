import { type Contract, refuseHandoffs } from "../../contract/contract.js";
import type { Given } from "../../generate/scenario.js";
import { AgentIds } from "../../inputs/declared/agent-ids.js";
import { fieldsToRead, NO_FIELDS, withFleet } from "../../inputs/declared/fields.js";
import { loadFleet } from "../../inputs/fleet.js";
import { joined, type Loaded } from "../../inputs/loaded.js";
import { readWritten, withAllOwnFields } from "../../inputs/own-formats.js";
import { loadPlans } from "../../inputs/plan.js";
import { loadPolicy } from "../../inputs/policy.js";
import { KeyMap } from "../../inputs/records/key-map.js";
import { namesForLog, stepNames } from "../../inputs/records/map-for-log.js";
import { hiddenTagsIn } from "../../inputs/records/tag-keys.js";
import { typoOf } from "../../inputs/schema/near-keys.js";
import { isMapping, type Source } from "../../inputs/syntax/source.js";
import { quote, refuse } from "../../inputs/wording.js";
import type { InputHash } from "../../result/provenance.js";
import { fillAgent, fillPolicy, withDefaults } from "../../scenario/defaults.js";
import type { Agent, AgentInput, PolicyInput, Scenario, ScenarioInput, Step } from "../../scenario/types.js";
import { maskedMessage } from "../../secrets/mask.js";
import type { Route, TargetSpec } from "../../targets/target.js";
import type { AnyFields, GivenRouter, InputWith } from "./own-fields.js";

// A test may run without a type check, so what a program gives is read as a file is.

/** The paths of your own files, folders or globs. */
export type Paths = string | string[];

export interface PlanInput<F = AnyFields> {
  /** Default: its place in the list, from 1. */
  name?: string;
  steps: InputWith<Partial<Step>, F, "step">[];
}

/** Parts to hold fixed, each as a value or as the path of your own files. The rest is generated round them. */
export interface FixedParts<F = AnyFields> {
  agents?: InputWith<AgentInput, F, "agent">[] | Paths;
  /** One plan. */
  steps?: PlanInput<F>["steps"] | Paths;
  /** Many plans, in place of `steps`. */
  plans?: PlanInput<F>[] | Paths;
  policy?: PolicyInput | string;
  /** Which key or column of those files holds each field, as in `--map`. */
  map?: Record<string, string>;
}

export const FIXED_PARTS = ["agents", "steps", "plans", "policy", "map"];

/** A router that a program gave, as the engine takes one. `name` is what reports call it. */
export function specOf(router: GivenRouter, name = "your router"): TargetSpec {
  // It gets a copy, since a router may sort or change what it is given.
  if (typeof router === "function")
    return { target: name, route: (scenario, ...model) => (router as Route)(structuredClone(scenario), ...model) };
  const { target, exec, app, allowHosts } = Object(router);
  const allowed = allowHosts && { allowHosts };
  if (typeof app === "string") return { exec: app, app: true, ...allowed };
  if (typeof exec === "string") return { exec, ...allowed };
  if (typeof target === "string") return { target, ...allowed };
  throw new TypeError("A router must be a function from a scenario to its decisions, { target } or { exec }.");
}

export function warn(warnings: string[]): void {
  for (const warning of warnings) process.emitWarning(maskedMessage(warning), "routecheck");
}

/** What our own arbitraries drew. It needs no reading, and may hold an empty fleet or a near miss on purpose. */
const drawn = new WeakSet<object>();

export function markDrawn<T extends object>(value: T): T {
  drawn.add(value);
  return value;
}

/** A mistyped option would otherwise test less, and pass. */
export function checkOptions(options: unknown, known: string[]): void {
  if (!isMapping(options)) throw new TypeError(`The options must be an object, with any of ${known.join(", ")}.`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const meant = typoOf(unknown, known);
  throw new TypeError(
    `Unknown option "${unknown}". ${meant ? `Did you mean "${meant}"?` : `Options: ${known.join(", ")}.`}`,
  );
}

/** The parts that were given, with the name of each plan and the hash of each file. With `forLog`, a log shares `map`. */
export function readParts(
  parts: FixedParts,
  contract: Contract,
  forLog = false,
): Given & { planNames?: string[]; inputs: InputHash[] } {
  checkParts(parts);
  const { agents, steps, policy } = parts;
  const plans = parts.plans ?? (isPaths(steps) ? steps : steps && [{ steps }]);
  if (plans ?? policy) refuseHandoffs(contract, plans ? "A plan" : "A policy");
  const fields = fieldsToRead(contract);
  const map = new KeyMap(parts.map, { stepNames: forLog || isPaths(plans) ? stepNames(fields) : [] });
  const files: Loaded<unknown>[] = [];
  const kept = <T>(loaded: Loaded<T>): T => {
    files.push(loaded);
    return loaded.value;
  };
  const fleet = isPaths(agents)
    ? kept(loadFleet([agents].flat(), fields, { map, forLog }))
    : agents && readAgents(agents, contract);
  const respellings: string[] = [];
  const ids = new AgentIds(fleet ?? [], respellings);
  const readPlan = ({ name, steps: given }: PlanInput, index: number): { name: string; steps: Step[] } => {
    const plan = { name: name ?? String(index + 1), steps: given as Step[] };
    if (drawn.has(given)) return plan;
    const { scenario } = readWritten(sourceOf("options", { steps: given }), withFleet(fields, fleet));
    return { ...plan, steps: withDefaults(scenario).steps.map((step) => ids.respelt(step, () => "options")) };
  };
  const named = isPaths(plans) ? kept(loadPlans([plans].flat(), fields, { map, agents: fleet })) : plans?.map(readPlan);
  const given = {
    agents: fleet,
    plans: named?.map((plan) => plan.steps),
    planNames: named?.map((plan) => plan.name),
    policy:
      typeof policy === "string"
        ? kept(loadPolicy(policy))
        : policy && fillPolicy(readWritten(sourceOf("options", { policy })).scenario.policy ?? {}),
  };
  map.refuseUnmatched(forLog ? namesForLog(parts.map, fields) : []);
  const { inputs, warnings } = joined(undefined, files);
  warn([...warnings, ...respellings]);
  return { ...given, inputs };
}

function checkParts({ agents, steps, plans }: FixedParts): void {
  if (steps !== undefined && plans !== undefined) throw new TypeError('Give "steps" or "plans", not both.');
  for (const [name, part] of Object.entries({ agents, steps, plans })) {
    if (!Array.isArray(part) || part.length > 0 || drawn.has(part)) continue;
    const cause = `${quote(name)} is empty, so nothing would be tested.`;
    refuse("options", undefined, `${cause} Leave it out to have them generated.`);
  }
  if (plans === undefined || isPaths(plans)) return;
  if (!Array.isArray(plans) || !plans.every((plan) => Array.isArray(plan?.steps) && plan.steps.length > 0))
    throw new TypeError('"plans" must be paths, or a list of { name, steps } with at least one step in each.');
}

export function readAgents(agents: AgentInput[], contract: Contract): Agent[] {
  if (drawn.has(agents)) return agents as Agent[];
  return readWritten(sourceOf("options", { agents }), fieldsToRead(contract)).scenario.agents?.map(fillAgent) ?? [];
}

/** A scenario that a program made, with its defaults. Its ids stay as they are, as the program may mean a near miss. */
export function readScenario(scenario: ScenarioInput, contract: Contract, ignored?: Source["ignored"]): Scenario {
  if (drawn.has(scenario)) return withDefaults(scenario);
  const { agent, step } = fieldsToRead(contract);
  return withDefaults(readWritten({ ...sourceOf("scenario", scenario), ignored }, { agent, step }).scenario);
}

/** As in a recording, a key of the program's own is let be, unless it may hold tags that would then go unread. */
export function ignoreUnlessTags(key: string): void {
  if (!hiddenTagsIn({ [key]: ["tag"] }, "likely", () => false)) return;
  const advice = 'Tags go in an agent\'s "capabilities" and a step\'s "required_capabilities".';
  refuse("scenario", undefined, `unknown key ${quote(key)}. ${advice}`);
}

/** Moves the contract's own fields into `attributes`, and checks nothing else, for a router that is asked very often. */
export function withFieldsRead(scenario: Scenario, contract: Contract): Scenario {
  const fields = fieldsToRead(contract);
  if (fields === NO_FIELDS || drawn.has(scenario)) return scenario;
  return withAllOwnFields(sourceOf("scenario", scenario), { agent: fields.agent, step: fields.step }).value as Scenario;
}

export function isPaths(part: unknown): part is Paths {
  return typeof part === "string" || (Array.isArray(part) && typeof part[0] === "string");
}

function sourceOf(name: string, value: unknown): Source {
  return { file: name, value: withoutUndefined(value), lineOf: () => undefined };
}

/** A copy, since reading mends values in place. `routable: undefined` is a key left out, and must get its default. */
function withoutUndefined(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutUndefined);
  if (value instanceof Set) return withoutUndefined([...value]);
  if (!isMapping(value)) return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(
    entries.flatMap(([key, part]) => (part === undefined ? [] : [[key, withoutUndefined(part)]])),
  );
}
