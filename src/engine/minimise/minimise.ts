import { refuseHandoffs } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Defect } from "../../result/run.js";
import type { Expectation } from "../../scenario/case.js";
import { compact } from "../../scenario/compact.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { TargetSpec } from "../../targets/target.js";
import { listed, named } from "../../wording/names.js";
import { asksFor } from "../2-confirm/confirm.js";
import { answersAtRandom, type Recurrence, recurrenceOf, underShortTimeout } from "../2-confirm/recurrence.js";
import { type Reproduce, repeating } from "../2-confirm/reproduce.js";
import { type ReduceOptions, reduce } from "../3-shrink/reduce.js";
import { Budget } from "../budget.js";
import { type Client, type Connection, INTERRUPTED, OUT_OF_TIME, unlessStopped, withClient } from "../client.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import { withClients } from "../diff/diff.js";
import { disclosedBy } from "./disclosed.js";
import { complaint, defect, difference, type Goal, type Wanted } from "./goal.js";

interface MinimiseOptions extends Omit<Connection, "contract">, Wanted {
  /** Keep "this agent did not get that step". */
  expect?: Expectation;
  /** Keep a difference from this router. */
  against?: TargetSpec;
  /** Also replace ids, tags and text, as far as the failure allows. */
  anonymise?: boolean;
  time?: number;
  onSmaller?(best: Scenario, calls: number): void;
}

export interface Minimised {
  /** Its `calls` counts every request that was made. */
  defect: Defect;
  /** Why it stopped before it was done. */
  stopped?: string;
  /** `anonymise` was asked for, and none of the user's words is left in the case. If any is, a warning says so. */
  anonymous: boolean;
  warnings: string[];
}

/** Shrinks the user's own failing scenario, keeping the same failure. */
export function minimise(scenario: Scenario, options: MinimiseOptions): Promise<Minimised> {
  const { against, contract, expect, step } = options;
  // `--time` limits only the shrinking. The first requests, which show the failure, are always made, or there would be no case.
  const connection = { ...options, budget: new Budget() };
  const inTime = { ...options, budget: connection.budget.part({ ms: options.time }) };
  if (step !== undefined || expect) refuseHandoffs(contract, "Naming a step or an expected agent");
  if (step !== undefined && !scenario.steps.some(({ id }) => id === step)) {
    throw new UsageError(`There is no step ${named(step)}. Steps: ${listed(scenario.steps.map(({ id }) => id))}.`);
  }
  if (against) {
    return withClients({ ...connection, against }, async (clients) =>
      pursue(await difference(scenario, clients, options), clients, inTime),
    );
  }
  return withClient(connection, async (client) => {
    const goal = await (expect ? complaint(scenario, expect, client, contract) : defect(scenario, client, options));
    return pursue(goal, [client], inTime);
  });
}

async function pursue(
  goal: Goal,
  clients: [Client, ...Client[]],
  options: MinimiseOptions & { budget: Budget },
): Promise<Minimised> {
  const { counterexample } = goal;
  const { anonymise, contract, signal, saved, budget } = options;
  const targets = clients.map(({ target }) => target);
  if (options.time !== undefined) for (const target of targets) target.deadline = budget.deadline;
  const briefly = { clients, budget: budget.part({ ms: 2000, share: 0.1 }) };
  const random =
    saved?.frequency ||
    (counterexample.decisions && (await unlessStopped(answersAtRandom(counterexample.scenario, briefly))));
  const persistent = (test: Reproduce): Reproduce =>
    repeating(test, "ever", { asks: random ? asksFor(saved?.frequency) : 1 });
  const reproduce = persistent(goal.reproduce);

  const limits = {
    suite: suiteOf(contract),
    budget,
    onSmaller: ({ scenario }: Counterexample) => options.onSmaller?.(scenario, budget.calls),
  };
  const best = await underShortTimeout(counterexample, clients, async () => {
    const roughly = goal.roughly && persistent(goal.roughly);
    const smallest = await reduceRoughlyFirst({ counterexample, reproduce, roughly }, { ...limits, faithful: true });
    return anonymise ? reduce(smallest, reproduce, { ...limits, anonymous: true }) : smallest;
  });

  const tooBusy = targets.find((target) => target.tooBusy)?.tooBusy;
  const stopped = signal?.aborted ? INTERRUPTED : budget.isSpent() ? OUT_OF_TIME : tooBusy;
  const sought = { counterexample: best, frequency: saved?.frequency };
  const recurrence = async (): Promise<Omit<Recurrence, "counterexample">> =>
    (await recurrenceOf(sought, goal.reproduce, { clients, budget })) ?? { recurs: "flaky" };
  const { recurs = "unconfirmed", frequency } = (!stopped && (await unlessStopped(recurrence()))) || {};
  const scenario = withoutGold(best.scenario);
  const disclosed = anonymise ? disclosedBy({ ...best, scenario }, counterexample.scenario, contract, stopped) : [];
  return {
    defect: {
      ...defectOf({ ...best, scenario }, recurs),
      original: compact(withoutGold(counterexample.scenario)),
      calls: budget.calls,
      ...(frequency && { frequency }),
    },
    stopped,
    anonymous: anonymise === true && disclosed.length === 0,
    warnings: [...targets.flatMap(({ warnings }) => [...warnings]), ...disclosed],
  };
}

/** Shrinks under the rough test, which takes one call a candidate. If that loses the cause, it starts again with the exact one. */
async function reduceRoughlyFirst(
  { counterexample, reproduce, roughly }: Goal,
  limits: ReduceOptions,
): Promise<Counterexample> {
  if (!roughly) return reduce(counterexample, reproduce, limits);
  const rough = await reduce(counterexample, roughly, limits);
  const confirmed = await unlessStopped(reproduce(rough.scenario).then((found) => found ?? false));
  return confirmed === false ? reduce(counterexample, reproduce, limits) : (confirmed ?? rough);
}

function withoutGold(scenario: Scenario): Scenario {
  return { ...scenario, steps: scenario.steps.map(({ gold: _, ...step }) => step) };
}
