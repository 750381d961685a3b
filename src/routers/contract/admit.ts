import type { Contract } from "../../contract/contract.js";
import { GENERALIST_TAG } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { referenceStages } from "../reference.js";
import type { Resolution, Stages } from "../stages/turn.js";
import type { Request } from "./request.js";
import { FOLDS } from "./tags.js";

/** Who may have a step, and what let them in. */
export interface Admitted {
  by: "pin" | "tags" | "fallback";
  agents: Agent[];
  /** The tags that were enforced. */
  tags: string[];
  resolution?: Resolution;
}

export function admit(request: Request): Admitted {
  const { contract, step, parts } = request;
  const pinned = parts.pinned(request);
  if (pinned !== undefined) return { by: "pin", agents: pinned ? [pinned] : [], tags: [] };

  const among = (agents: Agent[]): Admitted => ({ by: "fallback", agents, tags: [] });
  if (contract.untagged === "free" && step.required_capabilities.length === 0) return among(parts.fallback(request));

  const resolution = parts.resolve(request);
  const tags = "tags" in resolution ? resolution.tags : [];
  const agents = "tags" in resolution ? parts.eligible(tags, request) : [];
  const fallsBack = agents.length === 0 && (contract.uncovered === "free" || contract.fallback !== undefined);
  const spare = fallsBack ? parts.fallback(request).filter((agent) => parts.isFallback(agent, request)) : [];
  // Where rules shut out all who have the tags, a router may refuse or go on to a generalist. This one goes on.
  const isShutOut = contract.generalists && agents.length + spare.length === 0 && tags.length > 0;
  const generalists = isShutOut && resolution.tier !== "generalist" ? parts.eligible([GENERALIST_TAG], request) : [];
  if (generalists.length > 0) return among(generalists);
  return fallsBack ? among(spare) : { by: "tags", agents, tags, resolution };
}

/** The reference's stages, with track records found by the contract's own spelling. */
export function stagesFor(contract: Contract): Stages {
  const fold = FOLDS[contract.tags.spelling];
  return {
    ...referenceStages,
    stats: ({ capability_stats }, tag) =>
      Object.entries(capability_stats).find(([key]) => fold(key) === fold(tag))?.[1],
  };
}
