import type { Admission } from "../../judge/hooks.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import { type Change, type Course, PLACES } from "../../judge/timeline/course.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Feature } from "../feature.js";
import { currentFleet, LEFT } from "./current-fleet.js";
import { givenOnce } from "./given-once.js";
import { SCRIPT } from "./script.js";

const [REJOIN, BUSY_LEAVER, BUSY_UPDATE] = ["a rejoin", "an agent that left while busy", "an update of a busy agent"];
const [CANCELLED, RETRIED] = ["a running step cancelled", "a failed step given again"];

const A_RETRY: MustSee = {
  id: "timeline.on_fail",
  cause: "the contract says `on_fail: retry`, and no failed step was ever retried",
  mend: "Check that `events` has `fail` and that the adapter passes it on. If the router never retries, remove `on_fail`.",
  seenIn: inState(RETRIED),
};

const A_REQUEUE: MustSee = {
  id: "timeline.on_leave",
  cause: "the contract says `on_leave: requeue`, and no agent ever left while it ran a step",
  mend: "Check that `events` has `leave`, or run more scenarios.",
  seenIn: inState(BUSY_LEAVER),
};

/** The agents that have failed each step. */
const FAILED = new Table<string[]>();

/** A router lives on: steps come and end, and agents join, change and leave. */
export const timeline: Feature = (contract) => {
  const always = {
    invariants: [givenOnce, currentFleet],
    symptoms: {
      gate: {
        "not-waiting": "A step was given or refused while it was not waiting.",
        "absent-agent": "A step went to an agent that had left, or had not yet joined.",
      },
    },
  };
  if (!contract.timeline) return always;
  const { events, on_fail, on_leave } = contract.timeline;
  const possible = {
    [REJOIN]: events.includes("join") && events.includes("leave"),
    [BUSY_LEAVER]: events.includes("leave"),
    [BUSY_UPDATE]: events.includes("update"),
    [CANCELLED]: events.includes("cancel"),
    [RETRIED]: on_fail === "retry",
  };
  return {
    ...always,
    admissions: on_fail === "retry" ? [whereItFailed] : [],
    states: Object.keys(possible).filter((state) => possible[state]),
    mustSee: [...(on_fail === "retry" ? [A_RETRY] : []), ...(on_leave === "requeue" ? [A_REQUEUE] : [])],
    follow,
    generate: ({ draw }) => ({
      script: {
        ...SCRIPT,
        change: (agent) => (draw.chance(0.25) ? { ...agent, routable: !agent.routable } : undefined),
      },
    }),
  };
};

/** A router may keep a retry away from the agent that failed it. */
const whereItFailed: Admission = {
  id: givenOnce.id,
  condition: "passing",
  admits({ id }, step, state) {
    const place = state.recall(PLACES, step.id);
    return place?.status === "waiting" && place.again?.why === "retry" && state.recall(FAILED, step.id)?.includes(id)
      ? "doubt"
      : "yes";
  },
  reason: () => "has failed this step before",
};

function follow(change: Change, course: Course): void {
  const { reached } = course;
  if (change.type === "leave") course.note(LEFT, change.agent, true);
  if (change.type === "join" && course.recall(LEFT, change.agent)) reached.add(REJOIN);
  if (change.type === "update" && course.load(change.agent) > 0) reached.add(BUSY_UPDATE);
  if (change.type !== "move") return;
  const { from, to, by } = change;
  if (by === "leave") reached.add(BUSY_LEAVER);
  if (from.status === "waiting") {
    if (from.again?.why === "retry" && to.status === "running") reached.add(RETRIED);
  } else if (by === "cancel") reached.add(CANCELLED);
  else if (by === "fail")
    course.note(FAILED, from.step.id, [...(course.recall(FAILED, from.step.id) ?? []), from.agent]);
}
