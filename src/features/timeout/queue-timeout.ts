import type { Contract } from "../../contract/types.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import type { State } from "../../judge/state.js";
import { PLACES, type Waiting } from "../../judge/timeline/places.js";
import { viewIn } from "../../judge/view.js";
import { number } from "../../wording/numbers.js";
import { lastRestart } from "../restart/last-restart.js";
import { isTimed, longestWaiting } from "./clocks.js";

export const queueTimeout: Invariant = {
  id: "queue-timeout",
  summary: "No step waits for longer than `queue_timeout_ms`, plus `patience_ms`.",
  details:
    "The time counts from when the step last began to wait, or from a restart. No refusal is demanded of a step that is not owed for another reason. A refusal that comes too early is a `no-false-refusal` defect.",
  needs: "timeline.queue_timeout_ms",
  when: ({ timeline }) => timeline?.queue_timeout_ms !== undefined,
  part: "choice",
  unlock: "a step that no agent is able to take for longer than `queue_timeout_ms`",
  judgeFirst({ state, step, decision, contract }) {
    const place = decision.agent === null ? state.recall(PLACES, step.id) : undefined;
    return place?.status === "waiting" && isTimed(place) && isTooLate(place, state, contract) ? holds : notJudged;
  },
  judgeEvent(tracker, suite) {
    const place = tracker.now > tracker.since ? longestWaiting(tracker) : undefined;
    if (!place || !isTooLate(place, tracker, suite.contract)) return notJudged;
    const timeout = number(suite.contract.timeline?.queue_timeout_ms ?? 0);
    const seen = `still waits after ${number(tracker.now - place.since)} ms, though \`queue_timeout_ms\` is ${timeout}`;
    const view = viewIn(tracker.state, place.step, { agent: null }, suite);
    return { ...fails("waited-too-long", seen, "have been refused by now"), view };
  },
};

function isTooLate({ since }: Waiting, state: Pick<State, "now" | "recall">, { timeline }: Contract): boolean {
  const { queue_timeout_ms = 0, patience_ms = 0 } = timeline ?? {};
  return state.now - Math.max(since, lastRestart(state)) > queue_timeout_ms + patience_ms;
}
