import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import type { Offer } from "../../scenario/decision.js";
import type { Agent } from "../../scenario/types.js";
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
  whyBeaten,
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

/** A router need not report its offers. The scenario's prices then say why an eligible agent lost. */
function whyBeaten({ id }: Agent, view: StepView): string | undefined {
  if (!view.contract.prices || !view.expected.eligible.has(id) || view.expected.situation === "pinned")
    return undefined;
  const offers = offersFor(view);
  const [own, won] = [id, view.decision.agent].map((bidder) => offers.find(({ agent }) => agent === bidder));
  if (!own) return "has no price for this step";
  if (own.rejected.length > 0) return own.rejected.join(", ").replace("-", " ");
  if (!won) return undefined;
  if (own.price === won.price) return `asked the same as ${named(won.agent)}, which won the tie`;
  return `${own.price > won.price ? "asked more than" : "passed over, though ahead of"} ${named(won.agent)}`;
}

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
