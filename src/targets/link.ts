import type { Answer, Outage } from "../scenario/decision.js";
import type { HandoffFleet, ModelAccess } from "../scenario/handoffs/scenario.js";
import type { RunOutcome } from "../scenario/handoffs/transcript.js";
import type { Scenario } from "../scenario/types.js";
import type { UsageError } from "../scenario/usage-error.js";
import type { Confinement } from "./child.js";
import type { Target, TooBusy } from "./target.js";

/** What became of a request. A `fault` is an outage that struck it, which another request in flight may have caused. */
export type Reply = Answer | { fault: Outage } | { neverStarts: UsageError } | { tooBusy: TooBusy };

/** What a link shares with its target. The timeout may change at any moment. */
export type Settings = Pick<Target, "timeout" | "warnings" | "deadline" | "onLateStart" | "tooBusy" | "protection"> & {
  /** For a user's own app: what each of its processes is started under. `key` is the run's, if it serves only one. */
  confine?(key?: string): Confinement | undefined;
};

/** A transport to an outside router: a process or HTTP. It only carries requests; blame.ts finds which one caused a fault. */
export interface Link<Sent = Scenario, Heard = Reply> {
  readonly window: number;
  readonly restartable: boolean;
  /** The target works on one request at a time, in order, so a timeout is the oldest request's fault. */
  readonly inOrder?: boolean;
  /** How many requests it can take at once just now. */
  capacity(): number;
  send(request: Sent, reply: (reply: Heard | Reply) => void): void;
  /** Drops the requests in flight, which need get no reply, and whatever state it can. */
  reset(): void;
  close(): Promise<void>;
}

/** What starts one run of a framework or an app. */
export interface HandoffRequest {
  scenario: HandoffFleet;
  model: ModelAccess;
}

export interface Ended {
  ended: RunOutcome;
  /** The last lines that an app wrote. */
  log?: string[];
}

/** How a run ended. `instead` is set if the adapter failed, or could not play it, and `outcome` then only says so. */
export type Ran = { outcome: RunOutcome; log?: string[]; instead?: Reply };

/** A transport to a target that is watched. It is given one run at a time, and says only how each ended. */
export type HandoffLink = Omit<Link<HandoffRequest, Ended>, "window" | "capacity">;
