import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Contract } from "../contract/contract.js";
import type { Delivery } from "../judge/experiments.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { asSent } from "../targets/as-sent.js";
import { openTarget } from "../targets/open.js";
import { type Target, type TargetSpec, TooBusy } from "../targets/target.js";
import { type Twin, twinOf } from "../targets/twin.js";
import { Budget } from "./budget.js";

export type Ask = (scenario: Scenario, delivery?: Delivery) => Promise<Answer>;

/** How the engine talks to a target. */
export interface Client {
  target: Target;
  /** Charges the budget. It throws `Stopped` once the run is interrupted or the budget is spent. */
  ask: Ask;
  /** The whole run's. */
  budget: Budget;
  /** The first requests to go unanswered since the last answer. If the target has died, one of them killed it. */
  unanswered: Scenario[];
}

export interface Connection {
  spec: TargetSpec;
  /** It decides which fields and events the target is sent, and what the built-in `contract` router keeps. */
  contract?: Contract;
  timeout?: number;
  budget?: Budget;
  signal?: AbortSignal;
}

export const INTERRUPTED = "It was interrupted.";
export const OUT_OF_TIME = "The time ran out.";
const NO_ANSWER_IN_TIME = "The time ran out while the target was not answering.";

/** The run may ask no more. The message says why. */
export class Stopped extends Error {}

/** A built-in router never waits, so signals and timers get through only if we pause for them. */
const PAUSE_EVERY_MS = 40;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function clientOf(
  target: Target,
  signal?: AbortSignal,
  contract?: Contract,
  budget: Budget = new Budget(),
  twin?: Twin,
): Client {
  const sent = contract && asSent(contract);
  const unanswered: Scenario[] = [];
  let paused = performance.now();
  function stopIfAborted(): void {
    if (signal?.aborted) throw signal.reason instanceof Stopped ? signal.reason : new Stopped(INTERRUPTED);
  }
  async function ask(scenario: Scenario, delivery?: Delivery): Promise<Answer> {
    // A built-in router answers one request at a time, so its pauses would add up.
    if (delivery === "later" && target.window > 1) await sleep(1000);
    if (performance.now() - paused > PAUSE_EVERY_MS && target.window === 1)
      paused = await setImmediate(performance.now());
    stopIfAborted();
    if (budget.isSpent()) throw new Stopped(OUT_OF_TIME);
    budget.countCall();
    const answer = await ((delivery === "afresh" && twin) || target).ask(sent ? sent(scenario) : scenario);
    // Closing the target ends its requests as outages, which are not its fault.
    stopIfAborted();
    if (!isSilence(answer)) unanswered.length = 0;
    else if (unanswered.length < 2 * target.window) unanswered.push(scenario);
    return answer;
  }
  return { target, ask, budget, unanswered };
}

export function isSilence(answer: Answer): boolean {
  return "outage" in answer && (answer.outage.kind === "crash" || answer.outage.kind === "timeout");
}

/** Opens a target for as long as `use` runs, and leaves no process behind. */
export async function withClient<T>(connection: Connection, use: (client: Client) => Promise<T>): Promise<T> {
  const { spec, timeout, contract, budget = new Budget() } = connection;
  const target = await openTarget(spec, timeout, contract);
  const twin = target.restartable ? twinOf((hashSeed) => openTarget(spec, timeout, contract, hashSeed)) : undefined;
  if (budget.deadline < Infinity) target.deadline = budget.deadline;

  // A request that is under way at the deadline still gets its timeout, so that a hang is not taken for a pass.
  const overdue = new AbortController();
  const lastMoment = Math.min(budget.msLeft + target.timeout + 1000, LONGEST_TIMER_MS);
  const timer = setTimeout(() => overdue.abort(new Stopped(NO_ANSWER_IN_TIME)), lastMoment).unref();
  const signal = eitherSignal(overdue.signal, connection.signal);
  const close = (): Promise<unknown> => Promise.all([target.close(), twin?.close()]);
  signal.addEventListener("abort", close);
  try {
    return await use(clientOf(target, signal, contract, budget, twin));
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", close);
    await close();
  }
}

export function eitherSignal(own: AbortSignal, other?: AbortSignal): AbortSignal {
  return other ? AbortSignal.any([own, other]) : own;
}

/** The work's result, or undefined if the run was stopped, or cannot wait out the target's rate limit. */
export async function unlessStopped<T>(work: Promise<T>, onStop?: (why: string) => void): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof TooBusy)) throw error;
    onStop?.(error.message || INTERRUPTED);
    return undefined;
  }
}
