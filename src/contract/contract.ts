import { counted } from "../wording/numbers.js";
import type { Place } from "./contract-error.js";
import { refuseBadIds, refuseContradictions } from "./contradictions.js";
import { compileExpression, type ExpressionKind } from "./expression.js";
import { featuresOf, POOL, wordsOf } from "./presets.js";
import type { Contract, ContractMap, FeatureName, OptionalEvent, Timeline, WrittenContract } from "./types.js";

export type { Contract, ContractMap, FeatureName, WrittenContract };

export const MOST_TAGS_PER_STEP = 32;

/**
 * Reads presets and features (`full`, `basic,spelling`), or a map of the right shape, and throws a `ContractError` if it
 * makes no sense. A map from a user goes through `readContract` in inputs/, which checks its shape first.
 */
export function parseContract(written: WrittenContract, lineAt?: (place: Place) => string | undefined): Contract {
  const map: ContractMap = typeof written === "string" ? { extends: written } : written;
  const words = wordsOf(map.extends ?? "basic");
  const features = featuresOf(words);
  const { match = "all", spelling = "exact", lookalikes, values, per_step } = map.tags ?? {};
  if (spelling === "normalised") features.add("spelling");
  const timeline = words.includes("pool") ? { ...POOL, ...map.timeline } : map.timeline;
  const stored = typeof written === "string" ? words.join(",") : written;
  const lines: Record<string, string> = {};
  const contract: Contract = {
    name: nameOf(stored),
    written: stored,
    lines,
    tags: {
      match,
      spelling: features.has("spelling") ? "normalised" : spelling,
      ...(lookalikes === "free" && { lookalikes }),
      ...(values && { values: [...new Set(values)] }),
      ...(per_step && { per_step: { min: per_step.min ?? 0, max: per_step.max ?? MOST_TAGS_PER_STEP } }),
    },
    uncovered: map.uncovered ?? "refuse",
    untagged: map.untagged ?? "serve",
    fields: { agent: map.fields?.agent ?? {}, step: map.fields?.step ?? {} },
    rules: map.rules ?? [],
    prefer: map.prefer ?? [],
    ...(map.retries && { retries: map.retries }),
    skip: [...new Set(map.skip)],
    ...(timeline && { timeline: timelineOf(timeline) }),
    ...Object.fromEntries([...features].map((feature) => [feature, true])),
  };
  refuseContradictions(contract, map);
  refuseBadIds(contract);
  const compile = (source: string, kind: ExpressionKind, ...place: Place): void => {
    compileExpression(source, contract, kind);
    const line = lineAt?.(place);
    if (line) lines[place.join(".")] = line;
  };
  for (const [at, { require }] of contract.rules.entries()) compile(require, "rule", "rules", at, "require");
  for (const [at, source] of contract.prefer.entries()) compile(source, "number", "prefer", at);
  if (contract.timeline?.spread !== undefined) compile(contract.timeline.spread, "weight", "timeline", "spread");
  return contract;
}

/** A stored contract in a few words: `basic,pins`, or `basic with 2 rules, prefer and timeline`. */
export function nameOf(written: WrittenContract): string {
  if (typeof written === "string") return written;
  const { extends: base = "basic", rules = [], skip: _, ...rest } = written;
  const parts = [...(rules.length > 0 ? [counted(rules.length, "rule")] : []), ...Object.keys(rest)];
  return parts.length > 0 ? `${base} with ${new Intl.ListFormat("en-GB").format(parts)}` : base;
}

/** What `--contract` takes to give this contract again. */
export function argumentOf({ file, written }: Contract): string {
  return file?.path ?? (typeof written === "string" ? written : JSON.stringify(written));
}

/** The advice for steps that use a feature which the contract lacks. */
export function howToAdd(feature: string, written: WrittenContract): string {
  if (feature.startsWith("timeline")) return `use a contract with \`${feature}\`, such as pool`;
  const preset = { bids: "auction", prices: "market" }[feature];
  if (typeof written === "string") return `use --contract ${preset ?? `${written},${feature}`}`;
  return `add ${preset ?? feature} to the contract's \`extends\``;
}

/** The invariants that a stored contract leaves unjudged. */
export function skippedBy(written: WrittenContract): string[] {
  return typeof written === "string" ? [] : [...new Set(written.skip)];
}

function timelineOf(options: NonNullable<ContractMap["timeline"]>): Timeline {
  const { events = [], slots, patience_ms = 0, heartbeat, breaker, spread } = options;
  const brought: OptionalEvent[] = [
    ...(heartbeat ? (["heartbeat", "wait"] as const) : []),
    ...(breaker ? (["fail", "wait"] as const) : []),
    ...(patience_ms > 0 ? (["wait"] as const) : []),
  ];
  return {
    events: [...new Set([...events.filter((event) => event !== "submit" && event !== "finish"), ...brought])],
    ...(slots && { slots }),
    queue: options.queue ?? "none",
    patience_ms,
    on_leave: options.on_leave ?? "drop",
    on_fail: options.on_fail ?? "drop",
    ...(heartbeat && { heartbeat: { ttl_ms: 30_000, grace_ms: 0, ...heartbeat } }),
    ...(breaker && { breaker: { failures: 3, cooldown_ms: 60_000, grace_ms: 0, counts: "in-a-row", ...breaker } }),
    sessions: options.sessions ?? "none",
    ...(spread !== undefined && { spread }),
  };
}
