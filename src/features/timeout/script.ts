import type { Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";
import { ARRIVED_AT } from "./clocks.js";

/** Steps that wait until just before their timeout, exactly that long, or just too long. */
export function script(timeout: number, patience: number): Script {
  const tooLong = timeout + patience + 1;
  const EDGES = [timeout - 1, timeout - 1, timeout, tooLong - 1, tooLong, tooLong, tooLong];
  /** Waits until the step is so old. */
  const until = (writer: TimelineWriter, step: string | undefined, age: number): void => {
    const { tracker } = writer;
    writer.waitAlive(age - tracker.now + (tracker.recall(ARRIVED_AT, step) ?? tracker.now));
  };
  const queueOne = (writer: TimelineWriter): string | undefined => {
    writer.fill();
    return writer.waiting.at(-1);
  };

  const reachTheEdge: Phase = (writer) => {
    const { draw } = writer;
    const step = queueOne(writer);
    // Something happens halfway, to catch a timer that it sets again or stops.
    if (draw.chance(0.5)) {
      until(writer, step, Math.ceil(timeout / 2));
      if (draw.chance(0.5)) writer.submit(writer.anyStep());
      else writer.randomMove();
    }
    until(writer, step, draw.pick(EDGES));
    if (draw.chance(0.5)) until(writer, writer.waiting.at(-1), draw.pick(EDGES));
    writer.endOne("finish");
    writer.submit();
  };
  /** A timer that is not stopped fires when its step is already running, or has gone. */
  const leaveInTime: Phase = (writer) => {
    const step = queueOne(writer);
    until(writer, step, writer.draw.pick([0, timeout - 1]));
    if (writer.draw.chance(0.3)) writer.end("cancel", step);
    else writer.endOne("finish");
    until(writer, step, tooLong);
  };
  /** A step that comes back to the queue needs a timer again. */
  const comeBack: Phase = (writer) => {
    const step = writer.submit();
    writer.fill();
    if (writer.draw.chance(0.5)) writer.waitAlive(Math.ceil(timeout / 2));
    if (writer.draw.chance(0.4)) writer.end("fail", step);
    else writer.leave(writer.agentOf(step) ?? writer.mainAgent.id);
    writer.waitAlive(writer.draw.pick(EDGES));
  };
  return {
    moves: [[3, (writer) => until(writer, writer.draw.pick(writer.waiting), writer.draw.pick(EDGES))]],
    phases: [
      [5, reachTheEdge],
      [1.5, leaveInTime],
      [1.5, comeBack],
    ],
  };
}
