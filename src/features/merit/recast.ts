import { mapValues } from "../../scenario/records.js";
import { renameTags } from "../../scenario/rename.js";
import type { Scenario } from "../../scenario/types.js";
import { simplestFirst } from "../../shrink/complexity.js";
import { type Edit, inTurn, type Pass } from "../../shrink/edit.js";
import { type Field, fieldsOf, withFields } from "../../shrink/fields.js";
import { withoutAgents } from "../../shrink/passes/drop.js";
import { FEW, swapsOf } from "../../shrink/passes/symmetry.js";

// Many defects need only that one agent comes first, and shrinking keeps whatever happened to put it there: a track
// record, a weight, a retry. These passes look for the plainest way to the same end.

export const MOST_TRIES = 48;

const isTag = ({ path }: Field): boolean => path[0]?.endsWith("capabilities") === true;

const ORDERING = ["profile", "provisional", "weights", "recovery", "rejects", "exploration_rate", "seed"];

export function without(kinds: string[]): Edit {
  return (scenario) =>
    withFields(
      scenario,
      fieldsOf(scenario).filter(({ path }) => path.length === 1 && kinds.includes(path[0] ?? "")),
    );
}

export const untagged: Edit = (scenario) => renameTags(scenario, () => undefined);

/**
 * Swaps two agents' ids, so that a tie broken by id picks the wanted winner, and drops the record that made it win
 * before.
 */
export const tradePlaces: Pass = function* (now) {
  const { agents } = now();
  if (agents.length > FEW) return;
  const fields = fieldsOf(now());
  const drops = [without(ORDERING), without([...ORDERING, "preferred_agent", "similarity", "query"]), untagged];
  drops.push(
    ...fields.map(
      (field): Edit =>
        (scenario) =>
          withFields(scenario, [field]),
    ),
  );
  yield* simplestFirst(
    now(),
    drops.flatMap((drop) => swapsOf(agents).map((swap) => inTurn(drop, swap))),
    MOST_TRIES,
  );
};

/**
 * Drops one field and makes another number extreme, to make up for it. An agent that loses through low trust and high
 * latency together may also lose through a latency of 10,000 ms alone.
 */
export const shiftNumbers: Pass = function* (now) {
  const fields = fieldsOf(now()).filter((field) => !isTag(field));
  const numbers = fields.filter(({ value }) => typeof value === "number");
  if (numbers.length > 6) return;
  const edits = fields.flatMap((gone) =>
    numbers.flatMap((kept) =>
      [1, 0.5, ...(String(kept.path.at(-1)).endsWith("_ms") ? [10_000] : [])].map(
        (value): Edit =>
          (scenario) =>
            withFields(withFields(scenario, [kept], value), [gone]),
      ),
    ),
  );
  yield* simplestFirst(now(), [...edits, successForTrust], MOST_TRIES / 2);
};

/** Success and trust weigh the same by default, so a case that uses only the second can use the first. */
function successForTrust(scenario: Scenario): Scenario {
  const exchange = <T extends { success_rate: number; trust_score: number }>(record: T): T => ({
    ...record,
    success_rate: record.trust_score,
    trust_score: record.success_rate,
  });
  const { weights } = scenario.policy;
  return {
    ...scenario,
    agents: scenario.agents.map((agent) =>
      agent.profile
        ? {
            ...agent,
            profile: {
              ...exchange(agent.profile),
              capability_stats: mapValues(agent.profile.capability_stats, exchange),
            },
          }
        : agent,
    ),
    policy: { ...scenario.policy, weights: { ...weights, success: weights.trust, trust: weights.success } },
  };
}

/** A defect that needs more agents than the cap needs fewer under a lower cap. */
export const lowerCap: Pass = function* (now) {
  for (const { id } of now().agents.toReversed()) {
    const cap = Math.min(now().policy.max_candidates, now().agents.length) - 1;
    if (cap < 1 || now().agents.length < 3) return;
    yield (scenario) => withoutAgents([id])({ ...scenario, policy: { ...scenario.policy, max_candidates: cap } });
  }
};
