import type { Contract } from "../../contract/types.js";
import type { Cause, Variant } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { defaults } from "../../scenario/defaults.js";
import { mapAgents, registrations } from "../../scenario/events.js";
import { tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";
import { plainAttributes } from "../fields/attributes.js";
import { sameOutcome } from "./same-outcome.js";

export const orderIndependent: Invariant = {
  id: "order-independent",
  role: "comparison",
  summary:
    "A tagged step has the same eligible agents, and is served or refused alike, whatever the order of the lists, however often a tag is written, and whichever unrelated agents join.",
  details:
    "The winner is not compared, since ties are free. Under recovery or in an auction, only `eligible` is compared. A refusal, or an agent missing from `eligible`, is also reported here if it goes away once tags are sorted and not repeated.",
  unlock: "`check` on a target with no `--fleet`, and a step with tags",
};

export function reorderings(contract: Contract): Variant[] {
  const twice = (tags: string[]): string[] => [...tags, ...tags];
  const changes: Pick<Variant, "change" | "of">[] = [
    { change: "the agents and tags in reverse order", of: reversed },
    {
      change: "each tag repeated",
      of: (scenario) => withTagLists(scenario, twice, contract.tags.per_step ? (tags) => tags : twice),
    },
    { change: "an unrelated agent added", of: (scenario) => withBystander(scenario, contract) },
  ];
  return changes.map((change) => ({ ...change, invariant: orderIndependent.id, compare: sameOutcome }));
}

export const orderCause: Cause = {
  invariant: orderIndependent.id,
  order: 60,
  parts: ["gate"],
  finding: "With every list of tags sorted, and no tag repeated, it is routed correctly.",
  // Only a missing agent is put down to order. If a wrong winner goes away after sorting, a tie may just have fallen the
  // other way, whereas an agent that is found only after sorting proves that order matters.
  remove: ({ scenario, expected }, symptom) =>
    expected.tier !== undefined && (symptom === "step-refused" || symptom === "eligible-left-out")
      ? tidied(scenario)
      : undefined,
};

type Change = (tags: string[]) => string[];

function withTagLists(scenario: Scenario, declared: Change, asked: Change = declared): Scenario {
  return {
    ...mapAgents(scenario, (agent) => ({ ...agent, capabilities: declared(agent.capabilities) })),
    steps: scenario.steps.map((step) => ({ ...step, required_capabilities: asked(step.required_capabilities) })),
  };
}

function tidied(scenario: Scenario): Scenario | undefined {
  let changed = false;
  const tidy = withTagLists(scenario, (tags) => {
    const sorted = [...new Set(tags)].sort();
    changed ||= tags.some((tag, at) => tag !== sorted[at]);
    return sorted;
  });
  return changed ? tidy : undefined;
}

function reversed(scenario: Scenario): Scenario {
  return withTagLists({ ...scenario, agents: scenario.agents.toReversed() }, (tags) => tags.toReversed());
}

/**
 * Adds an unrelated agent, first in the list and first by id. A router that cuts its shortlist before it checks tags then
 * loses an eligible agent.
 */
function withBystander(scenario: Scenario, { tags, fields, timeline }: Contract): Scenario {
  const ids = [
    ...registrations(scenario).map((agent) => agent.id),
    ...scenario.steps.map((step) => step.preferred_agent),
  ];
  const id = unused("0", new Set(ids));
  const tag = unused("juggling", new Set(tagsOf(scenario).map(normaliseTag)));
  const bystander = {
    id,
    ...defaults.agent(),
    capabilities: tags.values ? [] : [tag],
    ...plainAttributes(fields.agent),
    ...(Array.isArray(timeline?.slots) && { slots: timeline.slots[0] }),
  };
  return { ...scenario, agents: [bystander, ...scenario.agents] };
}

function unused(name: string, taken: Set<string | undefined>): string {
  return taken.has(name) ? unused(`${name}0`, taken) : name;
}
