import * as z from "zod";
import { type Contract, refuseHandoffs, type WrittenContract } from "../contract/contract.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import type { GivenScenario } from "../inputs/scenario.js";
import { probeScenario } from "../live/probe.js";
import { sampleScenario } from "../live/sample.js";
import { holdFolder } from "../report/folder/lock.js";
import { requireFreeNames, withdrawReports } from "../report/folder/output-folder.js";
import { checkFormats } from "../report/formats/index.js";
import { save } from "../report/save.js";
import { formatVersionOfRun } from "../result/format-version.js";
import type { RunResult } from "../result/run.js";
import { withDefaults } from "../scenario/defaults.js";
import { scenarioSchema } from "../scenario/schema.js";
import type { Scenario, ScenarioInput } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { masked, maskedError } from "../secrets/mask.js";
import type { TargetSpec } from "../targets/target.js";
import { givenParts, givenScenario, onlyPlan } from "./given.js";
import { contractOf, type GivenContract, type InputOptions, targetSpec } from "./options.js";

/** Each is the flag of the same name. */
export interface ProbeOptions {
  /** Default: `reference`. */
  target?: string;
  exec?: string;
  contract?: WrittenContract;
  /** A scenario, or the path of one. Default: three tasks on the reference roster. */
  scenario?: ScenarioInput | string;
  fleet?: string[];
  plan?: string;
  policy?: string;
  map?: Record<string, string>;
  timeout?: number;
  /** Where the result and the case files go. Without it, nothing is written. */
  out?: string;
}

type Options = Omit<ProbeOptions, "contract" | "plan"> & InputOptions & { contract?: GivenContract };

/**
 * Runs a plan with real agent processes, and judges the decisions and the witnessed boots. The result's `contract` is a
 * map if the contract was one, also where it came from a file or a case.
 */
export function probe(options?: ProbeOptions & { contract?: string }): Promise<RunResult & { contract: string }>;
export function probe(options?: ProbeOptions): Promise<RunResult>;
export async function probe(options: ProbeOptions = {}): Promise<RunResult> {
  const { out } = options;
  const release = out === undefined ? undefined : await holdFolder(out);
  try {
    if (out !== undefined) await withdrawReports(out, []).then(() => requireFreeNames(out, ["result.json"], []));
    const result = masked(await runProbe(options));
    result.format_version = formatVersionOfRun(result);
    const saved = out === undefined ? undefined : await save(result, out, checkFormats("probe", {}), []);
    if (saved?.failure) throw new UsageError(saved.failure);
    return result;
  } catch (error) {
    throw maskedError(error);
  } finally {
    release?.();
  }
}

export async function runProbe(options: Options, signal?: AbortSignal): Promise<RunResult> {
  const spec = targetSpec(options, "reference");
  const { value, inputs, warnings } = scenarioOf(options, spec);
  const { contract } = value;
  return probeScenario(value.scenario, { spec, contract, timeout: options.timeout, inputs, warnings, signal });
}

function scenarioOf(options: Options, spec: TargetSpec): Loaded<GivenScenario & { contract: Contract }> {
  const { scenario: given, fleet } = options;
  if (typeof given === "string") return givenScenario(given, options, spec);
  // The sample's tags would mean nothing to another fleet.
  if (!given && fleet?.length) return givenScenario(undefined, options, spec);

  const contract = contractOf(options, spec);
  refuseHandoffs(contract, "`probe`");
  const base = given ? joined(checked(given), []) : sampleScenario(contract);
  const parts = givenParts(options, contract);
  const { agents = base.value.agents, policy = base.value.policy } = parts.value;
  const steps = onlyPlan(parts.value, options) ?? base.value.steps;
  return joined({ scenario: { ...base.value, agents, policy, steps }, contract }, [base, parts]);
}

/** Scripts run without a type check. */
function checked(scenario: ScenarioInput): Scenario {
  const { error } = scenarioSchema.safeParse(scenario);
  if (error) throw new UsageError(`The scenario is not valid.\n${z.prettifyError(error)}`);
  return withDefaults(scenario);
}
