import type { Decision } from "../../scenario/decision.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { declaresAll } from "../stages/gate.js";
import { type Fault, misreading } from "./fault.js";

/** The oldest entry goes first, so that a long run does not fill memory. */
const CACHE_SIZE = 100;

function remembered<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value as string);
  return value;
}

/** Whole answers are kept between requests. */
function cachedBy(key: (scenario: Scenario) => unknown): Fault["around"] {
  return (sound) => {
    const cache = new Map<string, Decision[]>();
    return (scenario) => remembered(cache, JSON.stringify(key(scenario)), () => sound(scenario));
  };
}

/** The gate's answers are kept from step to step of one plan. */
function gateCachedBy(key: (tags: string[]) => string): Fault["stages"] {
  return (sound) => {
    const cache = new Map<string, Agent[]>();
    return {
      enrol(scenario) {
        cache.clear();
        return sound.enrol(scenario);
      },
      gate: (tags, turn) => remembered(cache, key(tags), () => sound.gate(tags, turn)),
    };
  };
}

export const stateFaults: Fault[] = [
  {
    name: "tags-leak-between-steps",
    summary: "A step also demands the tags of the one before.",
    invariant: "no-false-refusal",
    around: misreading(({ steps }) => ({
      steps: steps.map((step, at) => ({
        ...step,
        required_capabilities: [...step.required_capabilities, ...(steps[at - 1]?.required_capabilities ?? [])],
      })),
    })),
  },
  {
    name: "tags-leak-between-attempts",
    summary: "A retry must have every tag of the agent that failed.",
    invariant: "recovery-order",
    stages: (sound) => ({
      recover(first, ranking, turn) {
        const alike = ranking.filter(({ agent }) => declaresAll(agent, first.agent.capabilities));
        return sound.recover(first, alike, turn);
      },
    }),
  },
  {
    name: "rejects-leak-between-steps",
    summary: "An agent that one step's checker rejects stays rejected for the rest of the plan.",
    invariant: "recovery-order",
    around: misreading(({ steps }) => ({
      steps: steps.map((step, at) => ({ ...step, rejects: steps.slice(0, at + 1).flatMap(({ rejects }) => rejects) })),
    })),
  },
  {
    name: "cache-by-first-tag",
    summary: "Within a plan, the eligible agents are cached under a step's first tag.",
    invariant: "single-agent-coverage",
    stages: gateCachedBy((tags) => tags[0] ?? ""),
  },
  {
    name: "cache-by-joined-tags",
    summary:
      "Within a plan, the eligible agents are cached under a step's sorted tags joined by colons, so `[a, b]` is `[a:b]`.",
    invariant: "no-fuzzy-match",
    stages: gateCachedBy((tags) => tags.toSorted().join(":")),
  },
  {
    name: "cache-ignores-manifests",
    summary: "Answers are cached between requests, under a key that leaves out what agents declare.",
    invariant: "no-leaked-state",
    around: cachedBy(({ agents, steps, policy }) => [
      agents.map(({ capabilities: _, ...rest }) => rest),
      steps,
      policy,
    ]),
  },
  {
    name: "cache-ignores-policy",
    summary: "Answers are cached between requests, under a key that leaves out the policy.",
    invariant: "no-leaked-state",
    around: cachedBy(({ agents, steps }) => [agents, steps]),
  },
  {
    name: "stale-profiles",
    summary: "An agent's track record is read once, and kept between requests.",
    invariant: "no-leaked-state",
    stages(sound) {
      const cache = new Map<string, Agent>();
      const asFirstSeen = (agent: Agent): Agent => ({
        ...agent,
        profile: remembered(cache, agent.id, () => agent).profile,
      });
      return { enrol: (scenario) => sound.enrol(scenario).map(asFirstSeen) };
    },
  },
  {
    name: "warm-between-requests",
    summary: "An agent started for one request is taken to be running in the next.",
    invariant: "no-leaked-state",
    stages(sound) {
      const running = new Set<string>();
      return { boot: (ids, turn) => sound.boot(sound.boot(ids, turn), { ...turn, running }) };
    },
  },
];
