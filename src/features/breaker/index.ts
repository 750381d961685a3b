import { inState } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Running } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";
import {
  afterFailure,
  afterRegistering,
  afterSuccess,
  type Breaker,
  CLOSED,
  hasRested,
  type Settings,
} from "./breaker.js";
import { script } from "./script.js";

const BREAKERS = new Table<Breaker>();

const [OPEN, CLOSED_AGAIN, OPEN_AGAIN] = [
  "an open breaker",
  "a breaker that closed again",
  "a breaker that opened again",
];

const breakerOf = (state: Pick<State, "recall">, id: string): Breaker => state.recall(BREAKERS, id) ?? CLOSED;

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
          return state.load(id) === 0 && hasRested(known, state.since, settings) ? "yes" : "doubt";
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
      move({ from, to }, tracker) {
        if (to.status === "running") noteGiven(to, tracker, settings);
        else if (from.status === "running" && (to.status === "finished" || to.status === "failed")) {
          noteResult(from, to.status === "failed", tracker, settings);
        }
      },
    },
    generate: ({ draw }) => ({ script: script(settings, settings.counts === "window" && draw.chance(0.006)) }),
    shortTimelines: { waits: [settings.cooldown_ms + settings.grace_ms + 1] },
  };
};

function noteRegistration({ agent: { id } }: { agent: Agent }, tracker: Tracker): void {
  tracker.note(BREAKERS, id, afterRegistering(breakerOf(tracker, id), tracker));
}

function noteGiven(run: Running, tracker: Tracker, settings: Settings): void {
  const before = breakerOf(tracker, run.agent);
  if (before.closed) return;
  if (tracker.load(run.agent) === 1 && hasRested(before, tracker.since, settings)) {
    tracker.note(BREAKERS, run.agent, { ...before, probe: run });
  } else if (before.probe?.event === run.event) {
    // Two steps were given at one event. Either may be the router's trial step, so neither can surely close the breaker.
    tracker.note(BREAKERS, run.agent, { ...before, probe: undefined });
  }
}

function noteResult(run: Running, failed: boolean, tracker: Tracker, settings: Settings): void {
  const before = breakerOf(tracker, run.agent);
  const after = (failed ? afterFailure : afterSuccess)(before, run, tracker, settings);
  const opens = after.openUntil > Math.max(before.openUntil, tracker.now);
  after.hasOpened ||= opens;
  tracker.note(BREAKERS, run.agent, after);
  if (after.closed && !before.closed) tracker.reached.add(CLOSED_AGAIN);
  if (opens) tracker.reached.add(before.hasOpened ? OPEN_AGAIN : OPEN);
}
