import { decisionOn, registrations } from "../../scenario/events.js";
import type { Counterexample } from "../counterexample.js";

/** Fields left out of the comparison: two name other agents, which shrinking may drop, and `gold` is never sent. */
const ASIDE = new Set(["similarity", "rejects", "gold"]);

/**
 * For "this step should have been refused", shrinking must keep everything that could have been the reason to refuse
 * it: the step, its winner, the tags they share, the settings and the winner's earlier steps. This sums those up,
 * without names.
 */
export function groundsOf({ scenario, decisions = [], step: id }: Counterexample): string {
  const index = scenario.steps.findIndex((step) => step.id === id);
  const step = scenario.steps[index];
  const winnerOf = (other = ""): string | null | undefined => decisionOn(scenario, decisions, other)?.agent;
  const won = winnerOf(id);
  const winner = registrations(scenario).findLast((agent) => agent.id === won);
  return JSON.stringify([
    figuresOf([step, winner, scenario.policy]),
    winner?.id === step?.gold?.[0],
    step?.required_capabilities.filter((tag) => winner?.capabilities.includes(tag)).length,
    scenario.steps.filter((other, at) => at < index && winnerOf(other.id) === winner?.id).map(figuresOf),
  ]);
}

function figuresOf(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [typeof value === "string" ? value !== "" : value];
  return Object.entries(value)
    .flatMap(([key, inner]) => (ASIDE.has(key) || inner === undefined ? [] : figuresOf(inner)))
    .sort();
}
