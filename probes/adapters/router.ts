// A router for routecheck, as a module. Replace the body of `route` with a call to your own router.
import type { Agent, Decision, Scenario, Step } from "routecheck";

function route(agents: Agent[], step: Step): Decision {
  const eligible = agents
    .filter((agent) => agent.routable && step.required_capabilities.every((tag) => agent.capabilities.includes(tag)))
    .map((agent) => agent.id);
  // Only `agent` is required, and null refuses the step. Each other field lets more be judged.
  return { agent: eligible[0] ?? null, eligible };
}

export default function routeScenario({ agents, steps }: Scenario): Decision[] {
  return steps.map((step) => route(agents, step));
}
