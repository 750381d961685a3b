import type { TimelineKeys } from "../../contract/types.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import { type Exemption, PLACES } from "../../judge/timeline/places.js";
import type { Listeners } from "../../judge/timeline/tracker.js";
import type { Feature, Suggestion } from "../feature.js";
import { attemptsCapped } from "./attempts-capped.js";
import { COUNTS, countsOf } from "./counts.js";
import { retryElsewhere } from "./retry-elsewhere.js";
import { script } from "./script.js";

type Settings = NonNullable<TimelineKeys["attempts"]>;

const ENDINGS = { max: "a step out of attempts", final: "a final failure" };
const OWED_RETRY = "a retry that was owed";

const MAY_BE_SPENT: Exemption = { reason: "may have used up its attempts", allowsRefusal: true, isSeldomGiven: true };

/** `attempts`: how often a failed step is retried, whether it has to be, and where. */
export const attempts: Feature = ({ timeline, skip }) => {
  const settings = timeline?.attempts;
  const always = {
    invariants: [attemptsCapped, retryElsewhere],
    symptoms: {
      gate: {
        "retried-too-often": "A step was given again after it had failed `max` times.",
        "retried-final": "A step was given again after a final failure.",
      },
      choice: { "retried-in-place": "A step went back to an agent that had failed it, though another was able." },
    },
    suggestions: timeline?.on_fail === "retry" ? suggestionsBeside(settings) : [],
  };
  if (!timeline || !settings) return always;
  const { max = Number.POSITIVE_INFINITY } = settings;
  const promised = (Object.keys(MUST_SEE) as (keyof typeof MUST_SEE)[]).filter((part) => settings[part]);
  const additions = { script: script(settings, timeline) };
  return {
    ...always,
    states: promised.map((part) => MUST_SEE[part].state),
    mustSee: promised.map((part): MustSee => {
      const { state, ...rest } = MUST_SEE[part];
      return { id: `timeline.attempts.${part}`, ...rest, seenIn: inState(state) };
    }),
    exempts(step, { again }, tracker) {
      if (!again) return undefined;
      const { given, endedBy } = countsOf(tracker, step);
      return given >= max || endedBy ? MAY_BE_SPENT : undefined;
    },
    follow: follow(settings, !skip.includes(attemptsCapped.id)),
    generate: () => additions,
  };
};

const MUST_SEE = {
  max: {
    state: ENDINGS.max,
    invariant: attemptsCapped.id,
    cause: "the contract has `attempts.max`, and no step ever failed that many times",
    mend: "Check that the router allows that many attempts. If it backs off for many minutes, shorten that in the adapter.",
  },
  final: {
    state: ENDINGS.final,
    invariant: attemptsCapped.id,
    cause: "the contract says `attempts.final`, and no running step ever had a final failure",
    mend: "Run more scenarios.",
  },
  owed: {
    state: OWED_RETRY,
    cause: "the contract says `attempts.owed`, and no retry that was owed was ever given",
    mend: "Check that `max` leaves room for a retry, or run more scenarios.",
  },
};

function follow({ max, final }: Settings, isCapped: boolean): Listeners {
  return {
    move({ from, to }, tracker) {
      const { id } = to.step;
      const before = countsOf(tracker, to.step);
      if (to.status === "running") {
        tracker.note(COUNTS, id, { ...before, given: before.given + 1 });
        if (from.status === "waiting" && from.again === "retry" && from.isOwed) tracker.reached.add(OWED_RETRY);
      }
      if (to.status !== "failed") return;
      const failed = before.failed + 1;
      const endedBy = final && to.isFinal ? "final" : failed === max ? "max" : before.endedBy;
      tracker.note(COUNTS, id, { ...before, failed, endedBy });
      if (!endedBy) return;
      tracker.reached.add(ENDINGS[endedBy]);
      // `on_fail: retry` hears of the failure next, and leaves alone a step that has been put elsewhere.
      if (isCapped) tracker.note(PLACES, id, { ...to, allowsRefusal: true });
    },
  };
}

function suggestionsBeside(settings: Settings | undefined): Suggestion[] {
  const withPart = (part: Partial<Settings>): { timeline: { attempts: Partial<Settings> } } => ({
    timeline: { attempts: part },
  });
  const cap: Suggestion = {
    meaning: "give a step up after so many attempts",
    add({ decisions, step }) {
      const max = decisions.filter((decision) => decision.step === step && decision.agent !== null).length;
      return max > 1 ? withPart({ max }) : undefined;
    },
  };
  if (!settings?.owed) return [cap];
  const backoff = { add: withPart({ owed: false }), meaning: "back off before a retry, or give up on one" };
  const final = { add: withPart({ final: true }), meaning: "give a step up after a final failure" };
  return [cap, ...(settings.final ? [] : [final]), { ...backoff, lastResort: true }];
}
