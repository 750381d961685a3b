import type { Decision, Offer, Rejection, Router } from "../scenario/decision.js";
import { own } from "../scenario/records.js";
import { normaliseTag } from "../scenario/tags.js";
import type { Agent, Policy, Step } from "../scenario/types.js";
import { enrol } from "./stages/enrol.js";
import { declaresAll } from "./stages/gate.js";

/** A teaching policy: each step goes to the lowest price that has no reason against it. */
export const market: Router = (scenario) => {
  const fleet = enrol(scenario);
  return scenario.steps.map((step) =>
    award(
      fleet.flatMap((agent) => {
        const price = own(agent.prices, step.id);
        return price === undefined ? [] : offer(agent, price, step, scenario.policy);
      }),
    ),
  );
};

export function offer(agent: Agent, price: number, step: Step, policy: Policy): Offer {
  const rejected: Rejection[] = [];
  if (!agent.available) rejected.push("unavailable");
  if (!hasSkills(agent, step.required_capabilities)) rejected.push("missing-skill");
  if (price > (policy.budget_per_task ?? Number.POSITIVE_INFINITY)) rejected.push("over-budget");
  return { agent: agent.id, price, rejected };
}

/** A blank tag names no skill, even if an agent declares one too. */
function hasSkills(agent: Agent, tags: string[]): boolean {
  return tags.every((tag) => normaliseTag(tag) !== "") && declaresAll(agent, tags);
}

export function award(offers: Offer[]): Decision {
  const [winner] = offers.filter(({ rejected }) => rejected.length === 0).sort((a, b) => a.price - b.price);
  return winner
    ? { agent: winner.agent, reason: "lowest-price", offers }
    : { agent: null, refusal: { kind: "no-offer" }, offers };
}
