import type { WrittenContract } from "../../contract/contract.js";
import type { Violation } from "../../explain/explanation.js";
import type { InputHash } from "../../result/provenance.js";
import type { Result } from "../../result/result.js";
import type { Decision } from "../../scenario/decision.js";
import type { Transcript } from "../../scenario/handoffs/transcript.js";
import type { ScenarioInput } from "../../scenario/types.js";

/** What a page holds. Everything else on it is worked out in the browser. */
export type PageData = ResultPage | ScenarioPage;

interface ResultPage {
  result: Result;
  /** A scenario for the inspector, where the result has none of its own. */
  example?: Specimen;
  /** Absent unless the page was written by the run that read the log. */
  rows?: ProblemRows[];
}

/** The rows of a log that show one problem. `total` is more than `rows` holds if they are too many for a page. */
export interface ProblemRows {
  problem: string;
  total: number;
  rows: [line: string, id: string, time: string, step: string, agent: string][];
  /** The same rows, as occurrences.csv has them. */
  csv: string;
}

export interface ScenarioPage {
  specimen: Specimen;
  warnings: string[];
  version: string;
  inputs: InputHash[];
}

/** A scenario for the inspector. */
export interface Specimen {
  title: string;
  scenario: ScenarioInput;
  contract: WrittenContract;
  /** The first is shown first. */
  routers: {
    name: string;
    /** Absent for a built-in router, which is run in the page. */
    decisions?: Decision[];
    /** It crashed, hung or gave a malformed answer. An empty answer is another thing: in a timeline, every step waits. */
    unanswered?: boolean;
    /** What the command line found. */
    violations?: Violation[];
    /** With hand-offs, in place of decisions. */
    transcript?: Transcript;
  }[];
}
