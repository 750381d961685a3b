import type { Setting } from "../../generate/hooks.js";
import type { Ending, Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";
import { PLACES } from "../../judge/timeline/places.js";

/** Small graphs. Each entry lists the positions of the steps that one step depends on. */
const GRAPHS: Record<string, number[][]> = {
  pair: [[], [0]],
  chain: [[], [0], [1]],
  fanIn: [[], [], [0, 1]],
  wideFanIn: [[], [], [], [0, 1, 2]],
  fanOut: [[], [0], [0]],
  diamond: [[], [0], [0], [1, 2]],
  shortcut: [[], [0], [0, 1]],
  besideAnother: [[], [0], []],
};

/** Graphs of steps that are worked through to their end, and stray dependencies among the other steps. */
export function script({ draw, given }: Setting): Script {
  const share = draw.pick([0, 0, 0.1, 0.3]);
  /** Ends running steps in any order, most of them well, until none is left. */
  const workThrough = (writer: TimelineWriter, count: number): void => {
    const mishaps = draw.pick([0, 0, 0.15, 0.4]);
    for (let left = count + 3; left > 0 && writer.running.length > 0; left--) {
      const step = draw.pick(writer.running);
      if (!draw.chance(mishaps)) writer.end("finish", step);
      else if (draw.chance(0.25)) writer.leave(writer.agentOf(step) as string);
      else if (draw.chance(0.2)) writer.end("cancel", draw.pick(writer.waiting));
      else writer.end(draw.pick<Ending>(["fail", "fail", "cancel"]), step);
      if (draw.chance(0.1)) writer.randomMove();
    }
  };
  const graph: Phase = (writer) => {
    if (draw.chance(0.7)) writer.finishAll();
    if (draw.chance(0.4)) writer.addTwin();
    const ids: string[] = [];
    const isMixed = draw.chance(0.3);
    for (const positions of draw.pick(Object.values(GRAPHS))) {
      const kind = isMixed ? writer.anyStep() : writer.mainStep;
      const after = draw.sample(positions, positions.length).map((at) => ids[at] as string);
      ids.push(writer.submit(after.length > 0 ? { ...kind, after } : kind));
      // So some dependencies have ended before their dependants arrive.
      if (draw.chance(0.2))
        writer.end(draw.pick<Ending>(["finish", "finish", "finish", "fail", "cancel"]), draw.pick(ids));
      if (draw.chance(0.1)) writer.randomMove();
    }
    workThrough(writer, ids.length);
  };
  const wholePlan: Phase = (writer) => {
    while (writer.hasPlanLeft) writer.submit();
    workThrough(writer, writer.submitted.length);
  };
  return {
    phases: [[10, graph]],
    ...(given.plans && draw.chance(0.3) && { whole: wholePlan }),
    arrival(step, writer) {
      if (step.after || !draw.chance(share)) return;
      // A step of the same burst has no place yet, and cannot be depended on.
      const earlier = writer.submitted.slice(-5).filter((id) => writer.tracker.recall(PLACES, id));
      if (earlier.length > 0) step.after = draw.sample(earlier, draw.pick([1, 1, 2, 3]));
    },
  };
}
