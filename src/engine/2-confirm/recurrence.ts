import type { Defect } from "../../result/run.js";
import type { Frequency } from "../../scenario/case.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import type { Scenario } from "../../scenario/types.js";
import type { Client } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { ASKS, asksFor, confirm } from "./confirm.js";
import type { Bench } from "./inquiry.js";
import type { Reproduce } from "./reproduce.js";

/** A failure, and what happened when it was asked for again. */
export interface Recurrence {
  counterexample: Counterexample;
  recurs: Defect["recurs"];
  frequency?: Frequency;
  /** The requests that must come first. */
  history?: Scenario[];
}

/** Whether a failure shows on a fresh target: every time, by chance, or (undefined) not at all. */
export async function recurrenceOf(
  {
    counterexample: { scenario, symptom },
    frequency: known,
    mayBeChance,
  }: Pick<Recurrence, "counterexample" | "frequency"> & { mayBeChance?: true },
  reproduce: Reproduce,
  { clients, budget }: Bench,
): Promise<Recurrence | undefined> {
  const again = (): ReturnType<Reproduce> => reproduce(scenario);
  const afresh = (): ReturnType<Reproduce> => onFreshTargets(reproduce, clients)(scenario);
  const steady = clients.every(({ target }) => target.restartable) ? "always" : "unconfirmed";

  let counterexample = await afresh();
  // Each repeat of a hang would cost a whole timeout.
  if (symptom === "timeout") return counterexample && { counterexample, recurs: steady };
  const random = known !== undefined || mayBeChance || (await answersAtRandom(scenario, { clients, budget }));
  if (counterexample && !known) {
    // A router with state, such as a round robin, may fail only when it is fresh. The two series are kept apart, since
    // with two tries at each turn, a failure that comes three times in four would often pass for a steady one.
    for (const trial of [again, afresh]) {
      const { shown } = await confirm(trial, "always", { asks: random ? ASKS.rate : ASKS.steady, budget });
      if (shown) return { counterexample, recurs: steady };
    }
  } else if (random) counterexample ??= (await confirm(afresh, "ever", { asks: asksFor(known), budget })).shown;
  if (!counterexample) return undefined;

  // The failure that was just seen is the first of the trials, so the frequency is never 0.
  const { frequency } = await confirm(async (turn) => turn === 0 || again(), "how often", { budget });
  return frequency ? { counterexample, recurs: "flaky", frequency } : { counterexample, recurs: steady };
}

export function onFreshTargets(reproduce: Reproduce, clients: Client[]): Reproduce {
  return async (scenario) => {
    await Promise.all(clients.map(({ target }) => target.restart()));
    return reproduce(scenario);
  };
}

/** Whether a target gives one scenario more than one answer. An outage ends the asking, as each may cost a restart. */
export async function answersAtRandom(scenario: Scenario, { clients, budget }: Bench): Promise<boolean> {
  const seen = new Set<string>();
  const isSettled = async (): Promise<boolean> => {
    const answers = await Promise.all(clients.map(({ ask }) => ask(scenario)));
    return answers.some((answer) => "outage" in answer) || seen.add(JSON.stringify(answers)).size > 1;
  };
  // A user's own app may take seconds to start for each answer.
  await confirm(isSettled, "ever", { budget, asks: isOwnApp(scenario) ? ASKS.steady : ASKS.chance });
  return seen.size > 1;
}

/** Every trial that still hangs costs a timeout, so work on a hang is done under a shorter one. */
export async function underShortTimeout<T>(
  { symptom }: Counterexample,
  clients: Client[],
  work: () => Promise<T>,
): Promise<T> {
  const timeouts = new Map(symptom === "timeout" ? clients.map(({ target }) => [target, target.timeout]) : []);
  for (const [target, timeout] of timeouts) target.timeout = Math.min(timeout, Math.max(200, timeout / 20));
  return work().finally(() => {
    for (const [target, timeout] of timeouts) target.timeout = timeout;
  });
}
