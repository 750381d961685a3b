import type { Protection } from "../result/exploration.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";

/** A router as a function. A framework's adapter is one too, and is also given the model. */
export type Route = (scenario: Scenario, ...model: unknown[]) => unknown;

/**
 * How the user named a router: `--target`, `--exec` or `--app`. That is plain data, so that a worker can open its own.
 * The library is given a function instead, which is `route`, and `target` is then only what reports call it.
 */
export type TargetSpec = (
  | { target: string; route?: Route }
  /** With `app`, the command is `--app`'s: it speaks no protocol, and is run once for each scenario. */
  | { exec: string; app?: boolean }
) & {
  /** What a user's own app may reach, beside the stand-ins. */
  allowHosts?: string[];
};

/** The target asked for a longer wait than the run can afford. That says nothing about its routing. */
export class TooBusy extends Error {}

/** A router under test, whatever it is written in and however it is reached. */
export interface Target {
  /** How many requests are worth keeping in flight. */
  readonly window: number;
  /** False if the harness cannot clear its state, as over HTTP. */
  readonly restartable: boolean;
  /** Milliseconds allowed for one answer. The engine lowers it while it shrinks a hang. */
  timeout: number;
  /** The end of `--time`, as `Date.now()`. A target that asks for a wait past it is not waited for. */
  deadline?: number;
  /**
   * If this is set, a module's first request is an outage as soon as `timeout` has passed since it loaded, and this is
   * called. `wasHung` tells later whether the module then stayed silent for its whole start-up allowance.
   */
  onLateStart?(wasHung: Promise<boolean>): void;
  /** Why a request was given up, if the target asked for a longer wait than the run has. */
  tooBusy?: string;
  /** What has kept a user's own app from real models, once it has run. */
  protection?: Protection;
  /** Said once a run, such as that the target logs to standard output. */
  readonly warnings: Set<string>;
  /**
   * A crash, hang or error is an outage in the answer of the request that caused it, after which the target is
   * ready again. It rejects with `TooBusy` if it cannot wait out a rate limit, and otherwise only with a
   * UsageError, for a target that never starts or a contract that cannot be evaluated.
   */
  ask(scenario: Scenario): Promise<Answer>;
  /** Forgets every earlier request. Those in flight end as outages that say nothing about the router. */
  restart(): Promise<void>;
  /** Leaves no process or socket behind. Requests in flight end as outages. */
  close(): Promise<void>;
}
