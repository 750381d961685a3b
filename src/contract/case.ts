import type { Expectation, FormatVersion, Frequency, Waiver } from "../scenario/case.js";
import type { ScenarioInput } from "../scenario/types.js";
import type { Covers, Masks } from "../scenario/waiver.js";
import type { WrittenContract } from "./types.js";

/** One defect, reproducible without a seed. */
export interface Case {
  format_version: FormatVersion;
  /** The defect's id. A case written by hand may have none. */
  id?: string;
  invariant: string;
  contract: WrittenContract;
  /** What was seen when the case was saved. */
  message?: string;
  scenario: ScenarioInput;
  /** Requests that the same target must be sent first. */
  preceded_by?: ScenarioInput[];
  /** With the invariant `expected-agent`: the failure is that this step goes otherwise. */
  expect?: Expectation;
  /** Present if it fails only by chance, so that it is asked often enough to tell. */
  frequency?: Frequency;
  /** Present on a known defect that the gate lets pass. */
  waiver?: Waiver;
  /** What the waiver lets pass. Format version 2 has `masks` in its place, and version 1 has neither. */
  covers?: Covers;
  masks?: Masks;
}
