import { suiteOf } from "../../features/index.js";
import type { Defect } from "../../result/run.js";
import type { Expectation } from "../../scenario/case.js";
import { compact } from "../../scenario/compact.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { TargetSpec } from "../../targets/target.js";
import { firstFew, listed, named } from "../../wording/names.js";
import { frequencyOf } from "../2-confirm/confirm.js";
import { after, hurried, type ReduceOptions, recurrence, reduce } from "../3-shrink/reduce.js";
import { type Client, type Connection, unlessStopped, withClient } from "../client.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import { withClients } from "../diff/diff.js";
import { contractDisclosure, wordsKeptIn } from "./disclosed.js";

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
  /** `anonymise` was asked for, and went as far as the failure allows. */
  anonymous: boolean;
  warnings: string[];
}

/** Shrinks the user's own failing scenario, keeping the same failure. */
export function minimise(scenario: Scenario, options: MinimiseOptions): Promise<Minimised> {
  const { against, contract, expect, step, time = Number.POSITIVE_INFINITY } = options;
  const outOfTime = after(time);
  if (step !== undefined && !scenario.steps.some(({ id }) => id === step)) {
    throw new UsageError(`There is no step ${named(step)}. Steps: ${listed(scenario.steps.map(({ id }) => id))}.`);
  }
  if (!against) {
    return withClient(options, async (client) =>
      chase(
        await (expect ? complaint(scenario, expect, client, contract) : defect(scenario, client, options)),
        [client],
        outOfTime,
        options,
      ),
    );
  }
  return withClients({ ...options, against }, async (clients) =>
    chase(await difference(scenario, clients, options), clients, outOfTime, options),
  );
}

async function chase(
  goal: Goal,
  clients: [Client, ...Client[]],
  outOfTime: () => boolean,
  options: MinimiseOptions,
): Promise<Minimised> {
  const { counterexample, reproduce } = goal;
  const { anonymise, contract, signal } = options;
  const calls = (): number => clients.reduce((sum, client) => sum + client.calls, 0);
  let timedOut = false;
  const limits = {
    suite: suiteOf(options.contract),
    shouldStop: () => (timedOut ||= outOfTime()),
    onSmaller: ({ scenario }: Counterexample) => options.onSmaller?.(scenario, calls()),
  };
  const best = await hurried(counterexample, clients[0], async () => {
    const smallest = await cornered(goal, { ...limits, faithful: true });
    return anonymise ? reduce(smallest, reproduce, { ...limits, anonymous: true }) : smallest;
  });

  const stopped = signal?.aborted
    ? "It was interrupted."
    : timedOut
      ? "The time ran out."
      : clients.find(({ tooBusy }) => tooBusy)?.tooBusy;
  const targets = clients.map(({ target }) => target);
  const recurs = stopped ? "unconfirmed" : await recurrence(best, reproduce, targets);
  const frequency = goal.once && !stopped ? await unlessStopped(frequencyOf(best.scenario, goal.once)) : undefined;
  const scenario = withoutGold(best.scenario);
  const kept = anonymise ? wordsKeptIn(scenario, contract) : [];
  const notAnonymous = `Not anonymous: ${stopped ? "it stopped before replacing" : "the failure needs"} ${firstFew(kept, 20)}.`;
  return {
    defect: {
      ...defectOf({ ...best, scenario }, recurs),
      original: compact(withoutGold(counterexample.scenario)),
      calls: calls(),
      ...(frequency && { recurs: "flaky", frequency }),
    },
    stopped,
    anonymous: anonymise === true && !(stopped && kept.length > 0),
    warnings: [
      ...targets.flatMap(({ warnings }) => [...warnings]),
      ...(kept.length > 0 ? [notAnonymous] : []),
      ...(anonymise ? contractDisclosure(contract) : []),
    ],
  };
}

/** Most of a large fleet goes under the rough test. Only if that has lost the cause is the careful one paid for. */
async function cornered({ counterexample, reproduce, roughly }: Goal, limits: ReduceOptions): Promise<Counterexample> {
  if (!roughly) return reduce(counterexample, reproduce, limits);
  const rough = await reduce(counterexample, roughly, limits);
  const confirmed = await unlessStopped(reproduce(rough.scenario).then((found) => found ?? false));
  return confirmed === false ? reduce(counterexample, reproduce, limits) : (confirmed ?? rough);
}

function withoutGold(scenario: Scenario): Scenario {
  return { ...scenario, steps: scenario.steps.map(({ gold: _, ...step }) => step) };
}
