import type { ContractMap } from "../../../contract/types.js";
import type { FrameworkChange } from "../../framework/framework.js";
import type { Floor, FrameworkParts } from "../../framework/run.js";
import type { Fault } from "../fault.js";

/** A fault of the built-in framework. `invariant` is what names it under its own contract. */
export interface FrameworkFault extends Pick<Fault, "name" | "summary" | "invariant">, FrameworkChange {
  /** A contract under which it shows, for a run that names no other. */
  contract: ContractMap;
  /** The public bug report that it retells. */
  report?: string;
}

/** A contract with these keys under `handoffs`. */
export function promising(handoffs: ContractMap["handoffs"] = {}, rest: ContractMap = {}): ContractMap {
  return { handoffs, ...rest };
}

/** The floor as it would be if some parts were others. */
export function swapping(swapped: Partial<FrameworkParts>, floor: Floor): Floor {
  return { ...floor, run: { ...floor.run, parts: { ...floor.run.parts, ...swapped } } };
}
