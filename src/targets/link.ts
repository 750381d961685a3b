import type { Answer, Outage } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { UsageError } from "../scenario/usage-error.js";
import type { Target, TooBusy } from "./target.js";

/** What became of a request. A `fault` is an outage that struck it, which another request in flight may have caused. */
export type Reply = Answer | { fault: Outage } | { neverStarts: UsageError } | { tooBusy: TooBusy };

/** What a link shares with its target. The timeout may change at any moment. */
export type Settings = Pick<Target, "timeout" | "warnings" | "deadline" | "onLateStart" | "tooBusy">;

/** A transport to an outside router: a process or HTTP. It only carries requests; blame.ts finds which one caused a fault. */
export interface Link {
  readonly window: number;
  readonly restartable: boolean;
  /** The target works on one request at a time, in order, so a timeout is the oldest request's fault. */
  readonly inOrder?: boolean;
  /** How many requests it can take at once just now. */
  capacity(): number;
  send(scenario: Scenario, reply: (reply: Reply) => void): void;
  /** Drops the requests in flight, which need get no reply, and whatever state it can. */
  reset(): void;
  close(): Promise<void>;
}
