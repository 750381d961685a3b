import type { Phase, Script } from "../../generate/timeline/script.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import type { Feature } from "../feature.js";
import { firstCome } from "./first-come.js";
import { followGroups, QUEUE_OF_THREE } from "./groups.js";
import { noIdleWait } from "./no-idle-wait.js";

/** Without slots, the waiting steps all start at once, so their order is seldom at stake. It is enough that some waited. */
const A_QUEUE: MustSee = {
  id: "timeline.queue",
  invariant: firstCome.id,
  cause: "the contract says `queue: fifo`, and no step ever waited for its agent",
  mend: "Add what makes a step wait, such as `slots`, or say `queue: any`.",
  seenIn: onSomeStep(({ decision: { agent, event = 0 }, scenario: { events } }) => {
    const type = events?.[event]?.type ?? "submit";
    return agent !== null && type !== "submit" && type !== "burst";
  }),
};

/** A step that nobody can take now waits until somebody can. */
export const queue: Feature = (contract) => {
  const { timeline } = contract;
  const always = {
    invariants: [noIdleWait, firstCome],
    symptoms: {
      gate: { "left-waiting": "A step still waited though an agent was able to take it." },
      choice: { "queue-jumped": "A step was given ahead of one that had waited longer." },
    },
  };
  if (!timeline || timeline.queue === "none") return always;
  const { patience_ms } = timeline;
  return {
    ...always,
    mustSee: timeline.queue === "fifo" && !timeline.slots ? [A_QUEUE] : [],
    states: [QUEUE_OF_THREE],
    waiting: { patience: patience_ms },
    follow: followGroups(contract),
    generate: ({ draw }) => ({ script: script(patience_ms, draw.chance(0.7)) }),
    shortTimelines: { waits: patience_ms > 0 ? [patience_ms + 1] : [] },
  };
};

/** Lengths of queue. A few pass 9, where a queue that is sorted by id puts s10 before s2. */
const LENGTHS = [2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 7, 12];

function script(patience: number, isPatient: boolean): Script {
  const lineUp: Phase = (writer) => {
    const { draw } = writer;
    writer.fill();
    const isMixed = draw.chance(0.4);
    const length = draw.chance(0.02) ? draw.pick([20, 40, 70, 130]) : draw.pick(LENGTHS);
    for (let left = length; left > 0; left--) writer.submit(isMixed ? writer.anyStep() : undefined);
    if (draw.chance(0.4)) writer.end("cancel", draw.pick(writer.waiting));
    if (draw.chance(0.4)) writer.randomMove();
    for (let left = length + 1; left > 0 && writer.endOne(draw.chance(0.85) ? "finish" : "cancel"); left--);
  };
  const waitLong: Phase = (writer) => {
    writer.fill();
    writer.waitAlive(
      writer.draw.pick(
        [1000, 60_000, 600_000].filter((ms) => patience === 0 || ms <= 1000 * patience).concat(patience + 1),
      ),
    );
    writer.finishAll();
  };
  const poll: Phase = (writer) =>
    writer.waitAlive(writer.draw.pick([Math.ceil(patience / 2), patience, patience + 1, patience + 1, 3 * patience]));
  return {
    moves: patience > 0 ? [[10, poll]] : [],
    phases: [
      [5, lineUp],
      [1, waitLong, "wait"],
    ],
    // A router that polls its queue gives nothing until time passes, so wait whenever a step should have been given.
    ...(patience > 0 && isPatient && { afterGiving: (writer) => writer.waitAlive(patience + 1) }),
  };
}
