import type { Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";
import { LARGEST_WINDOW, type Settings } from "./breaker.js";

/**
 * The life of a breaker: it nearly opens, opens, stays open, lets a trial through, and closes or opens again. With
 * `isLong`, the whole timeline is the long run of failures that even a breaker with an unknown window must open on.
 */
export function script({ failures, cooldown_ms, grace_ms }: Settings, isLong: boolean): Script {
  const rest = cooldown_ms + grace_ms + 1;
  const failSome = (writer: TimelineWriter, count: number): void => {
    const { slots = count } = writer.mainAgent;
    // Under `counts: window`, a router may avoid an agent after one failure. So sometimes give it all the steps first.
    if (slots >= count && writer.draw.chance(0.4)) for (let left = count; left > 0; left--) writer.submit();
    for (let left = count; left > 0; left--) {
      if (!writer.endOne("fail")) writer.serve("fail");
      if (left > 1 && writer.draw.chance(0.08)) writer.randomMove();
    }
  };
  const open: Phase = (writer) => {
    if (writer.draw.chance(0.7)) writer.finishAll();
    failSome(writer, failures);
  };
  const nearlyOpen: Phase = (writer) => {
    failSome(writer, failures - 1);
    writer.serve(writer.draw.pick(["finish", "finish", "cancel"]));
    failSome(writer, writer.draw.pick([1, failures - 1]));
    writer.submit();
  };
  const stayOpen: Phase = (writer) => {
    if (writer.draw.chance(0.5)) writer.randomMove();
    if (writer.draw.chance(0.5))
      writer.waitAlive(writer.draw.pick([cooldown_ms - 1, cooldown_ms - 1, Math.floor(cooldown_ms / 2)]));
    writer.submit();
  };
  const close: Phase = (writer) => {
    if (!writer.endOne("finish")) writer.serve("finish");
    if (writer.draw.chance(0.5)) failSome(writer, writer.draw.pick([1, failures - 1]));
    writer.fill();
  };
  const loseTheTrial: Phase = (writer) => {
    const end = writer.draw.pick(["fail", "fail", "cancel", "cancel", "leave"] as const);
    if (end === "leave") {
      writer.submit();
      writer.rejoin();
    } else if (!writer.endOne(end)) writer.serve(end);
    if (end === "fail" && writer.draw.chance(0.5)) failSome(writer, failures - 1);
    writer.submit();
    if (end !== "cancel") writer.waitAlive(rest);
  };
  const wholeLife: Phase = (writer) => {
    for (let left = writer.draw.pick([1, 1, 2]); left > 0; left--) {
      open(writer);
      if (writer.draw.chance(0.6)) stayOpen(writer);
      writer.waitAlive(rest);
      if (writer.draw.chance(0.5)) loseTheTrial(writer);
      close(writer);
    }
  };
  const openAndAsk: Phase = (writer) => {
    open(writer);
    stayOpen(writer);
  };
  const failForGood: Phase = (writer) => {
    if (writer.draw.chance(0.8)) {
      open(writer);
      writer.waitAlive(rest);
    }
    if (!writer.endOne("finish")) writer.serve("finish");
    writer.finishAll();
    writer.waitAlive(LARGEST_WINDOW.ms + rest);
    for (let left = LARGEST_WINDOW.results; left > 0; left--) writer.serve("fail");
  };
  if (isLong) return { whole: failForGood };
  return {
    moves: [
      [3, (writer) => writer.serve("fail")],
      [1, open],
      [2, (writer) => writer.waitAlive(writer.draw.pick([cooldown_ms - 1, cooldown_ms, rest, rest, rest]))],
    ],
    phases: [
      [3, nearlyOpen],
      [3, openAndAsk],
      [8, wholeLife],
    ],
  };
}
