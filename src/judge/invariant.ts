import type { Contract } from "../contract/types.js";
import { own } from "../scenario/records.js";
import type { EventVerdict, Invariant } from "./hooks.js";

export { type Fails, fails, holds, notJudged, type RunFails, type Verdict } from "./verdicts.js";
export type { EventVerdict, Invariant };

export function inContract({ id, needs, when }: Invariant, contract: Contract): boolean {
  if (contract.skip.includes(id)) return false;
  if (when) return when(contract);
  return Boolean((needs?.split(".") ?? []).reduce<unknown>((within, key) => Object(within)[key], contract));
}

/** What to add to a contract to have it promise an invariant. */
export function promisedBy(needs: string): string {
  const preset = own({ bids: "auction", prices: "market" }, needs);
  return preset ? `the \`${preset}\` contract` : `\`${needs}\` in the contract`;
}
