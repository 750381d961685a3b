import type { Cause } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { gateCouldFail, intruder, outcomeIsRight } from "../../judge/outcome.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import { defaults } from "../../scenario/defaults.js";
import { mapAgents } from "../../scenario/events.js";
import type { Agent, Scenario } from "../../scenario/types.js";

export const hardGate: Invariant = {
  id: "hard-gate",
  summary:
    "No soft signal overrules the capability gate: it neither gives a step to an ineligible agent nor takes a tagged step from all of its eligible ones.",
  details:
    "The soft signals are similarity, merit, the cap, a soft pin, exploration, bids, prices and retries. A failure at the gate is reported here if it goes away once they are dropped. In a recording, it is reported here when `eligible` is right and the outcome is not.",
  unlock:
    "a tagged step with a soft signal, such as similarity or a track record; in a recording, the `eligible` field too",
};

export const softSignalCause: Cause = {
  invariant: hardGate.id,
  order: 40,
  standsAlone: true,
  noticedBy: ["single-agent-coverage", "no-false-refusal"],
  atStake: (view, recorded) =>
    view.expected.tier !== undefined &&
    (!recorded || view.decision.eligible !== undefined) &&
    hasSoftSignal(view) &&
    outcomeIsRight(view) &&
    gateCouldFail(view),
  parts: ["gate"],
  finding: "Without soft signals (similarity, merit, the cap and the like), it is routed correctly.",
  remove: (view) =>
    view.expected.situation !== "pinned" && hasSoftSignal(view) ? withoutSoftSignals(view) : undefined,
  recheck: swapManifests,
  evident: (view, symptom) =>
    (symptom === "ineligible-winner" || symptom === "step-refused") &&
    hasSoftSignal(view) &&
    view.expected.tier !== undefined &&
    view.decision.eligible !== undefined &&
    sameSet(view.decision.eligible, [...view.expected.eligible.keys()]),
};

function hasSoftSignal({ scenario: { agents, policy }, step, contract }: StepView): boolean {
  return Boolean(
    step.similarity ||
      step.preferred_agent !== undefined ||
      step.checkpoint_after ||
      policy.exploration_rate > 0 ||
      (policy.recovery && step.rejects.length > 0) ||
      (policy.max_candidates > 0 && agents.length > policy.max_candidates) ||
      contract.prices ||
      agents.some((agent) => agent.profile || agent.provisional || agent.bid),
  );
}

function withoutSoftSignals({ scenario, step: failed, contract }: StepView): Scenario {
  const prices = contract.prices ? Object.fromEntries(scenario.steps.map((step) => [step.id, 1])) : {};
  const { budget_per_task: _, ...uncapped } = scenario.policy;
  const { weights, merit_floor, min_bid } = defaults.policy();
  const { max_energy, checkpoint_after, agent_pin, rejects } = defaults.step(0);
  const { similarity: _scores, preferred_agent: _pin, ...unscored } = failed;
  return {
    ...mapAgents(scenario, ({ profile: _record, bid: _bid, ...agent }) => ({
      ...agent,
      provisional: false,
      available: true,
      prices,
    })),
    // Only this step's similarity is removed. Changing earlier steps could cure a fault in state that they leave
    // behind.
    steps: scenario.steps.map((step) =>
      step === failed ? { ...unscored, max_energy, checkpoint_after, agent_pin, rejects } : step,
    ),
    policy: { ...uncapped, max_candidates: 0, exploration_rate: 0, weights, merit_floor, min_bid },
  };
}

/**
 * Once scores are removed all agents tie, so the right one may win by luck. This swaps its tags with the wrong
 * winner's: a router that ignores tags then fails again.
 */
function swapManifests(before: StepView, { scenario, decision, expected: { fleet } }: StepView): Scenario | undefined {
  const wrong = fleet.byId.get(intruder(before) ?? "");
  const right = fleet.byId.get(decision.agent ?? "");
  if (!wrong || !right) return undefined;
  const swap = (agent: Agent): Agent => {
    if (agent === wrong) return { ...agent, capabilities: right.capabilities };
    return agent === right ? { ...agent, capabilities: wrong.capabilities } : agent;
  };
  return { ...scenario, agents: scenario.agents.map(swap) };
}
