import { Option } from "commander";
import { UsageError } from "../scenario/usage-error.js";
import type { TargetSpec } from "../targets/target.js";

export interface AgainstOptions {
  against?: string;
  againstExec?: string;
}

export const againstOption = {
  target: (): Option => new Option("--against <target>", "the other router: a built-in name, a module or an address"),
  exec: (): Option => new Option("--against-exec <command>", "the other router, as a process"),
};

export function againstSpec({ against, againstExec }: AgainstOptions): TargetSpec | undefined {
  if (against !== undefined && againstExec !== undefined)
    throw new UsageError("Give --against or --against-exec, not both.");
  if (againstExec !== undefined) return { exec: againstExec };
  return against === undefined ? undefined : { target: against };
}
