import type { Pass } from "../../shrink/edit.js";
import { withoutAgents, withoutSteps } from "../../shrink/passes/drop.js";
import { SMALL } from "../../shrink/passes/trade.js";

const MOST_SEEDS = 64;

/**
 * Tries each removal with other seeds, and with every step explored. Removing anything shifts the router's random picks,
 * which can hide the failure.
 */
export const reseed: Pass = function* (now) {
  const { agents, steps, policy } = now();
  if (policy.exploration_rate === 0 || agents.length > SMALL) return;
  const drops = [withoutSteps(steps.slice(0, -1).map(({ id }) => id)), ...agents.map(({ id }) => withoutAgents([id]))];
  for (const drop of drops) {
    for (const seed of [0, 1, 2, 10])
      yield (scenario) => drop({ ...scenario, policy: { ...scenario.policy, exploration_rate: 1, seed } });
  }
};

/** Looks for the lowest seed that shows the failure at the first step, so that different runs shrink to the same case. */
export const lowestSeed: Pass = function* (now) {
  for (let seed = 0; seed < Math.min(now().policy.seed, MOST_SEEDS); seed++) {
    const earlier = now().steps.slice(0, -1);
    yield (scenario) =>
      withoutSteps(earlier.map(({ id }) => id))({ ...scenario, policy: { ...scenario.policy, seed } });
  }
};
