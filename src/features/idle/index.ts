import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase } from "../../generate/timeline/script.js";
import type { Feature } from "../feature.js";

// Each gap is a little over the round figure that a router is likely to have as its limit.
const OVER_A_MINUTE = 65_000;
const OVER_AN_HOUR = 65 * 60_000;
const OVER_A_DAY = 25 * 3_600_000;

/** Each gap, with the share of timelines that are built round it. Long ones are rare, as an adapter fires every timer in them. */
const GAPS: [share: number, ms: number][] = [
  [0.03, OVER_A_MINUTE],
  [0.01, OVER_AN_HOUR],
  [0.008, OVER_A_DAY],
];

/** A router with `patience_ms` polls at least that often. A gap of more polls than this could pass for a hung adapter. */
const MOST_POLLS = 2_000_000;

/** A gap of more polls than this is slow to play, so it is drawn a quarter as often. */
const MANY_POLLS = 100_000;

/** Nothing happens for a long time, and afterwards the router must still know its agents and what they run. */
export const idle: Feature = ({ timeline }) => {
  if (!timeline?.events.includes("wait")) return {};
  const pollsIn = (ms: number): number => (timeline.patience_ms > 0 ? ms / timeline.patience_ms : 0);
  const gaps = GAPS.filter(([, ms]) => pollsIn(ms) <= MOST_POLLS).map(
    ([share, ms]) => [pollsIn(ms) > MANY_POLLS ? share / 4 : share, ms] as const,
  );
  const shareWithGap = gaps.reduce((sum, [share]) => sum + share, 0);
  const roomySlots = (Array.isArray(timeline.slots) ? timeline.slots : [2, 3]).filter((slots) => slots > 1);

  function generate({ draw }: Setting): Additions | undefined {
    if (!draw.chance(shareWithGap)) return undefined;
    const isPartlyBusy = draw.chance(0.6);
    return {
      agent(agent) {
        if (isPartlyBusy && agent.slots === 1 && roomySlots.length > 0) agent.slots = draw.pick(roomySlots);
      },
      script: { whole: aroundGap(draw.weighted(gaps), isPartlyBusy) },
    };
  }
  return { generate };
};

/** No step is left in the queue through the gap, since a sound router may give up on one that waits for so long. */
function aroundGap(ms: number, isPartlyBusy: boolean): Phase {
  return (writer) => {
    for (let left = writer.draw.int(0, 2); left > 0; left--) writer.serve();
    if (isPartlyBusy) writer.submit();
    writer.waitAlive(ms);
    if (writer.draw.chance(0.2)) writer.randomMove();
    writer.fill();
    writer.finishAll();
  };
}
