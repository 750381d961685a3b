import { GENERALIST_TAG, normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { declaresAll } from "./gate.js";
import type { Resolution, Turn } from "./turn.js";

export function vocabulary(fleet: Agent[]): Map<string, string> {
  const entries = new Map<string, string>();
  for (const agent of fleet) {
    for (const tag of agent.capabilities) {
      const normal = normaliseTag(tag);
      if (normal !== "" && !entries.has(normal)) entries.set(normal, tag);
    }
  }
  return entries;
}

export function lookUp(tag: string, turn: Turn): string | undefined {
  return turn.vocabulary.get(normaliseTag(tag));
}

export function alias(tag: string, turn: Turn): string | undefined {
  const normal = normaliseTag(tag);
  if (normal === "") return undefined;
  const entry = Object.entries(turn.policy.capability_aliases).find(([key]) => normaliseTag(key) === normal);
  return entry && lookUp(entry[1], turn);
}

export function covered(tags: string[], { fleet }: Turn): boolean {
  return fleet.some((agent) => declaresAll(agent, tags));
}

export function resolve(turn: Turn): Resolution {
  const { step, stages } = turn;
  const tags: string[] = [];
  const unmatched: string[] = [];
  let tier: "exact" | "alias" = "exact";
  for (const asked of step.required_capabilities) {
    const declared = stages.lookUp(asked, turn);
    const entry = declared ?? stages.alias(asked, turn);
    if (declared === undefined) tier = "alias";
    if (entry === undefined) unmatched.push(asked);
    else tags.push(entry);
  }
  if (unmatched.length === 0 && stages.covered(tags, turn)) return { tier, tags };

  const generalist = lookUp(GENERALIST_TAG, turn);
  if (generalist !== undefined) return { tier: "generalist", tags: [generalist] };
  return { tier: "unsatisfiable", missing: unmatched.length > 0 ? unmatched : step.required_capabilities };
}
