import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import { judge } from "../judge/judge.js";
import type { Defect } from "../result/run.js";
import { withDefaults } from "../scenario/defaults.js";
import { agentIn } from "../scenario/events.js";
import { hasFleet } from "../scenario/fleet.js";
import type { Agent } from "../scenario/types.js";
import { named } from "../wording/names.js";
import type { Client } from "./client.js";

/**
 * A client that sends only scenarios with this very fleet, if there is one. Most routers have their agents in their own
 * config, and would be accused over any other. Every variant and experiment that changes an agent comes back as
 * unplayable, so no stage has to know which of them do.
 */
export function keepingToFleet(client: Client, fleet: Agent[] | undefined): Client {
  if (!fleet) return client;
  return {
    ...client,
    ask: async (scenario) => (hasFleet(scenario, fleet) ? client.ask(scenario) : { unplayable: "not the given fleet" }),
  };
}

const MOST_RIVALS = 3;

/** A case keeps the whole of a given fleet, so this tells the report which of its agents to show. */
export function withAgentsInvolved(defect: Defect, contract: Contract): Defect {
  const { decisions = [], against_decisions = [], expected } = defect;
  const scenario = withDefaults(defect.scenario);
  const { views, failures } = judge(scenario, { decisions }, suiteOf(contract));
  const view = [...failures.map((failure) => failure.view), ...views].find((one) => one?.step.id === defect.step);
  const eligible = [...(view?.expected.eligible.keys() ?? [])];
  const wanted = eligible.filter((id) => expected.split(/,? /).includes(named(id)));
  const involved = new Set([
    ...[...decisions, ...against_decisions].map(({ agent }) => agent),
    ...(wanted.length > 0 ? wanted : eligible).slice(0, MOST_RIVALS),
    ...scenario.steps.map((step) => step.preferred_agent),
    ...(scenario.events ?? []).map(agentIn),
  ]);
  return { ...defect, involved: scenario.agents.map(({ id }) => id).filter((id) => involved.has(id)) };
}
