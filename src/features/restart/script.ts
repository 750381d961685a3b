import type { TimelineKeys } from "../../contract/types.js";
import type { Phase, Script } from "../../generate/timeline/script.js";

/** Mostly the agents report to the new router at once. Until they do, a contract with heartbeats expects little of it. */
const restart: Phase = (writer) => {
  writer.add({ type: "restart" });
  if (writer.draw.chance(0.8)) writer.waitAlive(0);
};

/** Restarts with the main agent full and a few steps waiting, and then lets the work drain in order. */
const underLoad: Phase = (writer) => {
  const { draw } = writer;
  writer.fill();
  for (let left = draw.pick([0, 1, 1, 2]); left > 0; left--) writer.submit();
  // A second restart catches a router that stores only what has happened since it started.
  for (let left = draw.pick([1, 1, 2]); left > 0; left--) restart(writer);
  if (draw.chance(0.5)) writer.submit();
  writer.finishAll();
  writer.fill();
};

/** Restarts just after a change, which a router may not have stored. */
const afterAChange: Phase = (writer) => {
  if (writer.draw.chance(0.5)) writer.fill();
  if (writer.draw.chance(0.4)) writer.addTwin();
  writer.randomMove();
  restart(writer);
  writer.submit();
  writer.fill();
};

/** Restarts between the failures of one step. A router must still know how many there were, and where. */
const betweenFailures: Phase = (writer) => {
  writer.finishAll();
  const step = writer.submit();
  for (let left = writer.draw.int(2, 4); left > 0; left--) {
    writer.addTwin(({ id }) => ({ ...writer.mainAgent, id }));
    writer.end("fail", step);
    restart(writer);
  }
};

/** Only time passes after the restart. That catches a router whose timers do not start until something is asked of it. */
const leftAlone =
  (limits: number[], patience: number): Phase =>
  (writer) => {
    const { draw } = writer;
    if (draw.chance(0.5)) writer.fill();
    else writer.submit();
    writer.add({ type: "restart" });
    writer.wait(draw.pick(limits));
    if (draw.chance(0.3)) writer.submit();
    writer.waitAlive(0);
    // A router that polls has its patience in which to catch up.
    writer.waitAlive(patience + 1);
  };

export function script({ patience_ms, heartbeat, queue_timeout_ms, breaker, rate, attempts }: TimelineKeys): Script {
  const silence = heartbeat && heartbeat.ttl_ms + heartbeat.grace_ms;
  const timers = [silence, queue_timeout_ms, breaker?.cooldown_ms, rate?.per_ms].filter((ms) => ms !== undefined);
  const limits = (timers.length > 0 ? timers : [0]).map((ms) => ms + patience_ms + 1);
  return {
    moves: [[5, restart]],
    phases: [
      [4, underLoad],
      [3, afterAChange],
      [attempts ? 3 : 0, betweenFailures],
      [2, leftAlone(limits, patience_ms), "wait"],
    ],
  };
}
