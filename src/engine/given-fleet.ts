import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import { judge } from "../judge/judge.js";
import type { Defect } from "../result/run.js";
import { withDefaults } from "../scenario/defaults.js";
import { agentIn } from "../scenario/events.js";
import { hasFleet } from "../scenario/fleet.js";
import type { Agent } from "../scenario/types.js";
import { named } from "../wording/names.js";
import type { Ask } from "./client.js";

/**
 * A client that sends only scenarios with this very fleet, if there is one. Most routers have their agents in their own
 * config, and would be accused over any other. Every variant and experiment that changes an agent comes back as
 * unplayable, so no stage has to know which of them do.
 */
export function keepingToFleet<T extends { ask: Ask }>(client: T, fleet: Agent[] | undefined): T {
  if (!fleet) return client;
  return {
    ...client,
    ask: async (...[scenario, delivery]: Parameters<Ask>) =>
      hasFleet(scenario, fleet) ? client.ask(scenario, delivery) : { unplayable: "not the given fleet" },
  };
}

const MOST_RIVALS = 3;

/**
 * A case keeps the whole of a given fleet, so this tells the report which agents to show: those that the router picked
 * or the scenario names, and a few that should have had the step or, if none could, that have some of its tags.
 */
export function withAgentsInvolved(defect: Defect, contract: Contract): Defect {
  if (defect.scenario.moves) return defect;
  const { decisions = [], against_decisions = [], expected, seen } = defect;
  const scenario = withDefaults(defect.scenario);
  const { views, failures } = judge(scenario, { decisions }, suiteOf(contract));
  const view = [...failures.map((failure) => failure.view), ...views].find((one) => one?.step.id === defect.step);
  const eligible = [...(view?.expected.eligible.keys() ?? [])];
  const words = new Set(`${seen} ${expected}`.split(/,? /));
  const mentioned = scenario.agents.map(({ id }) => id).filter((id) => words.has(named(id)));
  const tags = view?.step.required_capabilities ?? [];
  const nearMisses = scenario.agents
    .filter((agent) => agent.capabilities.some((tag) => tags.includes(tag)))
    .map(({ id }) => id);
  const involved = new Set([
    ...[...decisions, ...against_decisions].map(({ agent }) => agent),
    ...mentioned,
    ...([mentioned, eligible, nearMisses].find(({ length }) => length > 0) ?? []).slice(0, MOST_RIVALS),
    ...scenario.steps.map((step) => step.preferred_agent),
    ...(scenario.events ?? []).map(agentIn),
  ]);
  return { ...defect, involved: scenario.agents.map(({ id }) => id).filter((id) => involved.has(id)) };
}
