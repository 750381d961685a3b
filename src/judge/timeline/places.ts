import type { Step } from "../../scenario/types.js";
import { Table } from "./journal.js";

interface Placed {
  step: Step;
  /** The index of the event that put the step here. */
  event: number;
  /** The earliest time at which it can have got here. A decision during a `wait` may have come at any time in it. */
  since: number;
}

/** A reason why a waiting step is not owed, so that the router may leave it waiting though an agent is able. */
export interface Exemption {
  /** The rest of a sentence that starts with the step's name: "has waited 30,000 ms, and may time out". */
  reason: string;
  /** The router may also refuse the step, whoever is able. */
  allowsRefusal: boolean;
  /** The step must not be given yet, and holds up no other. This completes "It should": "wait for s1". */
  heldTo?: string;
  /** Most routers are done with such a step, so the generator does not count on its being given. */
  isSeldomGiven?: boolean;
}

/** How a step comes to wait. A new arrival has none of these. */
export interface Terms {
  /** Why it waits a second time. */
  again?: "requeue" | "retry";
  /** An exemption that comes with this way of waiting. The hook `exempts` adds those that any waiting step can have. */
  exemption?: Exemption;
  /** The run from which the step was taken without the adapter's knowing, so that its result may still come. */
  lastRun?: Running;
  /** It is not known whether the step was taken from `lastRun` at all. */
  mayStillRun?: boolean;
}

export interface Waiting extends Placed, Terms {
  status: "waiting";
  exemptions: readonly Exemption[];
  /** Whether the router has to give it once an agent is able, which is so unless it has an exemption. */
  isOwed: boolean;
}

export interface Running extends Placed {
  status: "running";
  agent: string;
}

export interface Ended extends Placed {
  /** A step is `lost` when the agent that runs it leaves. */
  status: "finished" | "failed" | "cancelled" | "lost" | "refused";
  /** The event called this failure final. */
  isFinal?: boolean;
  /** The router may still say that it gives the step up, as after its last attempt. */
  allowsRefusal?: boolean;
}

export type Place = Waiting | Running | Ended;

/** Where each step is, by its id. A step that has not been submitted has no entry. */
export const PLACES = new Table<Place>();

/** How many steps each agent is surely running, by its id. */
export const LOADS = new Table<number>();

/** How many more steps each agent may be running: those that wait with `mayStillRun`. */
export const UNSURE_LOADS = new Table<number>();

/** Reads what has been noted of a timeline. Both a state and the tracker do. */
export interface Memory {
  recall<Value>(table: Table<Value>, key?: string): Value | undefined;
}

/** The most steps that the agent can be running. */
export function highestLoad(memory: Memory, agent: string): number {
  return (memory.recall(LOADS, agent) ?? 0) + (memory.recall(UNSURE_LOADS, agent) ?? 0);
}

/** The agent in which a step that seems to wait may still have a slot. */
export function unsureHolder(place: Place): string | undefined {
  return place.status === "waiting" && place.mayStillRun ? place.lastRun?.agent : undefined;
}

/** Whether the step may stand anywhere among its equals in the queue, and not just where it arrived. */
export function hasFreePlace({ again, step }: Waiting): boolean {
  return again !== undefined || Boolean(step.after?.length);
}

export function isHeld({ exemptions }: Waiting): boolean {
  return exemptions.some(({ heldTo }) => heldTo !== undefined);
}

/** Whether the router may refuse the step here, whoever is able. */
export function allowsRefusal(place: Place | undefined): boolean {
  if (place?.status === "waiting") return place.exemptions.some((exemption) => exemption.allowsRefusal);
  return place?.status !== "running" && place?.allowsRefusal === true;
}
