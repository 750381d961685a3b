import { fallbackFaults, knownTagFaults } from "./fallback.js";
import type { ContractFault } from "./fault.js";
import { optionFaults } from "./options.js";
import { preferenceFaults } from "./preferences.js";
import { rangeFaults } from "./ranges.js";
import { repeatFaults } from "./repeats.js";
import { ruleFaults } from "./rules.js";

/** By the headings of docs/reference/faults.md. */
export const contractFaultGroups: Readonly<Record<string, readonly ContractFault[]>> = {
  "Own rules": ruleFaults,
  Preferences: preferenceFaults,
  Options: optionFaults,
  Ranges: rangeFaults,
  Fallback: fallbackFaults,
  "Known tags": knownTagFaults,
  "Repeatable decisions": repeatFaults,
};

export const contractFaults: readonly ContractFault[] = Object.values(contractFaultGroups).flat();
