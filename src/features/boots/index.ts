import { ofAgent } from "../../generate/exhaustive/traits.js";
import type { Edit, Pass } from "../../shrink/edit.js";
import { withoutSteps } from "../../shrink/passes/drop.js";
import { SMALL } from "../../shrink/passes/trade.js";
import type { Feature } from "../feature.js";
import { isRecovering } from "../recovery/exhaustion.js";
import { oneBootPerStep } from "./one-boot-per-step.js";

/** Choosing an agent starts that agent, and no other. */
export const boots: Feature = ({ prices }) => ({
  invariants: [oneBootPerStep],
  allows(view, stages) {
    if (!prices && view.expected.situation !== "pinned")
      stages.boot = `only ${isRecovering(view) ? "those tried" : "the chosen agent"}, if cold`;
  },
  generate({ draw }) {
    if (!draw.chance(0.35)) return undefined;
    return {
      agent(agent) {
        agent.warm = draw.chance(0.4);
      },
    };
  },
  details: prices ? [] : [ofAgent("a warm agent", { warm: true })],
  simplify: { trade: [prewarm] },
});

/** Drops the earlier steps and marks agents as warm instead, in case those steps were only needed to start an agent. */
const prewarm: Pass = function* (now) {
  const earlier = now()
    .steps.slice(0, -1)
    .map(({ id }) => id);
  if (earlier.length === 0) return;
  const warming =
    (isWarm: (id: string) => boolean): Edit =>
    (scenario) =>
      withoutSteps(earlier)({
        ...scenario,
        agents: scenario.agents.map((agent) => ({ ...agent, warm: isWarm(agent.id) })),
      });
  yield warming(() => true);
  for (const { id } of now().agents.slice(0, SMALL)) yield warming((other) => other === id);
};
