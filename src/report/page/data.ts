import type { WrittenContract } from "../../contract/contract.js";
import type { Violation } from "../../explain/explanation.js";
import type { InputHash } from "../../result/provenance.js";
import type { Result } from "../../result/result.js";
import type { Decision } from "../../scenario/decision.js";
import type { ScenarioInput } from "../../scenario/types.js";

/** What a page holds. Everything else on it is worked out in the browser. */
export type PageData = ResultPage | ScenarioPage;

interface ResultPage {
  result: Result;
  /** A scenario for the inspector, where the result has none of its own. */
  example?: Specimen;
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
  }[];
}
