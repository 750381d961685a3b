import { arrivals } from "../../scenario/events.js";
import type { Feature, Suggestion } from "../feature.js";
import { clocks, OVERDUE } from "./clocks.js";
import { queueTimeout } from "./queue-timeout.js";
import { script } from "./script.js";

const TIMED_OUT = "a step that timed out";

/** `queue_timeout_ms`: a step that has waited for so long is refused. */
export const timeout: Feature = ({ timeline }) => {
  const always = {
    invariants: [queueTimeout],
    symptoms: { choice: { "waited-too-long": "A step still waited after it should have timed out." } },
  };
  if (!timeline || timeline.queue === "none") return always;
  const { queue_timeout_ms: ms, patience_ms } = timeline;
  const suggestions = [A_TIMEOUT];
  if (ms === undefined) return { ...always, suggestions };
  const { exempts, follow } = clocks(ms);
  const additions = { script: script(ms, patience_ms) };
  return {
    ...always,
    suggestions,
    exempts,
    states: [TIMED_OUT],
    follow: {
      ...follow,
      move({ from, to }, { reached }) {
        if (to.status === "refused" && from.status === "waiting" && from.exemptions.includes(OVERDUE))
          reached.add(TIMED_OUT);
      },
    },
    generate: () => additions,
    shortTimelines: { waits: [Math.max(1, ms - 1), ms + patience_ms + 1] },
  };
};

/** Shrinking cuts a wait to the shortest that still fails, so in a shrunk case this is the router's own timeout. */
const A_TIMEOUT: Suggestion = {
  meaning: "refuse a step that has waited for too long",
  add({ scenario: { events = [] }, decisions, step, event = 0 }) {
    const isRefused = decisions.some((one) => one.step === step && one.event === event && one.agent === null);
    const arrival = events.findIndex((one) => arrivals(one).includes(step as string));
    const waited = events.slice(arrival, event + 1).reduce((sum, one) => sum + (one.type === "wait" ? one.ms : 0), 0);
    return isRefused && waited >= 1 ? { timeline: { queue_timeout_ms: Math.floor(waited) } } : undefined;
  },
};
