import type { Contract } from "../../contract/contract.js";
import type { Invariant } from "../../judge/invariant.js";

/** Two invariants are easily cited for more than they test. This is what a claim that rests on one must not be taken to say. */
export function reachOf({ id }: Invariant, contract: Contract): string | undefined {
  if (id === "order-independent") return "The order may still decide which of the eligible agents wins.";
  if (id !== "single-agent-coverage") return undefined;
  const leave = [
    contract.fallback !== undefined && "`fallback`",
    contract.generalists && "`generalists`",
    contract.uncovered === "free" && "`uncovered: free`",
    contract.tags.match === "any" && "`match: any`",
  ].find(Boolean);
  return leave ? `A step may still go to an agent that lacks a tag, since the contract has ${leave}.` : undefined;
}
