import { trait } from "../../generate/exhaustive/traits.js";
import { leaders, narrowedTo } from "../../judge/candidates.js";
import type { StepView } from "../../judge/view.js";
import { defaults } from "../../scenario/defaults.js";
import { anyOf, firstFew } from "../../wording/names.js";
import { figure } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { RECORD } from "../signals/traits.js";
import { bestMerit } from "./best-merit.js";
import { plainRecords, plainStats } from "./plain-records.js";
import { lowerCap, shiftNumbers, tradePlaces } from "./recast.js";
import { candidatesOf } from "./shortlist.js";

/** Eligible agents are ranked by Cambrian's formula, and the top one wins. */
export const merit: Feature = (contract) => ({
  invariants: [bestMerit],
  // These passes are added even without `merit`, as track records are generated under every contract.
  simplify: { spare: [lowerCap], polish: [tradePlaces], recast: [plainStats, plainRecords, shiftNumbers] },
  ...(contract.merit && {
    annotate: addShortlist,
    allows,
    details: [STATS],
  }),
});

const STATS = trait(
  "a track record for one tag only",
  ["agent", "tag"],
  ({ agent, tag, policy }) => {
    const capability_stats = { [tag]: { success_rate: 1, trust_score: 1, sample_count: 1 } };
    agent.profile = { ...defaults.profile(), capability_stats };
    policy.per_capability_merit = true;
  },
  RECORD,
);

function addShortlist(view: StepView): void {
  const { step, scenario, expected, decision } = view;
  // A router may or may not rank an agent that is in doubt, so with one of those its shortlist is not known.
  const promised = expected.tolerated.size > 0 ? undefined : candidatesOf(step, scenario.policy, expected);
  view.candidates = promised && narrowedTo(decision.ranking, promised);
}

function allows({ candidates, expected }: StepView, stages: Record<string, string>): void {
  if (!candidates || expected.situation === "pinned") return;
  const [best] = candidates.possible;
  const top = leaders(candidates.possible, candidates.tie);
  if (best) stages.merit = `${firstFew(top, 3)} first, at ${figure(best.merit)}`;
  stages.select = anyOf(top);
}
