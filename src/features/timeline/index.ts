import type { Listeners } from "../../judge/timeline/tracker.js";
import type { Feature } from "../feature.js";
import { currentFleet, JOINED, LEFT } from "./current-fleet.js";
import { givenOnce } from "./given-once.js";
import { SCRIPT } from "./script.js";

export const BUSY_LEAVER = "an agent that left while busy";
const REJOIN = "a rejoin";
const BUSY_UPDATE = "an update of a busy agent";
const CANCELLED = "a running step cancelled";

/** The base of every timeline: steps come and end, and agents join, change and leave. */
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
  const { events } = contract.timeline;
  const possible: Record<string, boolean> = {
    [REJOIN]: events.includes("join") && events.includes("leave"),
    [BUSY_LEAVER]: events.includes("leave"),
    [BUSY_UPDATE]: events.includes("update"),
    [CANCELLED]: events.includes("cancel"),
  };
  return {
    ...always,
    states: Object.keys(possible).filter((state) => possible[state]),
    follow,
    generate: ({ draw }) => ({
      script: {
        ...SCRIPT,
        change: (agent) => (draw.chance(0.25) ? { ...agent, routable: !agent.routable } : undefined),
      },
    }),
  };
};

const follow: Listeners = {
  leave: ({ agent }, tracker) => tracker.note(LEFT, agent, true),
  join({ agent }, tracker) {
    tracker.note(JOINED, agent.id, tracker.event);
    if (tracker.recall(LEFT, agent.id)) tracker.reached.add(REJOIN);
  },
  update: ({ agent }, tracker) => tracker.load(agent.id) > 0 && tracker.reached.add(BUSY_UPDATE),
  move({ from, to }, { reached }) {
    if (to.status === "lost") reached.add(BUSY_LEAVER);
    if (to.status === "cancelled" && from.status === "running") reached.add(CANCELLED);
  },
};
