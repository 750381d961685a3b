import { GENERALIST_TAG, normaliseTag } from "../../scenario/tags.js";
import { declaresAll } from "../stages/gate.js";
import type { Turn } from "../stages/turn.js";
import type { Fault } from "./fault.js";

function asking(tags: string[], turn: Turn): Turn {
  return { ...turn, step: { ...turn.step, required_capabilities: tags } };
}

export const resolverFaults: Fault[] = [
  {
    name: "unknown-tags-dropped",
    summary: "A tag that nobody declares is dropped, and the step is routed on the rest.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({
      resolve(turn) {
        const known = turn.step.required_capabilities.filter(
          (tag) => sound.lookUp(tag, turn) ?? sound.alias(tag, turn),
        );
        return sound.resolve(known.length > 0 ? asking(known, turn) : turn);
      },
    }),
  },
  {
    name: "inherited-tag",
    summary: "The vocabulary is a plain object, so `constructor` seems to be declared, and needs no agent.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({
      resolve(turn) {
        const rest = turn.step.required_capabilities.filter((tag) => !(tag in {}) || sound.lookUp(tag, turn));
        return sound.resolve(asking(rest, turn));
      },
    }),
  },
  {
    name: "alias-first",
    summary: "An alias is followed even when the tag itself is declared.",
    invariant: "resolution-order",
    stages: (sound) => ({ lookUp: (tag, turn) => (sound.alias(tag, turn) ? undefined : sound.lookUp(tag, turn)) }),
  },
  {
    name: "alias-chain",
    summary: "An alias of an alias is followed.",
    invariant: "resolution-order",
    stages: (sound) => ({
      alias(tag, turn) {
        const hop = Object.entries(turn.policy.capability_aliases).find(
          ([key]) => normaliseTag(key) === normaliseTag(tag),
        );
        return sound.alias(tag, turn) ?? (hop && sound.alias(hop[1], turn));
      },
    }),
  },
  {
    name: "alias-reversed",
    summary: "The alias table is read from target to key.",
    invariant: "resolution-order",
    stages: (sound) => ({
      alias(tag, turn) {
        const pairs = Object.entries(turn.policy.capability_aliases).map((pair) => pair.toReversed());
        return sound.alias(tag, { ...turn, policy: { ...turn.policy, capability_aliases: Object.fromEntries(pairs) } });
      },
    }),
  },
  {
    name: "alias-reported-exact",
    summary: "The tier tells only how the last tag was resolved.",
    invariant: "resolution-order",
    stages: (sound) => ({
      resolve(turn) {
        const resolution = sound.resolve(turn);
        const lastIsDeclared = sound.lookUp(turn.step.required_capabilities.at(-1) ?? "", turn);
        return resolution.tier === "alias" && lastIsDeclared ? { ...resolution, tier: "exact" } : resolution;
      },
    }),
  },
  {
    name: "generalist-before-alias",
    summary: "A generalist is tried before the aliases.",
    invariant: "resolution-order",
    stages: (sound) => ({
      alias: (tag, turn) => (sound.lookUp(GENERALIST_TAG, turn) ? undefined : sound.alias(tag, turn)),
    }),
  },
  {
    name: "generalist-competes",
    summary: "A generalist passes the gate beside an exact match.",
    invariant: "resolution-order",
    stages: (sound) => ({
      gate(tags, turn) {
        const eligible = sound.gate(tags, turn);
        return turn.fleet.filter((agent) => eligible.includes(agent) || declaresAll(agent, [GENERALIST_TAG]));
      },
    }),
  },
  {
    name: "generalist-unknown-only",
    summary: "A generalist takes a step with an unknown tag, but not one that only the whole fleet covers.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({
      resolve(turn) {
        const resolution = sound.resolve(turn);
        const missing = turn.step.required_capabilities;
        const allKnown = missing.every((tag) => sound.lookUp(tag, turn) ?? sound.alias(tag, turn));
        return resolution.tier === "generalist" && allKnown ? { tier: "unsatisfiable", missing } : resolution;
      },
    }),
  },
  {
    name: "anyone-as-fallback",
    summary: "A step that cannot be resolved is opened to the whole fleet.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({
      resolve(turn) {
        const resolution = sound.resolve(turn);
        return resolution.tier === "unsatisfiable" ? { tier: "generalist", tags: [] } : resolution;
      },
    }),
  },
];
