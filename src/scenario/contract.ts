import { UsageError } from "./usage-error.js";

const DISPATCH_FEATURES = [
  "spelling",
  "aliases",
  "generalists",
  "merit",
  "pins",
  "cheapest",
  "exploration",
  "recovery",
] as const;

/** `bids` and `prices` come only with the `auction` and `market` presets. */
export type Feature = (typeof DISPATCH_FEATURES)[number] | "bids" | "prices";

/** What a router promises. Generators produce only this, and invariants expect only this. */
export type Contract = { readonly name: string } & { readonly [F in Feature]?: true };

const PRESETS = new Map<string, readonly Feature[]>([
  ["basic", []],
  ["adr-0100", DISPATCH_FEATURES.filter((feature) => feature !== "recovery")],
  ["full", DISPATCH_FEATURES],
  ["auction", ["bids"]],
  ["market", ["prices"]],
]);

/** Reads a preset, features, or both: `full`, `basic,spelling`, `merit,pins`. */
export function parseContract(text: string): Contract {
  const words = [...new Set(text.split(",").map((word) => word.trim().toLowerCase()))];
  const features = new Set(words.flatMap(featuresOf));
  if (features.has("cheapest")) features.add("merit");
  if (features.has("bids") && features.has("prices")) {
    throw new UsageError(`The contract "${text}" asks for both an auction and a market. Choose one.`);
  }
  return { name: words.join(","), ...Object.fromEntries([...features].map((feature) => [feature, true])) };
}

function featuresOf(word: string): readonly Feature[] {
  const features = PRESETS.get(word) ?? DISPATCH_FEATURES.filter((feature) => feature === word);
  if (features.length > 0 || PRESETS.has(word)) return features;
  throw new UsageError(
    `Unknown contract "${word}". Presets: ${[...PRESETS.keys()].join(", ")}. Features: ${DISPATCH_FEATURES.join(", ")}.`,
  );
}
