import fc from "fast-check";
import { type ScenarioOptions, scenarios } from "../../generate/arbitraries.js";
import { invariants } from "../../invariants/catalogue.js";
import { compact } from "../../scenario/compact.js";
import { parseContract } from "../../scenario/contract.js";
import type { Decision } from "../../scenario/decision.js";
import type { Scenario } from "../../scenario/types.js";
import { inProcessTarget } from "../../targets/in-process.js";
import { comparisonRota, examine, type Reproduce, reproducer } from "../examine.js";
import type { Ask } from "../line.js";
import { checkInvariantIds } from "../result.js";
import type { Strike } from "../strike.js";

export interface AssertOptions extends ScenarioOptions {
  /** Default: 1,000. */
  runs?: number;
  /** Default: 1, so that the test gives the same answer every time. */
  seed?: number;
  /** Invariants that must be judged at least once. */
  require?: string[];
  /** Scenarios of your own making, in place of `scenarios(options)`. */
  arbitrary?: fc.Arbitrary<Scenario>;
}

/**
 * Checks a router inside your own test. It rejects with the first defect, shrunk, and also if nothing was judged.
 * Remember to await it.
 */
export async function assertRouter(
  router: (scenario: Scenario) => readonly Decision[] | Promise<readonly Decision[]>,
  options: AssertOptions = {},
): Promise<void> {
  const { runs = 1000, seed = 1, require: required = [], arbitrary = scenarios(options) } = options;
  checkInvariantIds(required);
  const contract = parseContract(options.contract ?? "basic");
  const target = inProcessTarget(() => router);
  // A copy, since a router may sort or change what it is given.
  const ask: Ask = (scenario) => target.ask(structuredClone(scenario));
  const comparisonsAt = comparisonRota(contract);
  const judged = new Set<string>();
  let turn = 0;
  /** Set by the first failure. From then on fast-check is shrinking, and must not slip to another defect. */
  let sameDefect: ((scenario: Scenario) => ReturnType<Reproduce>) | undefined;

  async function firstDefect(scenario: Scenario): Promise<Strike | undefined> {
    const comparisons = comparisonsAt(turn++);
    const { judgement, strikes } = await examine(scenario, ask, contract, comparisons);
    for (const { id } of invariants) if (judgement.verdicts.of(id) !== "not-judged") judged.add(id);
    const [strike] = strikes;
    if (!strike) return undefined;
    const reproduce = reproducer(strike, ask, contract);
    const throughVariant: Reproduce = async (smaller) =>
      (await examine(smaller, ask, contract, comparisons)).strikes.find(({ id }) => id === strike.id);
    sameDefect = strike.scenario === scenario ? reproduce : throughVariant;
    return strike;
  }

  const property = fc.asyncProperty(arbitrary, async (scenario) => {
    const strike = await (sameDefect ?? firstDefect)(scenario);
    if (strike) throw new Error(`${strike.id}: ${strike.message}\n${JSON.stringify(compact(strike.scenario))}`);
  });
  await fc.assert(property, {
    numRuns: runs,
    seed,
    asyncReporter: async (details) => {
      if (details.failed)
        throw new Error(
          `routecheck found a defect after ${details.numRuns} scenario(s).\n${(details.errorInstance as Error).message}`,
        );
    },
  });

  const missed = required.filter((id) => !judged.has(id));
  if (missed.length > 0) throw new Error(`Inconclusive: ${missed.join(", ")} was required and never judged.`);
  if (judged.size <= 1)
    throw new Error("Inconclusive: nothing but well-formed was judged. Do the scenarios go outside the contract?");
}
