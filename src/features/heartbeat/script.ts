import type { TimelineKeys } from "../../contract/types.js";
import { type Phase, type Script, type TimelineWriter, twice } from "../../generate/timeline/script.js";
import { isAwaited, silence } from "./silence.js";

const MOST_KEPT_ALIVE = 4;

export function script({ ttl_ms, grace_ms }: NonNullable<TimelineKeys["heartbeat"]>): Script {
  const expiry = ttl_ms + grace_ms + 1;
  const until = (writer: TimelineWriter, age: number): void =>
    writer.wait(age - silence(writer.tracker, writer.mainAgent.id));
  const beat: Phase = (writer) => writer.add({ type: "heartbeat", agent: writer.mainAgent.id });
  const nearTheEdge: Phase = (writer) =>
    until(
      writer,
      writer.draw.pick([ttl_ms / 2, ttl_ms - 1, ttl_ms - 1, ttl_ms, expiry - 1, expiry, expiry, 3 * expiry]),
    );

  const stayAlive: Phase = (writer) => {
    for (let left = writer.draw.int(1, 3); left > 0; left--) {
      beat(writer);
      writer.wait(writer.draw.pick([ttl_ms - 1, ttl_ms - 1, Math.ceil(ttl_ms * 0.6)]));
    }
    writer.serve();
  };
  const fallSilent =
    (comeBack: Phase): Phase =>
    (writer) => {
      if (writer.draw.chance(0.3)) writer.fill();
      else if (writer.draw.chance(0.5)) beat(writer);
      // A random event halfway through the silence catches a router that wrongly takes it for a heartbeat.
      if (writer.draw.chance(0.4)) {
        until(writer, Math.floor(ttl_ms / 2));
        writer.randomMove();
      }
      until(writer, writer.draw.pick([expiry, expiry, 2 * expiry, 10 * expiry]));
      if (writer.draw.chance(0.7)) writer.submit();
      comeBack(writer);
      writer.submit();
    };
  return {
    moves: [
      [5, beat],
      [5, nearTheEdge],
    ],
    phases: [
      [3, stayAlive],
      [3, fallSilent(beat)],
      [1.5, twice(fallSilent(beat))],
      [1.5, fallSilent((writer) => writer.rejoin()), "leave", "join"],
    ],
    waitAlive: keepingAlive(ttl_ms),
  };
}

/** Writes a wait at whose end the first few members are alive. */
export function keepingAlive(ttl_ms: number): (writer: TimelineWriter, ms: number) => void {
  return (writer, ms) => {
    const ids = [...new Set([writer.mainAgent.id, ...writer.tracker.members.keys()])].slice(0, MOST_KEPT_ALIVE);
    const fading = ids.filter((id) => silence(writer.tracker, id) + ms >= ttl_ms || isAwaited(writer.tracker, id));
    // The heartbeats come shortly before the end of the wait, so that these agents are still alive when it ends.
    const last = fading.length > 0 ? Math.min(ms, ttl_ms - 1) : ms;
    writer.wait(ms - last);
    for (const id of fading) writer.add({ type: "heartbeat", agent: id });
    writer.wait(last);
  };
}
