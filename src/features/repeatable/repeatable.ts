import type { Variant } from "../../judge/experiments.js";
import { fails, holds, type Invariant, notJudged, type Verdict } from "../../judge/invariant.js";
import type { StepView } from "../../judge/view.js";
import type { Decision } from "../../scenario/decision.js";
import { named } from "../../wording/names.js";

export const repeatableInvariant: Invariant = {
  id: "repeatable",
  role: "comparison",
  needs: "repeatable",
  summary: "The same scenario gets the same decisions, from this process and from a fresh one.",
  details:
    "Each step must go to the same agent, and in a timeline at the same event. Steps from a `burst` onwards are not compared, since a burst has no order. It holds only where a second process agreed, so on an HTTP target or in `assertRouter` it can fail but cannot hold.",
  unlock: "a target that routecheck starts itself, and of which two processes can run at once",
};

/**
 * The scenarios that are also sent a second later, to catch a router that reads the clock. They are neighbours, so that
 * their pauses overlap, and not the first, so that a failure which needs no pause is found and shrunk without one.
 */
const PAUSED = { from: 31, to: 63 };

const REPEATS: Pick<Variant, "change" | "sent" | "isDue">[] = [
  { change: "the same request sent again", isDue: () => true },
  { change: "the same request sent to a fresh process", sent: "afresh", isDue: () => true },
  {
    change: "the same request sent a second later",
    sent: "later",
    isDue: (index) => index >= PAUSED.from && index < PAUSED.to,
  },
];

export const repeats: Variant[] = REPEATS.map((repeat) => ({
  ...repeat,
  invariant: repeatableInvariant.id,
  situation: "any",
  of: (scenario) => scenario,
  // One process that agrees with itself has shown only half of the promise.
  compare: (first, second) => difference(first, second) ?? (repeat.sent === "afresh" ? holds : notJudged),
}));

/** Undefined if the two decisions are the same. */
function difference(first: StepView, second: StepView): Verdict | undefined {
  if (followsBurst(first) || followsBurst(second)) return notJudged;
  const [before, after] = [first.decision, second.decision];
  if (before.agent === after.agent && before.event === after.event) return undefined;
  const when = ({ event }: Decision): string => (before.event === after.event ? "" : ` at event ${event}`);
  const seen = after.agent === null ? "was refused" : `went to ${named(after.agent)}`;
  const should = before.agent === null ? "be refused" : `go to ${named(before.agent)}`;
  return fails("outcome-changed", seen + when(after), `${should}${when(before)}, as it did the first time`);
}

function followsBurst({ scenario, state }: StepView): boolean {
  return scenario.events?.some(({ type }, at) => type === "burst" && at <= state.event) ?? false;
}
