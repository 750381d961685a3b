import type { Contract, FeatureName } from "../contract/types.js";
import type { Decision } from "../scenario/decision.js";
import type { Agent, Step } from "../scenario/types.js";
import type { Candidates } from "./candidates.js";
import type { Demand, Expectation } from "./expectation.js";
import type { Cause, Variant } from "./experiments.js";
import type { Invariant } from "./invariant.js";
import type { MustSee } from "./must-see.js";
import type { State } from "./state.js";
import type { Symptoms, SymptomTable } from "./symptoms.js";
import type { Change, Course } from "./timeline/course.js";
import type { StepView } from "./view.js";

/** What a feature may tell the judge. The judge asks each feature in the order of the list. */
export interface Judging {
  /** All that it has. The suite keeps those that the contract promises. */
  invariants?: Invariant[];
  /** Those that only its invariants report. They name their own cause, so none is looked for. */
  symptoms?: Symptoms;
  mustSee?: MustSee[];
  causes?: Cause[];
  variants?: Variant[];
  /** The one form shared by every spelling of a tag. */
  tagKey?(tag: string): string;
  /** Changes what a step is taken to ask for, and so which agents match it. */
  resolve?(demand: Demand, step: Step, state: State): Demand;
  admissions?: Admission[];
  /** Who may get the step whatever its tags. If this answers, the step is owed to nobody. */
  fallback?(expected: Expectation, step: Step): Agent[] | undefined;
  /** The feature that the contract lacks, if it could change this step's answer. Such a step is not judged. */
  lacks?(expected: Expectation, step: Step, state: State): FeatureName | undefined;
  /** Why no contract could say what is right for this step, if so. */
  ambiguous?(expected: Expectation, step: Step, state: State): string | undefined;
  /** Who had the step before the agent that kept it. */
  tried?(decision: Decision, state: State): string[] | undefined;
  shortlist?(expected: Expectation, step: Step, state: State): Candidates | undefined;
  /** Whether it makes the refusal of a step with eligible agents lawful. Undefined where that cannot be told. */
  excuses?(view: StepView): boolean | undefined;
  /** Why an eligible agent rightly lost to the winner, if this feature decides that. */
  outranked?(loser: Agent, view: StepView): string | undefined;
  /** Writes what it allows at each stage of a step, by the stage's name, over what earlier features wrote. */
  allows?(view: StepView, stages: Record<string, string>): void;
  /** In a timeline: notes what it needs of each change, and of each decision once that is judged. */
  follow?(change: Change, course: Course): void;
  remember?(view: StepView, course: Course): void;
  /** The states that it may add to a course's `reached`, for the report. */
  states?: string[];
  /** Whether it gives the winner a claim that comes before any ranking of the eligible agents. */
  outranks?(view: StepView): boolean;
}

/** One condition, beyond its tags, on who may get a step. */
export interface Admission {
  /** The invariant that fails when a step goes to an agent which this shuts out. */
  id: string;
  /**
   * The fields that it goes by, such as `step.residency`. A log that lacks one cannot be held to it, nor
   * can any log to one that names none, and so goes by what happened before.
   */
  reads?: string[];
  /** It is about how an agent is faring in a timeline. One that is `passing` ends by itself, so a step may wait for that. */
  condition?: "passing" | "lasting";
  /** For a condition: what it is called when a step goes to an agent that this shuts out. */
  symptom?: string;
  /** An agent in doubt may be chosen or passed over, as sound routers differ there. */
  admits(agent: Agent, step: Step, state: State): "yes" | "doubt" | "no";
  /** Why not "yes". It reads on from the agent's name: "is not available". */
  reason(agent: Agent, step: Step, state: State): string;
}

/** For each hook, those of the features that have it. */
export type Gathered<Hooks> = {
  [Name in keyof Hooks]-?: NonNullable<Hooks[Name]> extends unknown[]
    ? NonNullable<Hooks[Name]>
    : NonNullable<Hooks[Name]>[];
};

/** What the judge needs of a compiled contract. */
export interface JudgingSuite extends Gathered<Omit<Judging, "symptoms" | "tagKey">> {
  contract: Contract;
  symptoms: SymptomTable;
  tagKey(tag: string): string;
}
