import { setImmediate } from "node:timers/promises";
import type { Contract } from "../contract/contract.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { asSent } from "../targets/as-sent.js";
import { openTarget } from "../targets/open.js";
import { type Target, type TargetSpec, TooBusy } from "../targets/target.js";

export type Ask = (scenario: Scenario) => Promise<Answer>;

/** The engine's line to a target. It counts calls, and throws `Stopped` once the run is told to stop. */
export interface Client {
  target: Target;
  ask: Ask;
  calls: number;
  /** The first requests to go unanswered since the last answer. If the target has died, one of them killed it. */
  unanswered: Scenario[];
  /** Why a request was given up: the target asked for a longer wait than the run has. */
  tooBusy?: string;
}

export class Stopped extends Error {}

/** A built-in router never waits, so signals and timers get through only if we make room. */
const BREATHE_EVERY_MS = 40;

export function clientOf(target: Target, signal?: AbortSignal, contract?: Contract): Client {
  const sent = contract && asSent(contract);
  let breathed = performance.now();
  const client: Client = {
    target,
    calls: 0,
    unanswered: [],
    async ask(scenario) {
      if (++client.calls % 16 === 0 || scenario.agents.length > 100) {
        if (performance.now() - breathed > BREATHE_EVERY_MS) breathed = await setImmediate(performance.now());
      }
      if (signal?.aborted) throw new Stopped();
      let answer: Answer;
      try {
        answer = await target.ask(sent ? sent(scenario) : scenario);
      } catch (error) {
        if (error instanceof TooBusy) client.tooBusy ??= error.message;
        throw error;
      }
      // Closing the target ends its requests as outages, which are not its fault.
      if (signal?.aborted) throw new Stopped();
      if (!isSilence(answer)) client.unanswered.length = 0;
      else if (client.unanswered.length < 2 * target.window) client.unanswered.push(scenario);
      return answer;
    },
  };
  return client;
}

export function isSilence(answer: Answer): boolean {
  return "outage" in answer && (answer.outage.kind === "crash" || answer.outage.kind === "timeout");
}

export interface Connection {
  spec: TargetSpec;
  /** It decides which fields and events the target is sent, and what the built-in `contract` router keeps. */
  contract?: Contract;
  timeout?: number;
  /** Milliseconds from now, past which a target that limits its rate is not waited for. */
  time?: number;
  signal?: AbortSignal;
}

/** Opens a target for as long as `use` runs, and leaves no process behind. */
export async function withClient<T>(
  { spec, timeout, time, signal, contract }: Connection,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const target = await openTarget(spec, timeout, contract);
  target.deadline = time && Date.now() + time;
  const close = (): Promise<void> => target.close();
  signal?.addEventListener("abort", close);
  try {
    return await use(clientOf(target, signal, contract));
  } finally {
    signal?.removeEventListener("abort", close);
    await close();
  }
}

/** The work's result, or undefined if the run was told to stop or cannot wait for its target. Only the latter has a `why`. */
export async function unlessStopped<T>(work: Promise<T>, onStop?: (why: string) => void): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof TooBusy)) throw error;
    onStop?.(error.message);
    return undefined;
  }
}
