import type { Contract, WrittenContract } from "../../contract/contract.js";
import { parseContract } from "../../features/index.js";
import type { Framework } from "../../scenario/handoffs/scenario.js";
import { faultsIn } from "../built-in.js";
import type { FrameworkFault } from "../faults/framework/fault.js";
import { framework } from "./framework.js";

/** The contract that `framework` or `fault:NAME` is judged under, unless the user names one. */
export function frameworkContract(name: string): WrittenContract {
  const [fault] = faultsIn(name) as FrameworkFault[];
  return fault?.contract ?? { handoffs: { max_turns: true, disabled: true } };
}

/** The framework of a name for which `isFramework` holds. */
export function builtInFramework(name: string, contract: Contract = parseContract(frameworkContract(name))): Framework {
  return framework(contract, faultsIn(name) as FrameworkFault[]);
}
