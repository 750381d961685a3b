/** The features that `extends` and `--contract` take by name. */
export const FEATURE_WORDS = [
  "spelling",
  "aliases",
  "generalists",
  "merit",
  "pins",
  "cheapest",
  "exploration",
  "recovery",
  "soft-pins",
  "hard-pins",
  "repeatable",
] as const;

/** `bids` and `prices` have no word of their own: they come with the presets `auction` and `market`. */
export type FeatureName = (typeof FEATURE_WORDS)[number] | "bids" | "prices";
