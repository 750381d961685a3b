import { existsSync } from "node:fs";
import type { Contract, WrittenContract } from "../contract/contract.js";
import { packageFile } from "../package.js";
import { builtIn, isBuiltIn, isFramework } from "../routers/built-in.js";
import { builtInFramework, frameworkContract } from "../routers/framework/built-in.js";
import type { Framework } from "../scenario/handoffs/scenario.js";
import { UsageError } from "../scenario/usage-error.js";
import { masked, noteSecrets } from "../secrets/mask.js";
import { isAddress } from "./address.js";
import type { Command } from "./child.js";
import { functionLink } from "./framework.js";
import { inProcessTarget } from "./in-process.js";
import type { HandoffLink, Settings } from "./link.js";
import { loadFaultsFor } from "./load-faults.js";
import { outsideTarget } from "./outside.js";
import type { Target, TargetSpec } from "./target.js";
import { filledAddress, filledCommand, maskedCommand } from "./variables.js";
import { DECISIONS, NEEDS_NO_HANDOFFS, OUTCOMES } from "./wire.js";

export const DEFAULT_TIMEOUT_MS = 5000;

const NOT_OVER_HTTP =
  "Hand-offs cannot be tested at an http(s):// address, since the stand-in model listens on this machine alone. Give an adapter with --exec, or a module with --target.";

/** Nothing is started or connected until the first request. Only a built-in router is told the contract. */
export async function openTarget(
  spec: TargetSpec,
  timeout: number = DEFAULT_TIMEOUT_MS,
  contract?: Contract,
  hashSeed?: number,
): Promise<Target> {
  /** The stand-in model is loaded only for a contract with `handoffs`. */
  async function watched(connect: (settings: Settings) => HandoffLink, allowHosts?: string[]): Promise<Target> {
    return (await import("./watched.js")).watchedTarget(connect, contract as Contract, timeout, allowHosts);
  }
  async function processTarget(command: Command): Promise<Target> {
    const { processLink } = await import("./process.js");
    return contract?.handoffs
      ? watched((settings) => processLink(command, OUTCOMES, settings, hashSeed), spec.allowHosts ?? [])
      : outsideTarget((settings) => processLink(command, DECISIONS, settings, hashSeed), timeout);
  }

  if ("exec" in spec) {
    if (spec.exec.trim() === "") throw new UsageError("The target's command is empty.");
    noteSecrets(filledCommand(spec.exec));
    if (!spec.app) return processTarget(spec.exec);
    const { appLink, NEEDS_A_FLEET } = await import("./app/app-link.js");
    if (!contract?.handoffs) throw new UsageError(NEEDS_A_FLEET);
    return watched((settings) => appLink(spec.exec, settings, hashSeed), spec.allowHosts ?? []);
  }
  const { target, route } = spec;
  // We cannot clear whatever state a program's own function keeps.
  if (route && contract?.handoffs)
    return watched((settings) => functionLink(() => route as unknown as Framework, settings, false));
  if (route) return { ...inProcessTarget(() => route), restartable: false };
  if (isAddress(target)) {
    if (contract?.handoffs) throw new UsageError(NOT_OVER_HTTP);
    const address = filledAddress(target);
    noteSecrets(address);
    const { httpLink } = await import("./http.js");
    return outsideTarget((settings) => httpLink(address, settings), timeout);
  }
  if (/\.[cm]?[jt]s$/.test(target)) {
    if (!existsSync(target)) throw new UsageError(`Cannot load ${target}: there is no such file.`);
    // In a process of its own, so that an endless loop, an exit or leaked state can be survived.
    return processTarget([process.execPath, packageFile("dist/targets/host.js"), target]);
  }
  if (!isBuiltIn(target) && /[./\\ ]/.test(target)) {
    throw new UsageError(
      `"${target}" is not a built-in router, a .js or .ts module, or an http(s):// address. For a program, use --exec "COMMAND" (or --against-exec, for the other router).`,
    );
  }
  await loadFaultsFor(spec);
  if (isFramework(target)) {
    if (contract?.handoffs)
      return watched((settings) => functionLink(() => builtInFramework(target, contract), settings, true));
    throw new UsageError(
      `${target} is a framework whose model picks the agent, so it needs a contract with \`handoffs\`.`,
    );
  }
  // An unknown name has its own error.
  if (contract?.handoffs && builtIn(target))
    throw new UsageError(
      `${target} calls no model. ${NEEDS_NO_HANDOFFS} The built-in framework is --target framework.`,
    );
  return inProcessTarget(() => builtIn(target, contract).route);
}

/** The target as reports name it, with a variable in place of each secret. */
export function targetName(spec: TargetSpec): string {
  if ("exec" in spec) return maskedCommand(spec.exec);
  return isAddress(spec.target) ? masked(spec.target) : spec.target;
}

export function targetFlags(spec: TargetSpec): string[] {
  const flag = "target" in spec ? "--target" : spec.app ? "--app" : "--exec";
  return [flag, targetName(spec), ...(spec.allowHosts ?? []).flatMap((host) => ["--allow-host", host])];
}

/** An outside router is held to the least that any router promises. */
export function defaultContract(spec: TargetSpec, scenario?: { moves?: unknown }): WrittenContract {
  if ("target" in spec && isFramework(spec.target)) return frameworkContract(spec.target);
  if (("exec" in spec && spec.app) || scenario?.moves) return { handoffs: {} };
  if ("exec" in spec || !isBuiltIn(spec.target)) return "basic";
  return builtIn(spec.target).contract;
}
