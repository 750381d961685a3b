import type { Offer, Rejection } from "../../scenario/decision.js";
import { byBytes } from "../../scenario/order.js";
import { award } from "../market.js";
import { type Fault, misreading, overruling } from "./fault.js";

/** The award is made on misjudged offers. */
function withOffers(change: (offers: Offer[]) => Offer[]): Fault["around"] {
  return overruling(({ offers = [] }) => award(change(offers)));
}

function overlooking(reason: Rejection, offers: Offer[]): Offer[] {
  return offers.map((offer) => ({ ...offer, rejected: offer.rejected.filter((other) => other !== reason) }));
}

const common = { model: "market", invariant: "lowest-eligible-price" } as const;

export const marketFaults: Fault[] = [
  {
    ...common,
    name: "prices-as-text",
    summary: "Prices are sorted as text, so 10 undercuts 2.",
    around: overruling((decision) => {
      const open = decision.offers?.filter(({ rejected }) => rejected.length === 0) ?? [];
      const [winner] = open.sort((a, b) => byBytes(String(a.price), String(b.price)));
      return { ...decision, agent: winner?.agent ?? null };
    }),
  },
  {
    ...common,
    name: "free-as-no-offer",
    summary: "A price of 0 is read as no price.",
    around: withOffers((offers) => offers.filter(({ price }) => price)),
  },
  {
    ...common,
    name: "strict-budget",
    summary: "A price of exactly the cap is over budget.",
    around: misreading(({ policy }) => ({
      policy: { ...policy, budget_per_task: (policy.budget_per_task ?? Number.POSITIVE_INFINITY) - 1e-9 },
    })),
  },
  {
    ...common,
    name: "budget-for-whole-plan",
    summary: "The cap is spent down from step to step.",
    around: (sound) => (scenario) => {
      let left = scenario.policy.budget_per_task ?? Number.POSITIVE_INFINITY;
      return scenario.steps.flatMap((step) => {
        const decisions = sound({ ...scenario, steps: [step], policy: { ...scenario.policy, budget_per_task: left } });
        for (const { agent, offers } of decisions) left -= offers?.find((offer) => offer.agent === agent)?.price ?? 0;
        return decisions;
      });
    },
  },
  {
    ...common,
    name: "unavailable-wins",
    summary: "Availability is not checked.",
    around: withOffers((offers) => overlooking("unavailable", offers)),
  },
  {
    ...common,
    name: "first-reason-only",
    summary: "An offer lists only the first reason against it.",
    around: withOffers((offers) => offers.map((offer) => ({ ...offer, rejected: offer.rejected.slice(0, 1) }))),
  },
  {
    ...common,
    name: "budget-buys-skill",
    summary: "When no offer stands, the cheapest affordable one wins, with or without the skill.",
    invariant: "single-agent-coverage",
    around: withOffers((offers) => (award(offers).agent === null ? overlooking("missing-skill", offers) : offers)),
  },
];
