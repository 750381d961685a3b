import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase } from "../../generate/timeline/script.js";
import type { Pass } from "../../shrink/edit.js";
import type { Feature } from "../feature.js";
import { MOVED, noteDecision, noteRegistration, noteRestart, wasHadBy } from "./session.js";
import { stickySession } from "./sticky-session.js";

/** The steps of one session stay with one agent. */
export const sessions: Feature = ({ timeline }) => ({
  invariants: [stickySession],
  symptoms: { choice: { "session-moved": "A step left the agent that had its session, though that agent was able." } },
  simplify: { name: [nameSessions] },
  ...(timeline &&
    timeline.sessions !== "none" && {
      states: [MOVED],
      follow: {
        join: noteRegistration,
        update: noteRegistration,
        restart: (_, tracker) => noteRestart(tracker),
        decision: noteDecision,
      },
      annotate(view) {
        view.hasPriorClaim = wasHadBy(view.decision.agent, view);
      },
      generate,
      shortTimelines: { steps: [{ session: "u1" }] },
    }),
});

const NAMES = [
  ["u1"],
  ["u1"],
  ["u1", "u2"],
  ["u1", "u2"],
  ["u1", "u2", "u3", "u4"],
  ["u1", "U1", "u10"],
  ["constructor", "__proto__", "0"],
];

function generate({ draw }: Setting): Additions {
  const [names, share] = [draw.pick(NAMES), draw.pick([0, 0.5, 0.8, 1, 1])];
  /** Submits several steps of one session, with other events and new rival agents in between. */
  const comeBack: Phase = (writer) => {
    const kind = { ...writer.mainStep, session: draw.pick(names) };
    for (let left = draw.int(2, 4); left > 0; left--) {
      const step = writer.submit(kind);
      if (draw.chance(0.4)) writer.addTwin();
      if (draw.chance(0.75)) writer.end(draw.pick(["finish", "finish", "finish", "fail", "cancel"]), step);
      if (draw.chance(0.5)) writer.randomMove();
    }
    writer.submit(kind);
  };
  /** Opens a new session with a burst while two agents are free, to catch a race that splits it between them. */
  const openAtOnce: Phase = (writer) => {
    const kind = { ...writer.mainStep, session: `u${draw.int(5, 9)}` };
    writer.finishAll();
    writer.addTwin();
    writer.burst(() => kind);
  };
  /** Opens many sessions and then returns to the first, to catch a router whose table of sessions is too small. */
  const crowd: Phase = (writer) => {
    const count = draw.pick([3, 5, 9, 20]);
    for (let at = 0; at < count + 2; at++) {
      if (at === count) writer.addTwin();
      writer.end("finish", writer.submit({ ...writer.mainStep, session: `u${(at % count) + 1}` }));
    }
  };
  return {
    script: {
      arrival(step) {
        if (step.session === undefined && draw.chance(share)) step.session = draw.pick(names);
      },
      phases: [
        [5, comeBack],
        [1.5, openAtOnce, "burst"],
        [0.5, crowd],
      ],
    },
  };
}

const nameSessions: Pass = function* () {
  yield (scenario) => {
    const names = [...new Set(scenario.steps.flatMap(({ session }) => session ?? []))];
    const steps = scenario.steps.map((step) =>
      step.session === undefined ? step : { ...step, session: `u${names.indexOf(step.session) + 1}` },
    );
    return names.length > 0 ? { ...scenario, steps } : scenario;
  };
};
