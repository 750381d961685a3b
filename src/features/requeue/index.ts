import { inState, type MustSee } from "../../judge/must-see.js";
import type { Feature } from "../feature.js";
import { BUSY_LEAVER } from "../timeline/index.js";

const A_REQUEUE: MustSee = {
  id: "timeline.on_leave",
  cause: "the contract says `on_leave: requeue`, and no agent ever left while it ran a step",
  mend: "Check that `events` has `leave`, or run more scenarios.",
  seenIn: inState(BUSY_LEAVER),
};

/** `on_leave: requeue`: the steps of an agent that leaves are not lost. They wait again, and the router must give them. */
export const requeue: Feature = ({ timeline }) => {
  if (timeline?.on_leave !== "requeue") return {};
  return {
    mustSee: [A_REQUEUE],
    follow: { move: ({ to }, tracker) => to.status === "lost" && tracker.makeWait(to.step, { again: "requeue" }) },
  };
};
