import type { TimelineKeys } from "../../contract/types.js";
import { type Phase, type Script, type TimelineWriter, twice } from "../../generate/timeline/script.js";
import { PLACES } from "../../judge/timeline/places.js";
import { keepingAlive } from "../heartbeat/script.js";
import { silence } from "../heartbeat/silence.js";

/** A longer wait than this many heartbeats would swamp the timeline, so agents fall silent in it. */
const MOST_BEATS = 4;

/** A busy agent falls silent while others live, and its steps' results come late. */
export function script({ ttl_ms, grace_ms }: NonNullable<TimelineKeys["heartbeat"]>, patience: number): Script {
  const surely = ttl_ms + grace_ms + patience + 1;
  const beat = (writer: TimelineWriter, agent: string): void => writer.add({ type: "heartbeat", agent });
  const lateResult = (writer: TimelineWriter, step: string | undefined): void =>
    writer.end(writer.draw.pick(["finish", "finish", "fail"]), step);

  const fallSilent: Phase = (writer) => {
    const { draw, tracker } = writer;
    const step = writer.submit();
    const id = writer.agentOf(step) ?? writer.mainAgent.id;
    if (draw.chance(0.5)) writer.fill();
    if (draw.chance(0.4)) writer.addTwin();
    const left = draw.pick([ttl_ms - 1, ttl_ms, surely - 1, surely, surely, surely, surely]) - silence(tracker, id);
    const last = Math.min(left, Math.ceil(ttl_ms / 2));
    writer.wait(left - last);
    if (draw.chance(0.7))
      for (const other of [...tracker.members.keys()].slice(0, MOST_BEATS)) if (other !== id) beat(writer, other);
    writer.wait(last);
    if (draw.chance(0.4)) lateResult(writer, step);
    else if (draw.chance(0.3)) writer.randomMove();
    if (draw.chance(0.3)) writer.addTwin();
    beat(writer, id);
    if (draw.chance(0.3)) lateResult(writer, step);
    if (draw.chance(0.6)) writer.fill();
  };
  /** The step has nowhere else to go, so its result is late, and the agent then comes back to all its slots. */
  const reportLate: Phase = (writer) => {
    writer.finishAll();
    const step = writer.submit();
    const agent = writer.tracker.members.get(writer.agentOf(step) ?? "");
    writer.wait(surely - silence(writer.tracker, agent?.id ?? ""));
    lateResult(writer, step);
    if (!agent) return;
    beat(writer, agent.id);
    writer.fill();
    // A late result leaves the agent in doubt for the model, which would stop filling it too soon.
    for (let left = Math.min(agent.slots ?? 0, MOST_BEATS); left > 0; left--) writer.submit();
  };
  const anyLateResult: Phase = (writer) => {
    const isTaken = (id: string): boolean => {
      const place = writer.tracker.recall(PLACES, id);
      return place?.status === "waiting" && place.lastRun !== undefined;
    };
    lateResult(writer, writer.waiting.find(isTaken));
  };
  const waitAlive = keepingAlive(ttl_ms);
  return {
    moves: [[3, anyLateResult]],
    phases: [
      [5, fallSilent],
      [1.5, twice(fallSilent)],
      [3, reportLate],
    ],
    // Elsewhere it is enough that agents are alive when a wait ends. Here a silence on the way would cost them their steps.
    waitAlive(writer, ms) {
      const part = ttl_ms > 1 && ms < MOST_BEATS * ttl_ms && writer.running.length > 0 ? ttl_ms - 1 : ms;
      for (let left = ms; left > 0; left -= part) waitAlive(writer, Math.min(left, part));
    },
  };
}
