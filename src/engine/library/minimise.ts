import type { Contract } from "../../contract/contract.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { type GivenScenario, loadScenario, withParts } from "../../inputs/scenario.js";
import type { Expectation } from "../../scenario/case.js";
import type { ScenarioInput } from "../../scenario/types.js";
import { maskedError } from "../../secrets/mask.js";
import { minimise as shrinkFailure } from "../minimise/minimise.js";
import type { ScenarioOptions } from "./arbitraries.js";
import { checkOptions, FIXED_PARTS, readParts, readScenario, specOf, warn } from "./given.js";
import type { Finding } from "./judge-decisions.js";
import { type AnyFields, type GivenRouter, readGivenContract } from "./own-fields.js";

export interface MinimiseOptions<F = AnyFields> extends ScenarioOptions<F> {
  /** A failing scenario, or the path of a scenario or case file. `agents`, `steps` and `policy` replace its parts. */
  scenario?: ScenarioInput | string;
  /** Keep a failure on this step. */
  step?: string;
  /** The failure is that this step does not go to this agent or, with null, is not refused. */
  expect?: Expectation;
  /** The failure is a difference from this router. */
  against?: GivenRouter<F>;
  /** Replace ids, tags and text too, so that the case can be shared. */
  anonymise?: boolean;
}

export interface Minimal extends Finding {
  /** The smallest scenario that shows the same failure, without the fields that have their defaults. */
  scenario: ScenarioInput;
  /** How often a router was asked. */
  calls: number;
}

const OPTIONS = ["contract", ...FIXED_PARTS, "scenario", "step", "expect", "against", "anonymise"];

/** Shrinks a failing scenario of your own, as the command does. It rejects if the scenario does not fail. */
export function minimise<const F extends AnyFields = AnyFields>(
  router: GivenRouter<F>,
  options: MinimiseOptions<F>,
): Promise<Minimal>;
export async function minimise(router: GivenRouter, options: MinimiseOptions): Promise<Minimal> {
  checkOptions(options, OPTIONS);
  checkValues(options);
  const named = options.contract === undefined ? undefined : readGivenContract(options.contract);
  const file = typeof options.scenario === "string" ? readFile(options.scenario, options, named) : undefined;
  const contract = named ?? file?.contract ?? readGivenContract();
  const base = file?.scenario ?? readScenario((options.scenario ?? {}) as ScenarioInput, contract);
  const { agents, plans = [], policy } = readParts(options, contract);
  if (plans.length > 1) throw new TypeError(`This is ${plans.length} plans, and minimise takes one.`);
  const whole = withParts(
    base,
    { agents, steps: plans[0], policy },
    contract,
    file ? String(options.scenario) : "scenario",
  );

  const { defect, warnings } = await shrinkFailure(whole.value, {
    spec: specOf(router),
    against: options.against && specOf(options.against, "the other router"),
    contract,
    saved: file?.saved,
    step: options.expect?.step ?? options.step,
    expect: options.expect ?? (options.against ? undefined : file?.saved?.expect),
    anonymise: options.anonymise,
  }).catch((error) => Promise.reject(maskedError(error)));
  warn([...whole.warnings, ...warnings]);
  const { id, invariant, step, message, scenario, calls } = defect;
  return { id, invariant, step, message, scenario, calls };
}

function readFile(path: string, { agents, steps, plans }: MinimiseOptions, contract?: Contract): GivenScenario {
  const { value, warnings } = loadScenario(path, { agents, steps: steps ?? plans }, fieldsToRead(contract));
  warn(warnings);
  return value;
}

function checkValues({ scenario, agents, steps, plans, expect, against }: MinimiseOptions): void {
  if (scenario === undefined && !(agents && (steps ?? plans)))
    throw new TypeError('Give "scenario", or both "agents" and "steps".');
  if (expect === undefined) return;
  if (against) throw new TypeError('Give "expect" or "against", not both.');
  if (typeof expect?.step !== "string" || expect.agent === undefined)
    throw new TypeError('"expect" must be { step, agent }, where an agent of null is a refusal.');
}
