import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { sameSet } from "../../judge/sets.js";
import type { Offer } from "../../scenario/decision.js";
import { listed, named, oneOf } from "../../wording/names.js";
import { mayHaveRetried } from "../recovery/exhaustion.js";
import { lowestOffers, offersFor } from "./offers.js";

export const lowestEligiblePrice: Invariant = {
  id: "lowest-eligible-price",
  summary:
    "A market awards a step to the cheapest agent that is available, skilled and within the cap. No cap is high enough to buy a missing skill.",
  details:
    "`offers`, if given, has one entry for each routable agent with a price, and every reason that applies to it.",
  needs: "prices",
  picksWinner: true,
  unlock: "a step that some agent has a price for",
  judge(view) {
    const { decision, expected } = view;
    const offers = offersFor(view);
    if (
      expected.situation === "pinned" ||
      expected.fallback ||
      expected.tolerated.size > 0 ||
      mayHaveRetried(view) ||
      (offers.length === 0 && decision.agent === null)
    )
      return notJudged;

    const best = lowestOffers(offers);
    const lowest = best.map(({ agent }) => agent);
    if (decision.agent === null ? lowest.length > 0 : !lowest.includes(decision.agent)) {
      const outcome = decision.agent === null ? "was refused" : `went to ${named(decision.agent)}`;
      return fails(
        "wrong-winner",
        outcome,
        lowest.length > 0 ? `go to ${oneOf(lowest)}, at ${best[0]?.price}` : "be refused, as no offer stands",
      );
    }
    // `rejected` has no word for "breaks a rule", so if a rule shut anybody out, the reported offers are not judged.
    return decision.offers && expected.barredBy.size === 0 ? judgeOffers(decision.offers, offers) : holds;
  },
};

function judgeOffers(reported: Offer[], due: Offer[]): Verdict {
  const byAgent = new Map(reported.map((offer) => [offer.agent, offer]));
  const described = ({ price, rejected }: Offer): string => `${price}, with ${listed(rejected, "nothing")} against it`;
  for (const offer of due) {
    const given = byAgent.get(offer.agent);
    if (!given || given.price !== offer.price || !sameSet(given.rejected, offer.rejected)) {
      const seen = given
        ? `recorded the offer of ${named(offer.agent)} as ${described(given)}`
        : `did not ask ${named(offer.agent)}`;
      return fails("wrong-quotes", seen, `record ${described(offer)}`);
    }
  }
  return reported.length === due.length
    ? holds
    : fails("wrong-quotes", `recorded ${reported.length} offers`, `record ${due.length}`);
}
