import { COUNT, RATE } from "../../generate/draw.js";
import { ofPolicy } from "../../generate/exhaustive/traits.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import { anyOf } from "../../wording/names.js";
import type { Feature } from "../feature.js";
import { selectionOf } from "../merit/selection.js";
import { lowestSeed, reseed } from "./seeds.js";

const A_CHANCE_TO_EXPLORE: MustSee = {
  id: "exploration",
  cause: "exploration is promised, and no step could be explored",
  mend: "Run more scenarios. A policy of your own needs an `exploration_rate` above 0.",
  seenIn: onSomeStep(({ scenario, expected }) => scenario.policy.exploration_rate > 0 && expected.eligible.size > 0),
};

/** A share of steps goes to a random candidate. */
export const exploration: Feature = ({ exploration: promised }) => ({
  mustSee: promised ? [A_CHANCE_TO_EXPLORE] : [],
  generate({ draw }) {
    const inPlay = promised && draw.chance(0.15);
    return {
      policy(policy) {
        if (inPlay) policy.exploration_rate = draw.number(EXPLORATION_RATES, RATE);
        // The seed varies even with exploration off, so that a router which explores anyway does not always make the
        // same picks.
        if (inPlay || draw.chance(0.3)) policy.seed = draw.number([draw.int(0, 999)], COUNT);
      },
    };
  },
  allows(view, stages) {
    const selection = selectionOf(view);
    if (selection?.mayBeExplored)
      stages.select = `${anyOf(selection.candidates.possible.map(({ agent }) => agent.id))}, by exploration`;
  },
  details: promised ? [ofPolicy("exploration at a rate of 1", { exploration_rate: 1 })] : [],
  simplify: { trade: [reseed], polish: [lowestSeed] },
});

export const EXPLORATION_RATES = [0.05, 0.5, 0.5, 1];
