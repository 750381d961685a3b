import type { Draw } from "../../generate/draw.js";
import type { Agent, Step } from "../../scenario/types.js";
import type { Feature } from "../feature.js";
import { lastPlace, type Range, valueAt } from "./range.js";

/**
 * A field written as `{ min, max, step }`. The feature `fields` draws its landmarks and the edges of rules, as it draws
 * listed values. This one often puts any other value of the range in their place.
 */
export const ranges: Feature = (contract) => {
  const [ofAgents, ofSteps] = [Object.entries(contract.ranges.agent), Object.entries(contract.ranges.step)];
  if (ofAgents.length + ofSteps.length === 0) return {};
  return {
    // The other scenarios keep to the few landmarks, where agents tie and a later preference decides.
    generate: ({ draw }) =>
      draw.chance(0.5)
        ? { agent: (agent) => drawAny(agent, ofAgents, draw), step: (step) => drawAny(step, ofSteps, draw) }
        : undefined,
  };
};

function drawAny({ attributes = {} }: Agent | Step, ranges: [string, Range][], draw: Draw): void {
  for (const [name, range] of ranges) {
    const last = lastPlace(range);
    // Each number of digits is as likely as another in some draws, or 0 to 1,000,000 would seldom give a small number.
    const most = draw.chance(0.3) ? Math.min(last, 2 ** draw.int(1, Math.ceil(Math.log2(last + 2)))) : last;
    if (draw.chance(0.8)) attributes[name] = valueAt(range, draw.int(0, most));
  }
}
