import { inState } from "../../judge/must-see.js";
import { highestLoad } from "../../judge/timeline/places.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";
import { hasRested } from "./breaker.js";
import {
  breakerOf,
  CLOSED_AGAIN,
  noteGiven,
  noteRegistration,
  noteRestart,
  noteResult,
  noteUnsure,
  OPEN,
  OPEN_AGAIN,
} from "./noted.js";
import { script } from "./script.js";

/** An agent whose steps keep failing gets none for a while. */
export const breaker: Feature = (contract) => {
  const settings = contract.timeline?.breaker;
  if (!settings) return {};
  const unwell = whenUnwell(contract);
  return {
    admissions: [
      {
        id: healthyOnly.id,
        symptom: "open-breaker",
        condition: "passing",
        admits({ id }, _, state) {
          const known = breakerOf(state, id);
          if (known.closed) return "yes";
          if (state.now < known.openUntil) return unwell;
          return highestLoad(state, id) === 0 && hasRested(known, state.since, settings) ? "yes" : "doubt";
        },
        reason({ id }, _, state) {
          const left = breakerOf(state, id).openUntil - state.now;
          return left > 0
            ? `has an open breaker, with ${number(left)} ms of its cooldown left`
            : "has a breaker that may not have recovered";
        },
      },
    ],
    mustSee: [
      {
        id: "timeline.breaker",
        invariant: healthyOnly.id,
        cause: "the contract has a breaker, and no agent ever failed often enough to open it",
        mend: "Run more scenarios, or set fewer `failures` in both the router and the contract.",
        seenIn: inState(OPEN),
      },
    ],
    states: [OPEN, CLOSED_AGAIN, OPEN_AGAIN],
    follow: {
      join: noteRegistration,
      update: noteRegistration,
      restart: (_, tracker) => noteRestart(tracker),
      move({ from, to }, tracker) {
        if (to.status === "running") noteGiven(to, tracker, settings);
        else if (from.status === "running" && (to.status === "finished" || to.status === "failed")) {
          if (to.isFinal) noteUnsure(from.agent, tracker);
          else noteResult(from, to.status === "failed", tracker, settings);
        }
      },
    },
    generate: ({ draw }) => ({ script: script(settings, settings.counts === "window" && draw.chance(0.006)) }),
    shortTimelines: { waits: [settings.cooldown_ms + settings.grace_ms + 1] },
  };
};
