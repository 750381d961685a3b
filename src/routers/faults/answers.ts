import type { Refusal } from "../../scenario/decision.js";
import type { Step } from "../../scenario/types.js";
import { type Fault, overruling } from "./fault.js";

function refusing(change: (refusal: Refusal, step: Step) => Partial<Refusal>): Fault["around"] {
  return overruling((decision, step) => {
    const { refusal } = decision;
    if (refusal?.kind !== "unmatched-capability") return decision;
    return { ...decision, refusal: { ...refusal, ...change(refusal, step) } };
  });
}

export const answerFaults: Fault[] = [
  {
    name: "throws-on-no-candidate",
    summary: "The top of an empty ranking is read, which throws.",
    invariant: "well-formed",
    stages: (sound) => ({
      select(ranking, turn) {
        if (ranking.length === 0) throw new TypeError("Cannot read properties of undefined (reading 'agent')");
        return sound.select(ranking, turn);
      },
    }),
  },
  {
    name: "throws-on-no-profile",
    summary: "Cheapest-competent reads the cost of an agent with no track record, which throws.",
    invariant: "well-formed",
    stages: (sound) => ({
      cheapest(competent, turn) {
        if (competent.some(({ agent }) => !agent.profile)) {
          throw new TypeError("Cannot read properties of undefined (reading 'avg_cost_per_task')");
        }
        return sound.cheapest(competent, turn);
      },
    }),
  },
  {
    name: "tag-as-pattern",
    summary: "A tag is compiled as a regular expression, which throws on `c++`.",
    invariant: "well-formed",
    stages: (sound) => ({ lookUp: (tag, turn) => new RegExp(tag) && sound.lookUp(tag, turn) }),
  },
  {
    name: "infinite-merit",
    summary: "An unmeasured latency is divided by.",
    invariant: "well-formed",
    stages: (sound) => ({
      merit: (agent, tags, turn) =>
        agent.profile?.latency_ms === 0 ? Number.POSITIVE_INFINITY : sound.merit(agent, tags, turn),
    }),
  },
  {
    name: "lower-cased-winner",
    summary: "The winner's id comes back in lower case.",
    invariant: "well-formed",
    around: overruling((decision) => ({ ...decision, agent: decision.agent?.toLowerCase() ?? null })),
  },
  {
    name: "stops-at-refusal",
    summary: "The steps after a refused one get no decision.",
    invariant: "well-formed",
    around: (sound) => (scenario) => {
      const decisions = sound(scenario);
      return decisions.slice(0, decisions.findIndex(({ agent }) => agent === null) + 1 || undefined);
    },
  },
  {
    name: "first-missing-only",
    summary: "A refusal names only the first missing tag.",
    invariant: "loud-refusal",
    around: refusing(({ missing }) => ({ missing: missing?.slice(0, 1) })),
  },
  {
    name: "blames-every-tag",
    summary: "A refusal names every asked tag as missing, declared or not.",
    invariant: "loud-refusal",
    around: refusing((_, step) => ({ missing: step.required_capabilities })),
  },
  {
    name: "vocabulary-truncated",
    summary: "A refusal lists only the first ten tags of the vocabulary.",
    invariant: "loud-refusal",
    around: refusing(({ vocabulary }) => ({ vocabulary: vocabulary?.slice(0, 10) })),
  },
];
