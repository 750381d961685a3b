import { inState, type MustSee } from "../../judge/must-see.js";
import type { Feature, Suggestion } from "../feature.js";
import { script } from "./script.js";
import { followSilence, LATE_RESULT, REQUEUED } from "./taken.js";

const A_REQUEUE: MustSee = {
  id: "timeline.on_silence",
  cause: "the contract says `on_silence: requeue`, and no step of a silent agent was ever given again",
  mend: "Run more scenarios.",
  seenIn: inState(REQUEUED),
};

const REQUEUE: Suggestion = {
  add: { timeline: { on_silence: "requeue" } },
  meaning: "take a silent agent's steps back and give them again",
};

/** `on_silence: requeue`: the steps of an agent that falls silent wait again, and its slots are free. */
export const silence: Feature = ({ timeline }) => {
  if (!timeline?.heartbeat) return {};
  if (timeline.on_silence === "keep") return { suggestions: [REQUEUE] };
  const additions = { script: script(timeline.heartbeat, timeline.patience_ms) };
  return {
    states: [REQUEUED, LATE_RESULT],
    mustSee: [A_REQUEUE],
    follow: followSilence(timeline.heartbeat, timeline),
    generate: () => additions,
  };
};
