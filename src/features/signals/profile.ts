import type { Draw } from "../../generate/draw.js";
import { AMOUNT, COUNT, RATE } from "../../generate/draw.js";
import type { Setting } from "../../generate/hooks.js";
import { distinctTags } from "../../generate/tags.js";
import { recordOf } from "../../scenario/records.js";
import type { CapabilityStats, Profile } from "../../scenario/types.js";
import { CONTEXT_GROWTH, COSTS, LATENCIES, RATES, SAMPLE_COUNTS } from "./values.js";

export function drawProfile(
  { draw, spell, tags }: Setting,
  { stats, unvetted }: { stats?: boolean; unvetted?: boolean },
  declared: string[],
  neighbour?: Profile,
): Profile {
  // Sometimes copies the previous agent's record. That makes ties, in which small terms such as latency decide.
  const twin = neighbour && draw.chance(0.2) ? neighbour : undefined;
  const keys = stats ? distinctTags([...draw.some(declared, 0.7), ...draw.sample(tags, draw.int(0, 1))]) : [];
  return {
    success_rate: twin?.success_rate ?? drawRate(draw),
    trust_score: twin?.trust_score ?? drawRate(draw),
    latency_ms: twin && draw.chance(0.5) ? twin.latency_ms : draw.number(LATENCIES, COUNT),
    context_growth_bytes: twin?.context_growth_bytes ?? draw.number(CONTEXT_GROWTH, COUNT),
    avg_cost_per_task:
      twin && draw.chance(0.5) ? twin.avg_cost_per_task : draw.chance(0.25) ? 0 : draw.number(COSTS, AMOUNT),
    provisional: unvetted === true && draw.chance(0.3),
    capability_stats: keys.length === 0 ? {} : recordOf(keys.map(spell), () => drawStats(draw)),
  };
}

function drawStats(draw: Draw): CapabilityStats {
  return {
    success_rate: draw.number(RATES, RATE),
    trust_score: draw.number(RATES, RATE),
    sample_count: draw.number(SAMPLE_COUNTS, COUNT),
  };
}

function drawRate(draw: Draw): number {
  return draw.chance(0.75) ? draw.number(RATES, RATE) : draw.int(0, 100) / 100;
}
