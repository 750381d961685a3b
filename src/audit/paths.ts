import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { refuse } from "../inputs/wording.js";
import { isAddress } from "../targets/address.js";
import type { TargetSpec } from "../targets/target.js";

/** Writes arguments as one line for a shell. */
export type Shell = (args: string[]) => string;

/** Turns what a ledger names, which is relative to it, into what works from the working folder. */
export interface LedgerPaths {
  locate(path: string): string;
  recording(path: string): string;
  router(named: { target?: string; exec?: string; app?: string; allow_host?: string[] }): TargetSpec | undefined;
  /** The folder that a router belongs to, and the router as it is named from there. */
  homeOf(spec: TargetSpec): { cwd: string; spec: TargetSpec };
}

/** A file in the folder `recordings` stands in for the ledger's recording of the same name. */
export function ledgerPaths(ledgerPath: string, shell: Shell, recordings?: string): LedgerPaths {
  const folder = asArgument(dirname(ledgerPath));
  const locate = (path: string): string => (isAbsolute(path) ? path : asArgument(join(folder, path)));
  const goToFolder = `${shell(["cd", folder])} && `;
  return {
    locate,
    recording: (path) => (recordings !== undefined && standIn(path, recordings)) || locate(path),
    router({ target, app, exec = app, allow_host }) {
      const forApp = { ...(app !== undefined && { app: true }), ...(allow_host && { allowHosts: allow_host }) };
      if (exec !== undefined) return { exec: folder === "." ? exec : goToFolder + exec, ...forApp };
      if (target === undefined) return undefined;
      return { target: isModule(target) ? locate(target) : target, ...forApp };
    },
    homeOf(spec) {
      if ("target" in spec)
        return {
          cwd: dirname(resolve(spec.target)),
          spec: isModule(spec.target) ? { ...spec, target: basename(spec.target) } : spec,
        };
      if (!spec.exec.startsWith(goToFolder)) return { cwd: resolve("."), spec };
      return { cwd: resolve(folder), spec: { ...spec, exec: spec.exec.slice(goToFolder.length) } };
    },
  };
}

export function isModule(target: string): boolean {
  return /\.[cm]?[jt]s$/.test(target) && !isAddress(target);
}

/** A mistyped folder would otherwise audit the samples, and pass for an audit of the whole recordings. */
export function refuseUselessFolder(named: string[], recordings: string): void {
  if (named.some((path) => standIn(path, recordings))) return;
  const names = [...new Set(named.map((path) => basename(path)))].join(", ") || "it names none";
  refuse(recordings, undefined, `this is not a folder with any of the ledger's recordings (${names}).`);
}

function standIn(path: string, recordings: string): string | undefined {
  const other = asArgument(join(recordings, basename(path)));
  return existsSync(other) ? other : undefined;
}

/** A path that a command cannot take for an option. */
export function asArgument(path: string): string {
  return path.replace(/^-/, "./-");
}
