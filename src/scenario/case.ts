import type { ScenarioInput } from "./types.js";

/** The version of every file that routecheck writes. A later one is refused, never guessed at. */
export const FORMAT_VERSION = 1;

/** One defect, reproducible without a seed. */
export interface Case {
  format_version: typeof FORMAT_VERSION;
  /** The defect's id. A case written by hand may have none. */
  id?: string;
  invariant: string;
  contract: string;
  /** What was seen when the case was saved. */
  message?: string;
  scenario: ScenarioInput;
  /** Requests that the same target must be sent first. */
  preceded_by?: ScenarioInput[];
  /** With the invariant `expected-agent`: the failure is that this agent does not get this step. */
  expect?: Expectation;
  /** Present on a known defect that the gate lets pass. */
  waiver?: Waiver;
}

export interface Expectation {
  step: string;
  agent: string;
}

export interface Waiver {
  reason: string;
  /** The last day on which it counts, as YYYY-MM-DD in UTC. */
  expires?: string;
}
