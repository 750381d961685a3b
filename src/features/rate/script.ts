import type { Expression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase, TimelineWriter } from "../../generate/timeline/script.js";
import { redrawing } from "../fields/numeric.js";
import { attempt } from "../fields/trials.js";
import type { Rate } from "./key.js";

/** A limit up to this is reached in every story about it. A higher one takes many events, so it is reached less often. */
const ALWAYS_REACHED = 10;
export const HIGHEST_LIMIT = 2000;

/** In this share of timelines no agent has a limit, if the contract allows that, so that limits hide no other fault. */
const UNLIMITED = 0.35;

export function script(
  { per_ms, window }: Rate,
  limit: Expression<number | null>,
  contract: Contract,
): (setting: Setting) => Additions {
  const redrawn = redrawing("agent", limit, contract);
  const limitOf = ({ mainAgent, mainStep }: TimelineWriter): number => attempt(limit, mainAgent, mainStep, 0) ?? 0;

  /** Tells a story about the main agent's limit, if it has one that can be reached. */
  const atLimit =
    (story: (writer: TimelineWriter, most: number) => void): Phase =>
    (writer) => {
      const { draw } = writer;
      if (limitOf(writer) === 0) writer.update(redrawn(writer.mainAgent, draw));
      const most = limitOf(writer);
      if (most === 0 || most > HIGHEST_LIMIT || !draw.chance(ALWAYS_REACHED / most)) return writer.submit();
      if (draw.chance(0.7)) writer.finishAll();
      if (writer.submitted.length > 0 && draw.chance(0.7)) writer.waitAlive(per_ms + 1);
      return story(writer, most);
    };

  /** Each step ends at once, so that only the limit can stop the next. However it ends, it counts. */
  function spend(writer: TimelineWriter, count: number): void {
    const ending = writer.draw.pick(["finish", "finish", "finish", "cancel", "fail"] as const);
    for (let left = count; left > 0; left--) writer.serve(left === 1 ? ending : "finish");
  }

  /** Asks once more at the limit, just before the window ends, and just after. */
  const toTheEnds = atLimit((writer, most) => {
    const { draw } = writer;
    spend(writer, most);
    if (draw.chance(0.2)) writer.addTwin();
    if (draw.chance(0.6)) writer.submit();
    const early = draw.pick([0, per_ms - 1, per_ms - 1, Math.floor(per_ms / 2)]);
    writer.waitAlive(early);
    if (early > 0 && draw.chance(0.7)) writer.submit();
    writer.waitAlive(per_ms + draw.pick([0, 1, 1, 1, per_ms]) - early);
    if (draw.chance(0.5)) writer.finishAll();
    spend(writer, draw.pick([1, most, most + 1]));
  });

  /** Spends the limit on both sides of a point at which a fixed window would end. */
  const acrossWindows = atLimit((writer, most) => {
    if (most > 1 && writer.draw.chance(0.5)) writer.serve();
    const { now } = writer.tracker;
    writer.waitAlive(writer.draw.pick([per_ms - 1, per_ms - 1 - (now % per_ms)]));
    spend(writer, most);
    writer.waitAlive(writer.draw.pick([1, 2, Math.floor(per_ms / 2)]));
    spend(writer, most + 1);
  });

  /** Keeps asking all through a window. Under `any`, only this shows a limiter that refills too fast. */
  const steadily = atLimit((writer, most) => {
    for (let left = 3; left > 0; left--) {
      spend(writer, most);
      writer.waitAlive(Math.floor((per_ms - 1) / 2));
    }
  });

  /** More steps wait than one window can take. The wait that frees them is short, so it is known when they were given. */
  const backlog = atLimit((writer, most) => {
    spend(writer, most);
    for (let left = most + 1; left > 0; left--) writer.submit();
    writer.waitAlive(per_ms - 1);
    writer.waitAlive(2);
    writer.finishAll();
    writer.waitAlive(per_ms + 1);
  });

  const nearAnEnd: Phase = (writer) =>
    writer.waitAlive(
      writer.draw.pick([Math.floor(per_ms / 2), per_ms - 1, per_ms, per_ms + 1, per_ms + 1, per_ms + 1]),
    );

  return ({ draw }) => {
    const isUnlimited = draw.chance(UNLIMITED);
    const lift: Additions["agent"] = (agent) => {
      for (let left = 4; left > 0 && attempt(limit, agent, undefined, 0) !== null; left--)
        Object.assign(agent, redrawn(agent, draw));
    };
    if (isUnlimited) return { agent: lift, script: { moves: [[2, nearAnEnd]] } };
    return {
      script: {
        moves: [[5, nearAnEnd]],
        phases: [
          [8, toTheEnds],
          [3, acrossWindows],
          [window === "any" ? 4 : 1, steadily],
          [3, backlog],
        ],
      },
    };
  };
}
