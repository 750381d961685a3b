import type { Bounds } from "../../generate/draw.js";
import { ANY_NUMBER } from "../../generate/draw.js";
import { trait } from "../../generate/exhaustive/traits.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { drawProfile } from "../signals/profile.js";

export const MERIT_FLOORS = [0, 0, 0.1, 0.3, 0.5, 0.5, 0.5, 0.6, 0.8, 1];
export const CHEAP_ENERGY = [0.5, 1, 10, 10];

/** A step's budget may be drawn as ten times this limit, so the limit stays small enough for that not to overflow. */
const ANY_LIMIT: Bounds = { min: 0, max: 1e300 };

export function generateBudgets(setting: Setting, promised: boolean): Additions {
  const { draw } = setting;
  const inPlay = promised && draw.chance(0.3);
  const step: Additions["step"] = (step, _, { cheap_energy_max: limit }) => {
    if (!inPlay && !(promised && limit > 0) && !draw.chance(0.1)) return;
    const unit = limit || 1;
    step.max_energy = draw.pick([0, unit / 2, unit / 2, unit / 2, unit, unit, unit, unit + 0.5, unit * 10]);
    step.checkpoint_after = draw.chance(0.85);
  };
  if (!inPlay) return { step };
  return {
    step,
    policy(policy) {
      if (draw.chance(0.9)) policy.cheap_energy_max = draw.number(CHEAP_ENERGY, ANY_LIMIT);
      policy.merit_floor = draw.number(MERIT_FLOORS, ANY_NUMBER);
    },
    // Gives agents costs and good records. Otherwise too few would clear the merit floor for cheapness to decide.
    agent(agent, neighbour) {
      if (!agent.profile && draw.chance(0.6)) agent.profile = drawProfile(setting, {}, [], neighbour?.profile);
      for (const rate of ["success_rate", "trust_score"] as const) {
        if (agent.profile && draw.chance(0.45)) agent.profile[rate] = draw.int(70, 100) / 100;
      }
    },
  };
}

export const BUDGETS = [
  { max_energy: 1, checkpoint_after: true },
  { max_energy: 1, checkpoint_after: false },
  { max_energy: 0, checkpoint_after: true },
].map((budget) =>
  trait("a step that is cheap, checked or both", ["step"], ({ step, policy }) => {
    Object.assign(step, budget);
    policy.cheap_energy_max = 1;
  }),
);
