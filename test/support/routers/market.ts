import { fickle, lookUp } from "./parts/habits.js";

const habits = fickle();

/** Keeps `market`, with verbatim tags and ties broken at random. */
export default ({ agents, steps, policy }) =>
  steps.map((step) => {
    const offers = habits.scramble(agents).flatMap((agent) => {
      const price = lookUp(agent.prices, step.id);
      if (!agent.routable || price === undefined) return [];
      const rejected = [
        price > policy.budget_per_task && "over-budget",
        step.required_capabilities.some((tag) => !agent.capabilities.includes(tag)) && "missing-skill",
        !agent.available && "unavailable",
      ];
      return [{ agent: agent.id, price, rejected: rejected.filter(Boolean) }];
    });
    const [best] = offers.filter(({ rejected }) => rejected.length === 0).sort((a, b) => a.price - b.price);
    return best
      ? { agent: best.agent, reason: "lowest-price", offers, boots: [] }
      : { agent: null, refusal: { kind: "no-offer" }, offers, boots: [] };
  });
