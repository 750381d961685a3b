import { ContractError } from "./contract-error.js";
import type { ContractMap, FeatureName, WrittenContract } from "./types.js";
import { FEATURE_WORDS } from "./words.js";

const FULL = ["spelling", "aliases", "generalists", "merit", "pins", "cheapest", "exploration", "recovery"] as const;

/** What each preset means is fixed for good: stored cases name them. */
const PRESETS = new Map<string, readonly FeatureName[]>([
  ["basic", []],
  ["adr-0100", FULL.filter((feature) => feature !== "recovery")],
  ["full", FULL],
  ["auction", ["bids"]],
  ["market", ["prices"]],
  ["pool", []],
]);

/** The `timeline` of the preset `pool`. A contract that extends it may replace each of these keys. */
export const POOL: NonNullable<ContractMap["timeline"]> = {
  events: ["join", "leave", "update", "fail", "cancel", "burst"],
  slots: true,
  queue: "fifo",
  on_leave: "requeue",
  heartbeat: {},
  breaker: {},
  sessions: "sticky",
};

export function wordsOf(text: string): string[] {
  return [...new Set(text.split(",").map((word) => word.trim().toLowerCase()))];
}

/** A contract's presets alone: `pool` of `pool,pins`. */
export function presetsIn(written: WrittenContract): string {
  const words = wordsOf(typeof written === "string" ? written : (written.extends ?? ""));
  return ["basic", ...words.filter((word) => PRESETS.has(word))].join(",");
}

/** The features that these presets and features stand for, with those that they imply. */
export function featuresOf(words: readonly string[]): Set<FeatureName> {
  const features = new Set(words.flatMap(featuresOfWord));
  if (features.has("bids") && features.has("prices")) {
    const cause = `The contract "${words.join(",")}" asks for both an auction and a market. Choose one`;
    throw new ContractError(["extends"], cause);
  }
  if (features.has("cheapest")) features.add("merit");
  if (features.has("pins")) features.add("soft-pins").add("hard-pins");
  if (features.has("soft-pins") && features.has("hard-pins")) features.add("pins");
  return features;
}

function featuresOfWord(word: string): readonly FeatureName[] {
  const features = PRESETS.get(word) ?? FEATURE_WORDS.filter((feature) => feature === word);
  if (features.length > 0 || PRESETS.has(word)) return features;
  throw new ContractError(
    ["extends"],
    `Unknown contract "${word}". Presets: ${[...PRESETS.keys()].join(", ")}. Features: ${FEATURE_WORDS.join(", ")}.`,
  );
}
