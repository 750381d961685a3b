import type { TimelineKeys } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase, Weighted } from "../../generate/timeline/script.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import type { Pass } from "../../shrink/edit.js";
import type { Feature, Hooks } from "../feature.js";
import { MOVED, noteDecision, noteRegistration, noteRestart, TWO_HOMES, wasHadBy } from "./session.js";
import { stickySession } from "./sticky-session.js";

/** The steps of one session stay with one agent. */
export const sessions: Feature = ({ timeline }) => ({
  invariants: [stickySession],
  symptoms: { choice: { "session-moved": "A step left the agent that had its session, though that agent was able." } },
  simplify: { name: [nameSessions] },
  ...(timeline &&
    timeline.sessions !== "none" && {
      states: timeline.sessions === "latest" ? [MOVED, TWO_HOMES] : [MOVED],
      ...(timeline.sessions === "latest" && latest(timeline)),
      follow: {
        join: noteRegistration,
        update: noteRegistration,
        restart: (_, tracker) => noteRestart(tracker),
        decision: noteDecision,
      },
      annotate(view) {
        view.hasPriorClaim = wasHadBy(view.decision.agent, view);
      },
      generate: (setting) => generate(setting, timeline.sessions === "latest"),
      shortTimelines: { steps: [{ session: "u1" }] },
    }),
});

function latest({ slots, rate, heartbeat, breaker }: TimelineKeys): Hooks {
  const aChoice: MustSee = {
    id: "timeline.sessions",
    rare: true,
    cause:
      "the contract says `sessions: latest`, and no step came while both its session's last agent and an earlier one were able",
    mend: "Run more scenarios. If the router never moves a session, say `sessions: sticky`.",
    seenIn: inState(TWO_HOMES),
  };
  return {
    // With none of these, nothing makes a router move a session, and `latest` promises no more than `sticky`.
    mustSee: slots || rate || heartbeat || breaker ? [aChoice] : [],
    suggestions: [{ add: { timeline: { sessions: "sticky" } }, meaning: "send a session back to an earlier agent" }],
  };
}

const NAMES = [
  ["u1"],
  ["u1"],
  ["u1", "u2"],
  ["u1", "u2"],
  ["u1", "u2", "u3", "u4"],
  ["u1", "U1", "u10"],
  ["constructor", "__proto__", "0"],
];

function generate({ draw }: Setting, isLatest: boolean): Additions {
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
  /** Makes a session move, since its agent is full or away, and then lets both agents be able again. */
  const moveOn: Phase = (writer) => {
    const kind = { ...writer.mainStep, session: draw.pick(names) };
    writer.finishAll();
    writer.waitAlive(0);
    const first = writer.submit(kind);
    writer.addTwin(({ id }) => ({ ...writer.mainAgent, id }));
    if (draw.chance(0.3)) {
      writer.end("finish", first);
      writer.leave(writer.mainAgent.id);
    }
    for (let left = Math.min(writer.mainAgent.slots ?? 1, 4); left > 0; left--) writer.submit(kind);
    writer.join(writer.mainAgent);
    for (const step of draw.sample(writer.running, writer.running.length)) writer.end("finish", step);
    writer.submit(kind);
  };
  return {
    script: {
      arrival(step) {
        if (step.session === undefined && draw.chance(share)) step.session = draw.pick(names);
      },
      phases: [[5, comeBack], [1.5, openAtOnce, "burst"], [0.5, crowd], ...(isLatest ? [[5, moveOn] as Weighted] : [])],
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
