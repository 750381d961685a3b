import type { Answer, Outage } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { UsageError } from "../scenario/usage-error.js";
import type { Target, TooBusy } from "./target.js";

/** A `fault` befell the request, but another one in flight may be its cause. */
export type Reply = Answer | { fault: Outage } | { neverStarts: UsageError } | { tooBusy: TooBusy };

/** What a link shares with its target. The timeout may change at any moment. */
export type Settings = Pick<Target, "timeout" | "warnings" | "deadline" | "onLateStart" | "tooBusy">;

/** A way to reach an outside router. It carries requests and tells what became of them; blame.ts tells why. */
export interface Link {
  readonly window: number;
  readonly restartable: boolean;
  /** It works on one request at a time, in order, so a silence is the oldest one's doing. */
  readonly inOrder?: boolean;
  /** How many requests it can take at once just now. */
  capacity(): number;
  send(scenario: Scenario, reply: (reply: Reply) => void): void;
  /** Drops the requests in flight, which need get no reply, and whatever state it can. */
  reset(): void;
  close(): Promise<void>;
}
