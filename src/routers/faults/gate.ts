import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { declaresAll } from "../stages/gate.js";
import type { Turn } from "../stages/turn.js";
import type { Fault } from "./fault.js";
import { covering } from "./matching.js";

/** The gate sees only the best of the fleet by merit. */
function cutFirst(size: (turn: Turn) => number): Fault["stages"] {
  return (sound) => ({
    gate(tags, turn) {
      const merits = new Map(turn.fleet.map((agent) => [agent, turn.stages.merit(agent, tags, turn)]));
      const best = [...merits].sort((a, b) => b[1] - a[1]).map(([agent]) => agent);
      const pool = new Set(best.slice(0, size(turn)));
      return sound.gate(tags, turn).filter((agent) => pool.has(agent));
    },
  });
}

function normalTags({ capabilities }: Agent): string[] {
  return capabilities.map(normaliseTag);
}

export const gateFaults: Fault[] = [
  {
    name: "any-tag",
    summary: "One of the step's tags is enough.",
    invariant: "single-agent-coverage",
    stages: covering((agent, tags) => tags.length === 0 || tags.some((tag) => declaresAll(agent, [tag]))),
  },
  {
    name: "reversed-subset",
    summary: "The step must ask for all that the agent declares, not the other way round.",
    invariant: "single-agent-coverage",
    stages: covering(
      (agent, tags) => tags.length === 0 || normalTags(agent).every((own) => tags.map(normaliseTag).includes(own)),
    ),
  },
  {
    name: "empty-manifest-matches",
    summary: "An agent that declares nothing is taken to do everything.",
    invariant: "single-agent-coverage",
    stages: covering((agent, tags) => agent.capabilities.length === 0 || declaresAll(agent, tags)),
  },
  {
    name: "first-three-tags",
    summary: "Only a step's first three tags are enforced.",
    invariant: "single-agent-coverage",
    stages: covering((agent, tags) => declaresAll(agent, tags.slice(0, 3))),
  },
  {
    name: "untagged-refused",
    summary: "The gate intersects each tag's agents, and so finds nobody for a step with no tags.",
    invariant: "no-false-refusal",
    stages: (sound) => ({ gate: (tags, turn) => (tags.length > 0 ? sound.gate(tags, turn) : []) }),
  },
  {
    name: "counted-matches",
    summary: "Matches are counted against the number of tags, so a repeated tag throws the count off.",
    invariant: "order-independent",
    stages: covering(
      (agent, tags) => normalTags(agent).filter((own) => tags.map(normaliseTag).includes(own)).length === tags.length,
    ),
  },
  {
    name: "ordered-subset",
    summary: "Both lists are walked once, so a step must name its tags in the manifest's order.",
    invariant: "order-independent",
    stages: covering((agent, tags) => {
      const places = tags.map((tag) => normalTags(agent).indexOf(normaliseTag(tag)));
      return places.every((place, at) => place >= (places[at - 1] ?? 0));
    }),
  },
  {
    name: "one-agent-a-tag",
    summary: "The index keeps one agent for each tag: the last to declare it.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({
      gate(tags, turn) {
        const owners = tags.map((tag) => sound.gate([tag], turn).at(-1));
        return turn.fleet.filter((agent) => owners.every((owner) => owner === agent));
      },
    }),
  },
  {
    name: "tag-bitmask",
    summary: "Tags are bits of a 32-bit mask, so the 33rd is the first again.",
    invariant: "single-agent-coverage",
    stages: () => ({
      gate(tags, { fleet, vocabulary }) {
        const bits = new Map([...vocabulary.keys()].map((tag, at) => [tag, 1 << at]));
        const mask = (list: string[]): number => list.reduce((all, tag) => all | (bits.get(normaliseTag(tag)) ?? 0), 0);
        const asked = mask(tags);
        return fleet.filter((agent) => (mask(agent.capabilities) & asked) === asked);
      },
    }),
  },
  {
    name: "cap-before-gate",
    summary: "The fleet is cut to `max_candidates` by merit before the gate.",
    invariant: "hard-gate",
    stages: cutFirst(({ policy, fleet }) => policy.max_candidates || fleet.length),
  },
  {
    name: "six-before-gate",
    summary: "The gate sees only the six best by merit, whatever the policy says. It takes seven agents to show.",
    invariant: "hard-gate",
    stages: cutFirst(() => 6),
  },
];
