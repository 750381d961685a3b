import type { Contract } from "../contract/contract.js";
import { withFirstValues } from "../contract/first-values.js";
import { loadFleet } from "../inputs/fleet.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { loadPlans } from "../inputs/plan.js";
import { loadScenario } from "../inputs/scenario.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Agent, Scenario } from "../scenario/types.js";
import { shipped } from "./shipped.js";

export function loadRoster(name: "auction-era" | "dispatch-era"): Loaded<Agent[]> {
  return shipped(`fixtures/rosters/${name}.json`, (path) => loadFleet([path]));
}

/** What a probe runs when it is given no scenario: three tasks on the roster of the router's time, or the market's. */
export function sampleScenario(contract: Contract): Loaded<Scenario> {
  const { value, ...read } = shippedScenario(contract);
  const { agent, step } = contract.fields;
  return {
    ...read,
    value: { ...value, agents: withFirstValues(value.agents, agent), steps: withFirstValues(value.steps, step) },
  };
}

function shippedScenario({ bids, prices }: Contract): Loaded<Scenario> {
  if (prices) {
    const market = shipped("fixtures/teaching-market.yaml", loadScenario);
    return { ...market, value: market.value.scenario };
  }
  const roster = loadRoster(bids ? "auction-era" : "dispatch-era");
  const plan = shipped("fixtures/plans/three-tasks.yaml", (path) => loadPlans([path]));
  // The auction's kernel passed it no tags.
  const steps = plan.value
    .flatMap((one) => one.steps)
    .map((step) => (bids ? { id: step.id, query: step.query } : step));
  return joined(withDefaults({ agents: roster.value, steps }), [roster, plan]);
}
