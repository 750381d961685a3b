import type { Contract } from "../contract/contract.js";
import { nameOf } from "../contract/contract.js";
import { loadFleet } from "../inputs/fleet.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { loadPlans } from "../inputs/plan.js";
import { loadPolicy } from "../inputs/policy.js";
import { type GivenScenario, loadScenario } from "../inputs/scenario.js";
import { refuse } from "../inputs/wording.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Agent, Policy, Step } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { firstFlaw } from "../scenario/validity.js";
import { noteSecrets } from "../secrets/mask.js";
import type { TargetSpec } from "../targets/target.js";
import { number } from "../wording/numbers.js";
import { contractOf, type InputOptions, namedContract, type TargetOptions } from "./options.js";

interface GivenParts {
  agents?: Agent[];
  plans?: Step[][];
  policy?: Policy;
}

/** Whichever of --fleet, --plan and --policy were given. */
export function givenParts(options: InputOptions, contract?: Contract): Loaded<GivenParts> {
  const fleet = options.fleet?.length ? loadFleet(options.fleet, contract?.fields) : undefined;
  const plans = options.plan === undefined ? undefined : loadPlans(options.plan, contract?.fields);
  const policy = options.policy === undefined ? undefined : loadPolicy(options.policy);
  const parts = {
    ...(fleet && { agents: fleet.value }),
    ...(plans && { plans: plans.value }),
    ...(policy && { policy: policy.value }),
  };
  // A target may repeat a secret of an agent that is in no report.
  noteSecrets({ ...parts, contract: contract?.written });
  return joined(parts, [fleet, plans, policy]);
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
  const replacing = { agents: options.fleet?.length, steps: options.plan };
  const file = path === undefined ? undefined : loadScenario(path, replacing, named?.fields);
  const contract = named ?? file?.value.contract ?? contractOf({}, spec);
  const parts = givenParts(options, contract);
  const { plans = [], ...replaced } = parts.value;
  if (options.plan !== undefined && plans.length > 1) {
    const advice = "Save the one that you mean in a file of its own, or run them all with check --plan.";
    refuse(options.plan, undefined, `this holds ${number(plans.length)} plans, and this command takes one. ${advice}`);
  }
  const [steps] = plans;
  const scenario = { ...(file?.value.scenario ?? withDefaults({})), ...replaced, ...(steps && { steps }) };
  noteSecrets({ scenario, contract: contract.written });
  const flaw = firstFlaw(scenario);
  if (path && flaw)
    refuse(
      path,
      undefined,
      `its events do not fit the given fleet or plan. At ${flaw.path.join(".")}, ${flaw.message}.`,
    );
  if (path && scenario.events && !contract.timeline) {
    refuse(
      path,
      undefined,
      `this has events, and the contract ${nameOf(contract.written)} has no timeline. Give one that has, such as --contract pool.`,
    );
  }
  return joined({ ...file?.value, scenario, contract }, [file, parts]);
}
