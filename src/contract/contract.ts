import { UsageError } from "../scenario/usage-error.js";
import { counted } from "../wording/numbers.js";
import type { Contract, ContractMap, FeatureName, WrittenContract } from "./types.js";

export type { Contract, ContractMap, FeatureName, WrittenContract };

/** A stored contract in a few words: `basic,pins`, or `basic with 2 rules, prefer and timeline`. */
export function nameOf(written: WrittenContract): string {
  if (typeof written === "string") return written;
  const { handoffs, extends: base = handoffs ? "handoffs" : "basic", rules = [], skip: _, ...rest } = written;
  const parts = [...(rules.length > 0 ? [counted(rules.length, "rule")] : []), ...Object.keys(rest)];
  return parts.length > 0 ? `${base} with ${new Intl.ListFormat("en-GB").format(parts)}` : base;
}

/** The CEL that says who may get a step: each rule, and the fallback. */
export function conditionsIn({ rules, fallback }: Contract): string[] {
  return [...rules.map(({ require }) => require), ...(fallback === undefined ? [] : [fallback])];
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

/** For whatever is about steps and tags, which hand-offs do not have. `what` opens the message. */
export function refuseHandoffs(contract: Contract | undefined, what: string): void {
  if (!contract?.handoffs) return;
  throw new UsageError(
    `${what} cannot be used with a contract that has \`handoffs\`: it is for routers that are given steps. To test hand-offs, see docs/guides/test-hand-offs.md.`,
  );
}

/** The invariants that a stored contract leaves unjudged. */
export function skippedBy(written: WrittenContract): string[] {
  return typeof written === "string" ? [] : [...new Set(written.skip)];
}
