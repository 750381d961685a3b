import type { Judgement } from "./judgement.js";
import type { StepView } from "./view.js";

/**
 * Something that a check must see at least once, or part of the contract went untested and the run is no pass. An
 * invariant that has `needs` must be judged in any case, so declare one of these only for what that leaves open. For
 * example, a router that never retries breaks no invariant, so `on_fail: retry` must see a retry.
 */
export interface MustSee {
  /** The key or the feature, as a contract spells it: `timeline.on_fail`. */
  id: string;
  /** What to report if it is never seen, as a clause: "no failed step was ever retried". */
  cause: string;
  /** One sentence on what to change. */
  mend: string;
  /** The invariant whose promise this is. That need then not be judged otherwise, and skipping it drops this. */
  invariant?: string;
  /** A sound router may not show it in a short run, or on the user's own fleet, so it is not asked of those. */
  rare?: true;
  seenIn(judgement: Judgement): boolean;
}

/** Seen if this is true of any judged decision. */
export function onSomeStep(test: (view: StepView) => boolean): MustSee["seenIn"] {
  return ({ story, views }) => (story?.turns ?? views).some((view) => view && !view.obstacle && test(view));
}

/** Seen if a timeline reaches one of the feature's `states`. */
export function inState(state: string): MustSee["seenIn"] {
  return ({ story }) => story?.reached.has(state) === true;
}
