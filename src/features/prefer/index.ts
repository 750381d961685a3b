import { onSomeStep } from "../../judge/must-see.js";
import { anyOf } from "../../wording/names.js";
import type { Feature } from "../feature.js";
import { drawsScript } from "./draws.js";
import { overlookedCause } from "./overlooked.js";
import { isDecidedBy, isPreferenceBinding, preferredAgents, preferredWinner } from "./preferred-winner.js";

/** A contract's own score for choosing among eligible agents. */
export const prefer: Feature = (contract) => {
  const { prefer: sources, prefer_among, timeline } = contract;
  const script = timeline && prefer_among !== undefined && drawsScript(contract, prefer_among);
  return {
    invariants: [preferredWinner],
    ...(sources.length > 0 && {
      causes: timeline ? [] : [overlookedCause],
      suggestions:
        prefer_among === undefined
          ? [{ add: { prefer_among: 2 }, meaning: "take the better of two agents that it draws at random" }]
          : [],
      // The invariant is judged once any preference decides, which leaves the others untested.
      mustSee: (sources.length > 1 ? sources : []).map((source, at) => ({
        id: `prefer.${at}`,
        invariant: preferredWinner.id,
        ...(at > 0 && { rare: true as const }),
        cause: `the preference \`${source}\` never decided between two eligible agents`,
        mend: "Check the values of the fields that it reads, and that the preferences before it can tie. Or run more scenarios.",
        seenIn: onSomeStep((view) => isDecidedBy(at, view)),
      })),
      allows(view, stages) {
        const best = isPreferenceBinding(view) ? preferredAgents(view) : [];
        if (best.length > 0) stages.select = `${anyOf(best)}, by preference`;
      },
    }),
    ...(script && { generate: () => ({ script }) }),
  };
};
