import type { Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { Fleet } from "./fleet.js";
import type { Table } from "./timeline/journal.js";

/** How things stand when a router decides a step. It never changes, so it can be kept and read later. */
export interface State {
  scenario: Scenario;
  fleet: Fleet;
  /** How many steps the agent is running. */
  load(agent: string): number;
  /** The index of the event, and the time at its start and its end. They differ only for a `wait`. */
  event: number;
  since: number;
  now: number;
  /** What a feature has noted in the course of a timeline. */
  recall<Value>(table: Table<Value>, key?: string): Value | undefined;
}

const recallNothing = (): undefined => undefined;

/**
 * The state after the first `earlier` decisions of a scenario with no events. Nothing ends there, so all those steps
 * still run.
 */
export function stateAfter(earlier: number, decisions: Decision[], scenario: Scenario, fleet: Fleet): State {
  let loads: Map<string | null, number> | undefined;
  const load = (id: string): number => {
    if (!loads) {
      loads = new Map();
      for (const { agent } of decisions.slice(0, earlier)) loads.set(agent, (loads.get(agent) ?? 0) + 1);
    }
    return loads.get(id) ?? 0;
  };
  return { scenario, fleet, load, event: earlier, since: 0, now: 0, recall: recallNothing };
}
