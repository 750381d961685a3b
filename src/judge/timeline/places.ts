import type { Step } from "../../scenario/types.js";
import { Table } from "./journal.js";

interface Placed {
  step: Step;
  /** The index of the event that put the step here. */
  event: number;
  /** The earliest time at which it can have got here. A decision during a `wait` may have come at any time in it. */
  since: number;
}

export interface Waiting extends Placed {
  status: "waiting";
  /** Why it waits a second time, if it does. */
  again: "requeue" | "retry" | undefined;
  /** False if the router may give the step, but may also refuse it or leave it waiting for ever. */
  isOwed: boolean;
}

export interface Running extends Placed {
  status: "running";
  agent: string;
}

export interface Ended extends Placed {
  /** A step is `lost` when the agent that runs it leaves. */
  status: "finished" | "failed" | "cancelled" | "lost" | "refused";
}

export type Place = Waiting | Running | Ended;

/** Where each step is, by its id. A step that has not been submitted has no entry. */
export const PLACES = new Table<Place>();

/** How many steps each agent is running, by its id. */
export const LOADS = new Table<number>();
