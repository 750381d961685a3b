import type { Router } from "../scenario/decision.js";
import { own } from "../scenario/records.js";
import { dispatcher } from "./dispatcher.js";
import { referenceStages } from "./reference.js";
import { declaresAllVerbatim, gate } from "./stages/gate.js";
import { lowest } from "./stages/select.js";
import type { Stages } from "./stages/turn.js";

export const cambrianStages: Stages = {
  ...referenceStages,
  gate: (tags, turn) =>
    turn.policy.canonical_vocab ? gate(tags, turn) : turn.fleet.filter((agent) => declaresAllVerbatim(agent, tags)),
  stats: (profile, tag) => own(profile.capability_stats, tag),
  cheapest: (competent) => lowest(competent, (profile) => profile.avg_cost_per_task || profile.latency_ms),
  recover: () => undefined,
};

/** A replay of Cambrian's dispatcher as shipped on 2026-07-29, defects included. */
export const cambrian: Router = dispatcher(cambrianStages);
