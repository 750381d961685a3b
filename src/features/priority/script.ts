import type { Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";
import type { Step } from "../../scenario/types.js";

const TRIES = 6;

/** Queues of several priorities for one agent, and steps that come back to such a queue. `variant` draws a step for them. */
export function script(urgency: (step: Step) => number, variant: (writer: TimelineWriter) => Step): Script {
  /** Two or three steps of different priorities if those turn up, the lowest first. */
  const ladder = (writer: TimelineWriter): Step[] => {
    const rungs = new Map([[urgency(writer.mainStep), writer.mainStep]]);
    for (let tried = 0; tried < TRIES && rungs.size < 3; tried++) {
      const step = variant(writer);
      rungs.set(urgency(step), step);
    }
    return [...rungs].sort(([a], [b]) => a - b).map(([, step]) => step);
  };
  const drain = (writer: TimelineWriter, count: number): void => {
    for (let left = count; left > 0 && writer.running.length > 0; left--) writer.end("finish", writer.running[0]);
  };

  const lineUp: Phase = (writer) => {
    const { draw } = writer;
    const [steps, length] = [ladder(writer), draw.pick([2, 2, 3, 4, 6])];
    writer.fill();
    for (let at = 0; at < length; at++) {
      writer.submit(draw.pick(steps));
      // A router that raises a priority with age shows it only if the steps come at different times.
      if (draw.chance(0.15)) writer.waitAlive(draw.pick([1000, 10_000, 65_000]));
    }
    if (draw.chance(0.2)) writer.burst(() => draw.pick(steps));
    if (draw.chance(0.4)) writer.randomMove();
    drain(writer, length + 2);
  };
  /** A step fails or loses its agent while others wait, and must then stand above the lower and below the higher. */
  const comeBack: Phase = (writer) => {
    const { draw } = writer;
    const steps = ladder(writer);
    writer.finishAll();
    const step = writer.submit(draw.pick(steps));
    if (draw.chance(0.6)) writer.addTwin();
    writer.fill();
    // The highest may take the slot that the step frees, so that the step has to wait among the others.
    for (const other of [...steps, ...steps.slice(-1)]) if (draw.chance(0.8)) writer.submit(other);
    if (draw.chance(0.6)) writer.end("fail", step);
    else writer.leave(writer.agentOf(step) ?? writer.mainAgent.id);
    if (draw.chance(0.5)) writer.addTwin();
    drain(writer, 5);
  };
  /** The most urgent step fails. One of the rank below takes its slot, so a new agent has the retry and another to choose from. */
  const retryBeforeTheNext: Phase = (writer) => {
    const [next, top = next] = ladder(writer).slice(-2);
    writer.finishAll();
    const step = writer.submit(top);
    writer.fill();
    for (let left = 3; left > 0; left--) writer.submit(next);
    writer.end("fail", step);
    writer.addTwin();
    drain(writer, 3);
  };
  return {
    moves: [[8, (writer) => writer.submit(variant(writer))]],
    phases: [
      [6, lineUp],
      [5, comeBack],
      [4, retryBeforeTheNext, "fail"],
    ],
  };
}
