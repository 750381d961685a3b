import type { Expectation } from "../../judge/expectation.js";
import type { Cause } from "../../judge/experiments.js";
import { declares, spelt } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import {
  gateCouldFail,
  intruder,
  isSettledByTags,
  outcomeIsRight,
  refusalWouldFail,
  tagsAllow,
} from "../../judge/outcome.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import { renameTags } from "../../scenario/rename.js";
import type { Scenario } from "../../scenario/types.js";
import { listed } from "../../wording/names.js";
import { hasAliases } from "./aliases.js";
import { generalistIn } from "./generalists.js";

export const resolutionOrder: Invariant = {
  id: "resolution-order",
  summary:
    "Tags resolve to declared tags, then through one alias, then to a generalist. A rung is used only when the one before it fails.",
  details:
    "`tier` and `resolved`, if given, must be right; the spelling and order in `resolved` are free. A failure at the gate is also reported here if it goes away once the step needs no alias or generalist.",
  unlock: "the `tier` or `resolved` field, or `aliases` or `generalists` in the contract",
  judge(view) {
    const { decision, expected } = view;
    if (expected.tier === undefined || !isSettledByTags(expected)) return notJudged;
    if (decision.tier && decision.tier !== expected.tier) {
      return fails("wrong-resolution", `resolved as ${decision.tier}`, `resolve as ${expected.tier}`);
    }
    // Under `match: any`, `resolved` may list all the tags that the router looked for, or only those that it found.
    const resolved =
      expected.tier === "unsatisfiable" || view.contract.tags.match === "any" ? undefined : decision.resolved;
    if (resolved && !sameSet(resolved.map(expected.fleet.key), expected.enforced)) {
      const enforced = expected.enforced.map((tag) => spelt(expected.fleet, tag));
      return fails("wrong-resolution", `enforced ${listed(resolved, "no tag")}`, `enforce ${listed(enforced)}`);
    }
    return decision.tier || resolved ? holds : notJudged;
  },
};

export const resolutionCause: Cause = {
  invariant: resolutionOrder.id,
  order: 70,
  noticedBy: ["single-agent-coverage", "no-false-refusal"],
  atStake: (view, recorded) =>
    hasLowerRung(view) && outcomeIsRight(view) && (recorded ? couldShowWrongRung(view) : gateCouldFail(view)),
  parts: ["gate"],
  finding: "With no alias or generalist to resolve, it is routed correctly.",
  remove: (view, symptom) => (hasLowerRung(view) ? resolvedByHand(view, symptom) : undefined),
  evident: (view, symptom) =>
    symptom === "step-refused" ? needsLowerRung(view.expected) : isEarlyGeneralist(intruder(view), view.expected),
};

function needsLowerRung({ tier, situation }: Expectation): boolean {
  return tier === "alias" || (tier === "generalist" && situation === "unknown-tag");
}

/** Whether this is a generalist that a covered step must not go to. */
function isEarlyGeneralist(id: string | undefined, expected: Expectation): boolean {
  const { situation, fleet } = expected;
  const agent = fleet.byId.get(id ?? "");
  return (
    situation === "covered" &&
    agent !== undefined &&
    !tagsAllow(expected, agent.id) &&
    declares(fleet, agent, generalistIn(fleet))
  );
}

function couldShowWrongRung(view: StepView): boolean {
  const { expected } = view;
  return (
    (needsLowerRung(expected) && refusalWouldFail(view)) ||
    expected.fleet.members.some(({ agent }) => isEarlyGeneralist(agent.id, expected))
  );
}

function hasLowerRung({ expected: { tier, fleet }, contract, scenario }: StepView): boolean {
  if (tier === undefined) return false;
  return Boolean(
    (contract.aliases && hasAliases(scenario.policy)) ||
      (contract.generalists && fleet.vocabulary.has(generalistIn(fleet))),
  );
}

/**
 * The scenario with the resolver's work already done: the step asks for the resolved tags, and unneeded aliases and
 * generalists are gone. If the step then passes, the resolver was at fault.
 */
function resolvedByHand({ scenario, index, expected }: StepView, symptom: string): Scenario | undefined {
  const { tier, situation, wanted, enforced, fleet } = expected;
  // Refusing a step whose tags are spread over several agents is reported under `single-agent-coverage`, so it is not
  // blamed here.
  if (situation === "fleet-only" && symptom === "step-refused") return undefined;
  const missedRung = tier === "generalist" && (symptom === "step-refused" || symptom === "eligible-left-out");
  const tags = missedRung ? enforced : wanted;
  const steps = scenario.steps.map((step, at) =>
    at === index ? { ...step, required_capabilities: tags.map((tag) => spelt(fleet, tag)) } : step,
  );
  const direct = { ...scenario, steps, policy: { ...scenario.policy, capability_aliases: {} } };
  return tags.includes(generalistIn(fleet))
    ? direct
    : renameTags(direct, (tag) => (fleet.key(tag) === generalistIn(fleet) ? undefined : tag));
}
