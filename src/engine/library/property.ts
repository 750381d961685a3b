import fc from "fast-check";
import type { Contract } from "../../contract/contract.js";
import type { Agent, Scenario } from "../../scenario/types.js";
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
import { defectError, throwIfInconclusive } from "./errors.js";

interface PropertyOptions {
  contract: Contract;
  /** If it is given, the router is sent no other. */
  fleet?: Agent[];
  runs: number;
  seed: number;
  required: string[];
  hasOwnInputs: boolean;
}

/** Judges a router on `fc.assert`, which stops at the first defect and shrinks it with the arbitrary's own shrinker. */
export async function assertProperty(
  router: (scenario: Scenario) => unknown,
  arbitrary: fc.Arbitrary<Scenario>,
  options: PropertyOptions,
): Promise<void> {
  const { contract, runs, seed } = options;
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
  // The given agents as every scenario has them, with their declared fields filled in.
  const fleet = options.fleet && fc.sample(arbitrary, { numRuns: 1, seed })[0]?.agents;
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
  await fc.assert(property, {
    numRuns: runs,
    seed,
    async asyncReporter({ failed, numRuns, errorInstance }) {
      if (!failed) return;
      if (!smallest) throw errorInstance ?? new Error("fast-check gave up.");
      const defect = defectOf(smallest, "unconfirmed");
      const where = `after ${counted(numRuns, "scenario")}`;
      throw defectError(fleet ? withAgentsInvolved(defect, contract) : defect, where, contract, cause);
    },
  });

  throwIfInconclusive(gapsIn(passed, contract, options));
}
