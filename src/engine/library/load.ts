import type { WrittenContract } from "../../contract/contract.js";
import type { Policy } from "../../scenario/types.js";
import type { ScenarioOptions } from "./arbitraries.js";
import { checkOptions, isPaths, type Paths, readParts } from "./given.js";
import { type AgentWith, type AnyFields, readGivenContract, type StepWith } from "./own-fields.js";

// These read a team's files as the commands do, for a program that wants to look at them or change them first.

export interface Plan<F = AnyFields> {
  /** Its `id`, `plan_id` or `name`, or else its file and line. */
  name: string;
  steps: StepWith<F>[];
}

/** The contract in a contract file, a case or routecheck.yaml, as every function here takes it. */
export function loadContract(path: string): WrittenContract {
  return readGivenContract(checked(path)).written;
}

/** What `--fleet` reads. Give the contract if it has own fields, or they are not read. */
export function loadFleet<const F extends AnyFields = AnyFields>(
  paths: Paths,
  options: Pick<ScenarioOptions<F>, "contract" | "map"> = {},
): AgentWith<F>[] {
  checkOptions(options, ["contract", "map"]);
  return readParts({ ...options, agents: checked(paths) }, readGivenContract(options.contract))
    .agents as AgentWith<F>[];
}

/** What `--plan` reads. With `agents`, a pin is respelt to the agent that it means. */
export function loadPlans<const F extends AnyFields = AnyFields>(
  paths: Paths,
  options?: Pick<ScenarioOptions<F>, "contract" | "map" | "agents">,
): Plan<F>[];
export function loadPlans(paths: Paths, options: ScenarioOptions = {}): Plan[] {
  checkOptions(options, ["contract", "map", "agents"]);
  const { plans = [], planNames = [] } = readParts(
    { ...options, plans: checked(paths) },
    readGivenContract(options.contract),
  );
  return plans.map((steps, at) => ({ name: planNames[at] as string, steps }));
}

/** What `--policy` reads. */
export function loadPolicy(path: string): Policy {
  return readParts({ policy: checked(path) }, readGivenContract()).policy as Policy;
}

/** A path from a variable that is not set would otherwise be read as an option left out. */
function checked<T>(paths: T): T {
  if (isPaths(paths)) return paths;
  throw new TypeError("Give the path of what is to be loaded.");
}
