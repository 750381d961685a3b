import type { ContractMap } from "../../../contract/contract.js";
import type { Router } from "../../../scenario/decision.js";
import { misreading } from "../fault.js";
import type { ContractFault } from "./fault.js";

const BUDGETS: ContractMap = {
  fields: { agent: { cost: { min: 0, max: 20, step: 0.25 } }, step: { budget: { min: 0, max: 20 } } },
  rules: [
    { id: "within-budget", summary: "An agent costs no more than the budget.", require: "agent.cost <= step.budget" },
  ],
};

function misreadingCost(read: (cost: number) => number): (sound: Router) => Router {
  return misreading(({ agents }) => ({
    agents: agents.map(({ attributes, ...agent }) => ({
      ...agent,
      attributes: typeof attributes?.cost === "number" ? { ...attributes, cost: read(attributes.cost) } : attributes,
    })),
  }));
}

export const rangeFaults: ContractFault[] = [
  {
    name: "cost-cut-to-whole",
    summary: "The fraction of a cost is dropped.",
    invariant: "within-budget",
    contract: BUDGETS,
    around: misreadingCost(Math.trunc),
  },
  {
    name: "top-cost-wraps",
    summary: "The highest cost of the range is read as 0.",
    invariant: "within-budget",
    contract: BUDGETS,
    around: misreadingCost((cost) => cost % 20),
  },
  {
    name: "cost-band-missing",
    summary: "Costs from 13 to 14, which no rule mentions, are missing from a table and read as 0.",
    invariant: "within-budget",
    contract: BUDGETS,
    around: misreadingCost((cost) => (cost >= 13 && cost <= 14 ? 0 : cost)),
  },
];
