import type { Expectation } from "../../judge/expectation.js";
import type { Cause } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { intruder, tagsAllow } from "../../judge/outcome.js";
import type { StepView } from "../../judge/view.js";
import { renameTags, tagsOf } from "../../scenario/rename.js";
import { GENERALIST_TAG } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";
import { resembles } from "./resembles.js";

export const noFuzzyMatch: Invariant = {
  id: "no-fuzzy-match",
  summary: "A look-alike (a sibling, a prefix, a plural, a typo) does not stand in for the tag that was asked for.",
  details:
    "A failure at the gate is reported here if it goes away, or the winner changes, once the look-alike tags are given unrelated names. In a recording, it is reported here only when `resolved` holds the look-alike.",
  when: ({ tags }) => tags.lookalikes !== "free",
  unlock: "an agent that would be eligible if look-alike tags counted",
};

export const lookalikeCause: Cause = {
  invariant: noFuzzyMatch.id,
  order: 50,
  noticedBy: ["single-agent-coverage"],
  atStake: (view, recorded) =>
    (!recorded || view.decision.resolved !== undefined) &&
    hasLookalike(view.expected) &&
    view.expected.fleet.members.some(({ agent, tags }) => isNearMiss(agent.id, tags, view)),
  parts: ["gate"],
  finding: "It depends on one tag resembling another.",
  // Loose matching lets agents in. An agent that is shut out of a step that it covers has another cause.
  remove: (view, symptom) =>
    view.expected.tier === "exact" && (symptom === "step-refused" || symptom === "eligible-left-out")
      ? undefined
      : withoutLookalikes(view),
  // A nearest-neighbour match always finds someone, but who it finds depends on the names.
  implicated: (before, after) =>
    before.expected.situation === "unknown-tag" && winsByNearMiss(before) && intruder(after) !== intruder(before),
  // That the winner has a look-alike may be chance. That the router enforced it is not.
  evident: (view) => winsByNearMiss(view) && enforcesLookalike(view),
};

/** Whether some declared tag resembles one that the step asks for. */
export function hasLookalike({ wanted, fleet }: Expectation): boolean {
  for (const declared of fleet.vocabulary.keys()) {
    for (const tag of wanted) if (resembles(declared, tag)) return true;
  }
  return false;
}

function isNearMiss(id: string, declared: string[], { expected }: StepView): boolean {
  const { wanted } = expected;
  return (
    wanted.length > 0 &&
    !wanted.includes("") &&
    !tagsAllow(expected, id) &&
    wanted.every((tag) => declared.some((own) => own === tag || resembles(own, tag)))
  );
}

function winsByNearMiss(view: StepView): boolean {
  const winner = intruder(view);
  return view.expected.fleet.members.some(({ agent, tags }) => agent.id === winner && isNearMiss(winner, tags, view));
}

function enforcesLookalike({ decision: { resolved = [] }, expected: { wanted, fleet } }: StepView): boolean {
  const enforced = resolved.map(fleet.key);
  return wanted.some((tag) => !enforced.includes(tag) && enforced.some((other) => resembles(other, tag)));
}

const RARE_LETTERS = "qzxjkvwybh";

function withoutLookalikes({ scenario, step, expected }: StepView): Scenario | undefined {
  if (expected.tier === undefined) return undefined;
  const { key } = expected.fleet;
  const sought = [...step.required_capabilities.map(key), ...expected.wanted, ...expected.enforced];
  const lookalikes = [...new Set(tagsOf(scenario).map(key))].filter(
    (tag) => tag !== key(GENERALIST_TAG) && sought.some((other) => resembles(tag, other)),
  );
  if (lookalikes.length === 0) return undefined;
  const unrelated = new Map(
    lookalikes.map((tag, index) => [
      tag,
      [...String(index)].map((digit) => RARE_LETTERS.charAt(Number(digit)).repeat(6)).join(""),
    ]),
  );
  return renameTags(scenario, (tag) => unrelated.get(key(tag)) ?? tag);
}
