import fc from "fast-check";
import { checkRequired, contractFrom } from "../../inputs/contract.js";
import { scenarioToShow } from "../../result/involved.js";
import type { Decision } from "../../scenario/decision.js";
import type { Scenario, ScenarioInput } from "../../scenario/types.js";
import { masked, maskedError, noteSecrets } from "../../secrets/mask.js";
import { unlessUnevaluable } from "../../shrink/shrink.js";
import { asSent } from "../../targets/as-sent.js";
import { inProcessTarget } from "../../targets/in-process.js";
import { counted } from "../../wording/numbers.js";
import { type Reproduce, reproducer } from "../2-confirm/reproduce.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import { examine, variantRota } from "../examine.js";
import { keepingToFleet, withAgentsInvolved } from "../given-fleet.js";
import { gapsIn } from "../promises.js";
import { count, emptyTally } from "../tally.js";
import { type ScenarioOptions, scenarios } from "./arbitraries.js";
import { checkOptions, FIXED_PARTS, readScenario } from "./given.js";

export interface AssertOptions extends ScenarioOptions {
  /** Default: 1,000. */
  runs?: number;
  /** Default: 1, so that the test gives the same answer every time. */
  seed?: number;
  /** Invariants that must be judged at least once. */
  require?: string[];
  /** Scenarios of your own making, in place of `scenarios(options)`. */
  arbitrary?: fc.Arbitrary<ScenarioInput>;
}

const OPTIONS = ["contract", ...FIXED_PARTS, "runs", "seed", "require", "arbitrary"];

/**
 * Checks a router inside your own test. It rejects with the first defect, shrunk, and also if it tested too little.
 * Remember to await it.
 */
export async function assertRouter(
  router: (scenario: Scenario) => readonly Decision[] | Promise<readonly Decision[]>,
  options: AssertOptions = {},
): Promise<void> {
  checkOptions(options, OPTIONS);
  const { runs = 1000, seed = 1, require: required = [], arbitrary: own, ...parts } = options;
  checkValues(router, options);
  const contract = contractFrom(options.contract ?? "basic");
  checkRequired(required, [contract]);
  const arbitrary = own?.map((scenario) => readScenario(scenario, contract)) ?? scenarios(parts);
  const sent = asSent(contract);
  let thrown: unknown;
  const target = inProcessTarget(() => async (scenario) => {
    try {
      // A copy, since a router may sort or change what it is given.
      return await router(structuredClone(sent(scenario)));
    } catch (error) {
      thrown = error;
      throw error;
    }
  });
  // The given agents, as every scenario has them: with their defaults and declared fields filled in.
  const fleet =
    options.agents && !options.arbitrary ? fc.sample(arbitrary, { numRuns: 1, seed })[0]?.agents : undefined;
  const { ask } = keepingToFleet(target, fleet);
  const variantsAt = variantRota(contract);
  const passed = emptyTally();
  /** Set by the first failure. From then on fast-check is shrinking, and must not slip to another defect. */
  let sameDefect: ((scenario: Scenario) => ReturnType<Reproduce>) | undefined;

  async function firstDefect(scenario: Scenario): Promise<Counterexample | undefined> {
    const variants = variantsAt(passed.runs);
    const examination = await examine(scenario, ask, contract, variants);
    const [counterexample] = examination.counterexamples;
    if (!counterexample) {
      count(passed, examination, passed.runs);
      return undefined;
    }
    const reproduce = reproducer(counterexample, ask, contract);
    const throughVariant: Reproduce = async (smaller) =>
      (await examine(smaller, ask, contract, variants)).counterexamples.find(({ id }) => id === counterexample.id);
    sameDefect = counterexample.scenario === scenario ? reproduce : throughVariant;
    return counterexample;
  }

  let smallest: Counterexample | undefined;
  let cause: unknown;
  const property = fc.asyncProperty(arbitrary, async (scenario) => {
    thrown = undefined;
    const counterexample = await (sameDefect ? unlessUnevaluable(sameDefect(scenario)) : firstDefect(scenario));
    if (counterexample) [smallest, cause] = [counterexample, thrown];
    return !counterexample;
  });
  noteSecrets({ contract: contract.written });
  await fc.assert(property, {
    numRuns: runs,
    seed,
    async asyncReporter({ failed, numRuns, errorInstance }) {
      if (!failed) return;
      if (!smallest) throw errorInstance ?? new Error("fast-check gave up.");
      const defect = defectOf(smallest, "unconfirmed");
      const shown = scenarioToShow(fleet ? withAgentsInvolved(defect, contract) : defect);
      const { id, message, scenario } = masked({ ...defect, scenario: shown, contract: contract.written });
      const found = `${id}: ${message}\n${JSON.stringify(scenario)}`;
      throw new Error(
        `routecheck found a defect after ${counted(numRuns, "scenario")}.\n${found}`,
        cause ? { cause: maskedError(cause) } : {},
      );
    },
  });

  const hasOwnInputs =
    (options.arbitrary ?? options.steps ?? options.plans ?? options.agents ?? options.policy) !== undefined;
  const gaps = gapsIn(passed, contract, { hasOwnInputs, required });
  if (gaps.length > 0) throw new Error(gaps.map(({ cause, mend }) => `Inconclusive: ${cause}. ${mend}`).join("\n"));
}

function checkValues(router: unknown, options: AssertOptions): void {
  const { runs = 1, seed = 1, require: required = [], arbitrary } = options;
  if (typeof router !== "function")
    throw new TypeError("The router must be a function from a scenario to its decisions.");
  if (!Number.isInteger(runs) || runs < 1) throw new TypeError('"runs" must be a whole number, 1 or more.');
  if (!Number.isFinite(seed)) throw new TypeError('"seed" must be a number.');
  if (!Array.isArray(required)) throw new TypeError('"require" must be a list of the ids of invariants and rules.');
  if (arbitrary === undefined) return;
  if (typeof arbitrary?.generate !== "function")
    throw new TypeError('"arbitrary" must be a fast-check arbitrary of scenarios.');
  const ignored = FIXED_PARTS.find((part) => Reflect.get(options, part) !== undefined);
  if (ignored) throw new TypeError(`"${ignored}" would be ignored beside "arbitrary". Give it to scenarios() instead.`);
}
