import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { policySchema } from "../scenario/schema.js";
import type { PolicyInput } from "../scenario/types.js";
import { Names } from "./declared/names.js";
import { validate } from "./schema/validate.js";
import { inside, isMapping, type Mapping, refuseAt, type Source } from "./syntax/source.js";
import { quote, quoteSome, remark } from "./wording.js";

const ours = policySchema.shape;
const weight = z.number().optional();

/** The keys that bear on routing. The many others are dropped. */
const executionSchema = z.object({
  gatekeeper_w1: weight,
  gatekeeper_w2: weight,
  gatekeeper_w3: weight,
  gatekeeper_w4: weight,
  gatekeeper_max_candidates: ours.max_candidates,
  capability_aliases: ours.capability_aliases,
  canonical_vocab: ours.canonical_vocab,
  per_capability_merit: ours.per_capability_merit,
  dispatch_cheap_energy_max: ours.cheap_energy_max,
  dispatch_merit_floor: ours.merit_floor,
  exploration_rate: ours.exploration_rate,
  min_auction_confidence: ours.min_bid,
  auction_bid_timeout_ms: ours.bid_timeout_ms,
});

type Settings = z.infer<typeof executionSchema>;

/** Cambrian's current config keeps those keys in these blocks of `execution`. Its earlier one has them flat. */
const BLOCKS = ["gatekeeper", "routing", "capability"];

/** Cambrian explores unless it is told not to, where our own default is 0. */
const EXPLORATION_RATE = 0.05;

export function readCambrianConfig(source: Source, warnings: string[]): PolicyInput {
  const set = settingsOf(inside(source, "execution"), warnings);
  if (Object.keys(set).length === 0) {
    warnings.push(remark(source.file, undefined, '"execution" has no routing setting, so the defaults are used.'));
  }
  return defined({
    weights: defined({
      success: set.gatekeeper_w1,
      trust: set.gatekeeper_w2,
      latency: set.gatekeeper_w3,
      cost: set.gatekeeper_w4,
    }),
    max_candidates: set.gatekeeper_max_candidates,
    capability_aliases: set.capability_aliases,
    canonical_vocab: set.canonical_vocab,
    per_capability_merit: set.per_capability_merit,
    cheap_energy_max: set.dispatch_cheap_energy_max,
    merit_floor: set.dispatch_merit_floor,
    exploration_rate: set.exploration_rate ?? EXPLORATION_RATE,
    min_bid: set.min_auction_confidence,
    bid_timeout_ms: set.auction_bid_timeout_ms,
  });
}

/** A key in a block wins over the same key outside it. */
function settingsOf(execution: Source, warnings: string[]): Settings {
  const flat = settingsIn(execution);
  const nested: Mapping = {};
  for (const name of Object.keys(execution.value as Mapping)) {
    const block = inside(execution, name);
    if (!isMapping(block.value) || name in executionSchema.shape) continue;
    if (!BLOCKS.includes(name)) {
      const astray = Object.keys(block.value).filter((key) => Object.hasOwn(executionSchema.shape, key));
      const text = `${quoteSome(astray)} is not read under ${quote(name)}, only under ${BLOCKS.join(", ")} or execution itself.`;
      if (astray.length > 0) warnings.push(remark(execution.file, undefined, text));
      continue;
    }
    for (const [key, value] of Object.entries(settingsIn(block))) {
      if (key in nested && !isDeepStrictEqual(nested[key], value))
        refuseAt(block, [key], "another block gives this another value.");
      nested[key] = value;
    }
  }
  return { ...flat, ...nested };
}

const KEYS = Names.ofKeys(Object.keys(executionSchema.shape));

/** A config has many keys that are none of ours, but a misspelt one of ours would leave a default in its place. */
function settingsIn(block: Source): Settings {
  const settings = validate(block, executionSchema);
  for (const key of Object.keys(block.value as Mapping)) {
    const meant = KEYS.find(key) ?? KEYS.near(key);
    if (meant === undefined || meant === key) continue;
    refuseAt(block, [], `unknown key ${quote(key)}. Did you mean ${quote(meant)}?`, [key]);
  }
  return settings;
}

function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
