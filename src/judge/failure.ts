import { named } from "../wording/names.js";
import type { Fails } from "./invariant.js";
import type { Part, Situation } from "./symptoms.js";
import type { StepView } from "./view.js";

/** A failed verdict, with the invariant that reports it and the step that it is about. */
export interface Failure extends Fails {
  invariant: string;
  situation: Situation;
  part: Part;
  /** Absent where the answer as a whole is at fault. */
  view?: StepView;
  /** In a timeline: the index of the unlawful event. */
  event?: number;
  /** With hand-offs: the index of the call to the model at which it went wrong. */
  call?: number;
  /** If it showed only in a changed copy of the scenario: the change, such as "the agents in reverse order". */
  change?: string;
  /** A sentence on what was learnt by running the scenario again without a suspected cause. */
  finding?: string;
  /**
   * The invariant that first failed, if the failure has since been put down to a cause and is reported under that
   * one's.
   */
  noticedBy?: string;
  log?: string[];
}

export function failureAt(view: StepView, invariant: string, verdict: Fails): Failure {
  const part = view.suite.symptoms.partOf(verdict.symptom) as Part;
  return { ...verdict, invariant, situation: part === "gate" ? view.expected.situation : "any", part, view };
}

/** The identity of a defect. It never depends on a seed, a message or the shrunk case. */
export function defectId({
  invariant,
  symptom,
  situation,
}: {
  invariant: string;
  symptom: string;
  situation: string;
}): string {
  return `${invariant}.${symptom}.${situation}`;
}

export function messageOf({ view, change, seen, expected, finding }: Failure): string {
  const step = view && named(view.step.id);
  const subject = change ? `With ${change}, step ${step}` : step ? `Step ${step}` : "The target";
  return [`${subject} ${seen.replace(/\.$/, "")}.`, `It should ${expected}.`, finding].filter(Boolean).join(" ");
}
