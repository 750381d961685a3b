import type { Contract } from "../scenario/contract.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Numbered } from "./scenario.js";

/** Every scenario within small bounds, up to renaming. */
export interface Space {
  count: number;
  at: Numbered;
  /** Exactly what is covered, for the report. */
  description: string;
}

export function exhaustiveScenarios(contract: Contract): Space {
  throw new UsageError(`No exhaustive bounds are defined for the contract ${contract.name}.`);
}
