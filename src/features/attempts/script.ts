import type { TimelineKeys } from "../../contract/types.js";
import type { Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";

/** With no `max`, a step fails up to this many times, to show a cap that the contract does not have. */
const MOST_FAILURES = 12;

const MOST_LEAVERS = 4;

/** The most rounds of heartbeats in one pause. */
const MOST_BEATS = 12;

/** How long to wait for a router that backs off. Some job queues wait minutes before their first retry. */
const PAUSES = [0, 2000, 20_000, 65_000, 310_000];

/** A step that fails again and again, one whose failure is final, and a retry that has another agent to go to. */
export function script(
  { max, owed, final }: NonNullable<TimelineKeys["attempts"]>,
  { breaker, heartbeat, patience_ms, dependencies }: TimelineKeys,
): Script {
  const drawPause = ({ draw }: TimelineWriter): number => (owed ? 0 : draw.pick(PAUSES));
  /** A backoff may end at any moment of the pause, and a retry that finds every agent silent may be given up. */
  const waitOut = (writer: TimelineWriter, pause: number): void => {
    const beats = heartbeat ? Math.floor(pause / Math.max(heartbeat.ttl_ms - 1, 1)) + 1 : 1;
    const parts = beats <= MOST_BEATS ? beats : 1;
    for (let left = parts; left > 0; left--) writer.waitAlive(pause / parts);
  };
  /** Fails the step, and sees to it that a router can give it again. */
  const failOnce = (writer: TimelineWriter, step: string, pause: number): void => {
    writer.end("fail", step);
    waitOut(writer, pause);
    if (writer.running.includes(step) || !writer.waiting.includes(step)) return;
    if (breaker && writer.draw.chance(0.5)) writer.waitAlive(breaker.cooldown_ms + breaker.grace_ms + 1);
    else writer.addTwin();
  };
  const failForGood = (writer: TimelineWriter, step: string | undefined): void => {
    if (step !== undefined) writer.add({ type: "fail", step, final: true });
  };

  const againAndAgain: Phase = (writer) => {
    const { draw } = writer;
    if (draw.chance(0.7)) writer.finishAll();
    // An agent that has failed the step is in doubt for it, so a retry is owed only while there is a fresh one.
    const hasFreshAgents = draw.chance(0.6);
    const [step, pause, growth] = [writer.submit(), drawPause(writer), draw.pick([1, 1, 2])];
    const failures = max ?? draw.pick([2, 3, 4, 6, MOST_FAILURES]);
    for (let at = 0; at < failures; at++) {
      if (hasFreshAgents && at < MOST_FAILURES) writer.addTwin();
      failOnce(writer, step, pause * growth ** Math.min(at, 4));
      if (draw.chance(0.15)) writer.randomMove();
    }
    // A router must not take a step that is out of attempts for one that has finished.
    if (dependencies) writer.submit({ ...writer.mainStep, after: [step] });
    writer.waitAlive(patience_ms > 0 ? patience_ms + 1 : 0);
  };
  const endInFinal: Phase = (writer) => {
    const [step, pause] = [writer.submit(), drawPause(writer)];
    if (writer.draw.chance(0.5)) writer.addTwin();
    if (writer.draw.chance(0.3)) failOnce(writer, step, pause);
    if (writer.draw.chance(0.3)) writer.fill();
    failForGood(writer, step);
    waitOut(writer, pause);
    writer.submit();
  };
  /** The other agents are busy when the step fails, and come free later. */
  const failInACrowd: Phase = (writer) => {
    const step = writer.submit();
    writer.addTwin();
    writer.fill();
    writer.end("fail", step);
    writer.waitAlive(drawPause(writer));
    if (writer.draw.chance(0.3)) writer.randomMove();
    writer.finishAll();
  };
  /** A requeue between two failures shows a count, or a list of agents, that the requeue wipes. */
  const failAndLoseTheAgent: Phase = (writer) => {
    writer.finishAll();
    const step = writer.submit();
    writer.addTwin();
    failOnce(writer, step, drawPause(writer));
    // Routers differ on where the retry has gone, so sometimes every member leaves and comes back.
    const members = [...writer.tracker.members.values()];
    const leavers = writer.draw.chance(0.6)
      ? members.slice(-MOST_LEAVERS)
      : members.filter(({ id }) => id === writer.agentOf(step));
    for (const agent of leavers) {
      writer.leave(agent.id);
      writer.join(agent);
    }
    for (let left = Math.min(max ?? 2, MOST_FAILURES) - 1; left > 0; left--) failOnce(writer, step, 0);
  };
  return {
    moves: [
      [4, (writer) => writer.end("fail", writer.draw.pick(writer.running))],
      [final ? 3 : 0, (writer) => failForGood(writer, writer.draw.pick(writer.running))],
    ],
    phases: [
      [7, againAndAgain],
      [2, failInACrowd],
      [3, failAndLoseTheAgent, "leave"],
      [final ? 3 : 0, endInFinal],
    ],
  };
}
