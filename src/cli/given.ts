import { type Contract, refuseHandoffs } from "../contract/contract.js";
import { parseContract } from "../features/index.js";
import { type Fields, fieldsToRead } from "../inputs/declared/fields.js";
import { type FleetOptions, loadFleet } from "../inputs/fleet.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { loadPlans, type PlanOptions } from "../inputs/plan.js";
import { loadPolicy } from "../inputs/policy.js";
import { KeyMap } from "../inputs/records/key-map.js";
import { namesForLog, stepNames } from "../inputs/records/map-for-log.js";
import { type GivenScenario, loadScenario, withParts } from "../inputs/scenario.js";
import { refuse } from "../inputs/wording.js";
import { withDefaults } from "../scenario/defaults.js";
import { registrations } from "../scenario/events.js";
import type { Agent, Policy, Step } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { noteSecrets } from "../secrets/mask.js";
import { defaultContract } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import { number } from "../wording/numbers.js";
import { type InputOptions, namedContract, type TargetOptions } from "./options.js";

interface GivenParts {
  agents?: Agent[];
  plans?: Step[][];
  /** The name of each of `plans`. */
  planNames?: string[];
  policy?: Policy;
}

/** Whichever of --fleet, --plan and --policy were given. With `forLog`, the fleet is that of a log, which shares `--map`. */
export function givenParts(options: InputOptions, contract?: Contract, forLog = false): Loaded<GivenParts> {
  if (options.plan !== undefined) refuseHandoffs(contract, "--plan");
  if (options.policy !== undefined) refuseHandoffs(contract, "--policy");
  const fields = fieldsToRead(contract);
  const map = givenMap(options, fields, forLog || options.plan !== undefined);
  const parts = readParts(options, fields, { map, forLog });
  map.refuseUnmatched(forLog ? namesForLog(options.map, fields) : []);
  // A target may repeat a secret of an agent that is in no report.
  noteSecrets({ ...parts.value, contract: contract?.written });
  return parts;
}

function givenMap({ map, mapIsShared }: InputOptions, fields: Fields, readsSteps: boolean): KeyMap {
  // routecheck.yaml's map may be there for a log, whether or not this run reads one.
  return new KeyMap(map, { isShared: mapIsShared, stepNames: readsSteps || mapIsShared ? stepNames(fields) : [] });
}

/** `agents` are those that the plans are for, if no fleet is given. */
function readParts(
  options: InputOptions,
  fields: Fields,
  { agents, ...reading }: FleetOptions & PlanOptions,
): Loaded<GivenParts> {
  const fleet = options.fleet?.length ? loadFleet(options.fleet, fields, reading) : undefined;
  const paths = [options.plan ?? []].flat();
  const plans = paths.length > 0 ? loadPlans(paths, fields, { ...reading, agents: fleet?.value ?? agents }) : undefined;
  const policy = options.policy === undefined ? undefined : loadPolicy(options.policy);
  const parts = {
    ...(fleet && { agents: fleet.value }),
    ...(plans && { plans: plans.value.map(({ steps }) => steps), planNames: plans.value.map(({ name }) => name) }),
    ...(policy && { policy: policy.value }),
  };
  return joined(parts, [fleet, plans, policy]);
}

/** The steps of the one plan that was given, if any was, for a command that takes no more. */
export function onlyPlan({ plans = [] }: GivenParts, { plan }: InputOptions): Step[] | undefined {
  if (plans.length <= 1) return plans[0];
  const advice = "Save the one that you mean in a file of its own, or run them all with check --plan.";
  const cause = `this holds ${number(plans.length)} plans, and this command takes one.`;
  return refuse([plan].flat().join(", "), undefined, `${cause} ${advice}`);
}

/** The one scenario that a command works on: a file, the flags, or a file with the flags' parts in place of its own. */
export function givenScenario(
  path: string | undefined,
  options: InputOptions & Pick<TargetOptions, "contract">,
  spec: TargetSpec,
): Loaded<GivenScenario & { contract: Contract }> {
  if (path === undefined && !(options.fleet?.length && options.plan !== undefined)) {
    throw new UsageError("Give a scenario or case file, or both --fleet and --plan.");
  }
  const named = namedContract(options);
  const map = givenMap(options, fieldsToRead(named), true);
  const replacing = { agents: options.fleet?.length, steps: options.plan };
  const file = path === undefined ? undefined : loadScenario(path, replacing, fieldsToRead(named), map);
  const contract = named ?? file?.value.contract ?? parseContract(defaultContract(spec, file?.value.scenario));
  const base = file?.value.scenario ?? withDefaults({});
  const parts = readParts(options, fieldsToRead(contract), { map, agents: registrations(base) });
  map.refuseUnmatched();
  const steps = onlyPlan(parts.value, options);
  const whole = withParts(base, { ...parts.value, steps }, contract, path ?? "the scenario");
  return joined({ ...file?.value, scenario: whole.value, contract }, [file, parts, whole]);
}
