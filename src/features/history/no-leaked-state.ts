import type { Variant } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { holds } from "../../judge/invariant.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Scenario } from "../../scenario/types.js";

export const noLeakedState: Invariant = {
  id: "no-leaked-state",
  role: "leak",
  summary: "A scenario that passes on a fresh router passes after any other requests too.",
  details:
    "A scenario is followed by a near copy, which a stale cache would answer wrongly. Any failure that passes on a fresh target and comes back after the same earlier requests is reported here, with the shortest such history. An HTTP target cannot be made fresh, so there a leak is reported as whatever it breaks.",
  unlock: "`check` on a target that can be restarted, or a case with earlier requests",
};

const CHANGES: Pick<Variant, "change" | "of">[] = [
  {
    change: "the manifests passed along",
    of: passingAlong((agent, { capabilities }) => ({ ...agent, capabilities })),
  },
  {
    change: "all but ids and manifests passed along",
    of: passingAlong(({ id, capabilities }, next) => ({ ...next, id, capabilities })),
  },
  { change: "the default policy", of: (scenario) => ({ ...scenario, policy: defaults.policy() }) },
  { change: "each step's last tag dropped", of: withShorterSteps },
  { change: "nothing changed", of: (scenario) => scenario },
];

/**
 * Slightly changed copies, sent right after the original to catch a stale cache. They are not compared with it: each is
 * judged alone, and the engine tries a failing one on a fresh target to see whether state leaked.
 */
export const nearCopies: Variant[] = CHANGES.map((change) => ({
  ...change,
  invariant: noLeakedState.id,
  compare: () => holds,
}));

function passingAlong(take: (agent: Agent, next: Agent) => Agent): (scenario: Scenario) => Scenario {
  return (scenario) => ({
    ...scenario,
    agents: scenario.agents.map((agent, index, all) => take(agent, all[(index + 1) % all.length] ?? agent)),
  });
}

function withShorterSteps(scenario: Scenario): Scenario {
  const steps = scenario.steps.map((step) => ({
    ...step,
    required_capabilities: step.required_capabilities.slice(0, -1),
  }));
  return { ...scenario, steps };
}
