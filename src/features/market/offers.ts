import type { StepView } from "../../judge/view.js";
import type { Offer, Rejection } from "../../scenario/decision.js";
import { own } from "../../scenario/records.js";

export function offersFor({ step, scenario: { policy }, expected }: StepView): Offer[] {
  const offers: Offer[] = [];
  for (const { agent } of expected.fleet.members) {
    const price = own(agent.prices, step.id);
    if (price === undefined) continue;
    const rejected: Rejection[] = [];
    if (!agent.available) rejected.push("unavailable");
    if (!expected.eligible.has(agent.id)) rejected.push("missing-skill");
    if (policy.budget_per_task !== undefined && price > policy.budget_per_task) rejected.push("over-budget");
    offers.push({ agent: agent.id, price, rejected });
  }
  return offers;
}

/** The offers that were not rejected and that tie for the lowest price. */
export function lowestOffers(offers: Offer[]): Offer[] {
  const open = offers.filter(({ rejected }) => rejected.length === 0);
  const least = open.reduce((lowest, { price }) => Math.min(lowest, price), Number.POSITIVE_INFINITY);
  return open.filter(({ price }) => price === least);
}
