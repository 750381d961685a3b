import { defaults } from "../scenario/defaults.js";
import { GENERALIST_TAG } from "../scenario/tags.js";
import type { Policy } from "../scenario/types.js";
import { distinctTags, type Setting } from "./setting.js";
import * as values from "./values.js";

export function drawPolicy(setting: Setting): Policy {
  const { draw, theme, contract } = setting;
  const policy = defaults.policy();
  if (theme.aliases) policy.capability_aliases = drawAliases(setting);
  if (theme.respelling > 0) policy.canonical_vocab = draw.chance(0.1);
  if (draw.chance(0.25)) {
    const weight = (): number => draw.pick(values.WEIGHTS);
    policy.weights = { success: weight(), trust: weight(), latency: weight(), cost: weight() };
  }
  if (draw.chance(0.4)) policy.max_candidates = draw.pick(values.CAPS);
  policy.per_capability_merit = draw.chance(theme.stats ? 0.8 : 0.1);
  if (theme.cheap && draw.chance(0.9)) policy.cheap_energy_max = draw.pick(values.CHEAP_ENERGY);
  if (theme.cheap) policy.merit_floor = draw.pick(values.MERIT_FLOORS);
  if (theme.exploration) policy.exploration_rate = draw.pick(values.EXPLORATION_RATES);
  // With one seed, a router that explores when told not to would make the same few draws in every scenario.
  if (theme.exploration || draw.chance(0.3)) policy.seed = draw.int(0, 999);
  policy.recovery = theme.recovery && draw.chance(0.85);
  if (contract.bids) {
    policy.min_bid = draw.pick(values.MINIMUM_BIDS);
    policy.bid_timeout_ms = draw.pick(values.BID_TIMEOUTS);
  }
  if (contract.prices && draw.chance(0.7)) policy.budget_per_task = draw.pick(values.PRICES);
  return policy;
}

/** Mostly a synonym for a tag in play. Also chains, dead ends, and aliases for tags that are declared. */
function drawAliases({ draw, theme, spell, tags }: Setting): Record<string, string> {
  const synonyms = draw.sample(values.SYNONYMS, draw.int(1, 3));
  const keys = [...synonyms];
  if (draw.chance(0.4)) keys.push(draw.pick(tags));
  if (theme.awkwardNames && draw.chance(0.4)) keys.push(draw.pick(values.AWKWARD_TAGS));
  if (theme.respelling > 0 && draw.chance(0.1)) keys.push(draw.pick(values.BLANK_TAGS));
  const targets: [number, string[]][] = [
    [12, tags],
    [2, synonyms],
    [1, values.SYNONYMS],
    [theme.generalists ? 1 : 0, [GENERALIST_TAG]],
  ];
  const aliases = new Map(distinctTags(keys).map((key) => [key, draw.pick(draw.weighted(targets))]));
  const [first, second] = synonyms;
  if (first && second && draw.chance(0.4)) aliases.set(first, second);
  return Object.fromEntries([...aliases].map((pair) => pair.map(spell)));
}
