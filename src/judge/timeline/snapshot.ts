import type { Scenario } from "../../scenario/types.js";
import type { Fleet } from "../fleet.js";
import type { State } from "../state.js";
import type { Journal, Table } from "./journal.js";
import { LOADS } from "./places.js";

/** One moment of a timeline. It reads the journal as that was at `version`, so later events do not change it. */
export class Snapshot implements State {
  constructor(
    readonly scenario: Scenario,
    readonly fleet: Fleet,
    readonly event: number,
    readonly since: number,
    readonly now: number,
    private readonly journal: Journal,
    private readonly version: number,
  ) {}

  recall<Value>(table: Table<Value>, key = ""): Value | undefined {
    return this.journal.read(table, key, this.version);
  }

  load(agent: string): number {
    return this.journal.read(LOADS, agent, this.version) ?? 0;
  }
}

/** A copy of a state with another time or another fleet, to ask what would be lawful then. */
export function supposing(state: State, changes: Partial<Pick<State, "since" | "now" | "fleet">>): State {
  return Object.assign(Object.create(Object.getPrototypeOf(state)), state, changes);
}
