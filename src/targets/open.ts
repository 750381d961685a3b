import { builtIn, isBuiltIn } from "../routers/built-in.js";
import { inProcessTarget } from "./in-process.js";
import type { Target, TargetSpec } from "./target.js";

export const DEFAULT_TIMEOUT_MS = 5000;

export async function openTarget(spec: TargetSpec, _timeout: number = DEFAULT_TIMEOUT_MS): Promise<Target> {
  return inProcessTarget(() => builtIn(targetName(spec)).route);
}

export function targetName(spec: TargetSpec): string {
  return "exec" in spec ? spec.exec : spec.target;
}

export function targetFlags(spec: TargetSpec): string[] {
  return "exec" in spec ? ["--exec", spec.exec] : ["--target", spec.target];
}

/** An outside router is held to the least that any router promises. */
export function defaultContract(spec: TargetSpec): string {
  return "target" in spec && isBuiltIn(spec.target) ? builtIn(spec.target).contract : "basic";
}
