// An output folder holds one run's verdict. A run takes it before it starts, and clears it again if it ends in exit 2.

import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Command } from "commander";
import { holdFolder, holdFolderIfFree } from "../report/folder/lock.js";
import { holdsVerdict, requireFreeNames, withdrawReports } from "../report/folder/output-folder.js";
import { reportFiles } from "../report/formats/index.js";
import { DEFAULT_OUT } from "./options.js";

/** Waits for any other run in `--out`, and removes its reports now, since this run may be killed. */
export async function takeFolder(command: Command): Promise<void> {
  const { out, format, recording } = command.opts();
  await holdFolder(out);
  const inputs = await withdraw(command, out, command.args);
  const names = [...reportFiles(format), ...(recording === undefined ? [] : ["occurrences.csv"])];
  // `report` may be reading the result there, and sees to that itself.
  requireFreeNames(out, names, command.name() === "report" ? [] : inputs);
}

/**
 * The run may have failed before its options were read, so `--out` is looked for in `words`, as typed, and then in
 * the config file. A folder that another run is using is left to that run.
 */
export async function clearFolder(command: Command, words: string[], config?: string): Promise<void> {
  const options = { out: { type: "string", multiple: true } } as const;
  const { values, positionals } = parseArgs({ args: words, strict: false, options });
  const { out: typed, ...others } = values;
  const configured = async () => config && (await import("./config.js")).configuredOut(config, command.name());
  const given = [...positionals, ...Object.values(others).filter((value) => typeof value === "string")];
  for (const out of [typed ?? (await configured()) ?? DEFAULT_OUT].flat())
    if (typeof out === "string" && (await holdFolderIfFree(out))) await withdraw(command, out, given);
}

/** Gives the words that may be the paths of inputs, which are never removed. */
async function withdraw(command: Command, out: string, words: string[]): Promise<string[]> {
  const { out: _, ...options } = command.opts();
  const inputs = [...words, ...Object.values(options).flat()].filter((word) => typeof word === "string");
  if (command.name() !== "report") await withdrawReports(out, inputs);
  else await withdrawBeforeReport(out, words);
  return inputs;
}

async function withdrawBeforeReport(out: string, paths: string[]): Promise<void> {
  const result = resolve(out, "result.json");
  // The reports beside a result that is being read are that result's own.
  if (paths.some((path) => [resolve(path), resolve(path, "result.json")].includes(result))) return;
  // A folder that is searched may hold it too. An earlier merge, though, is no shard.
  const mayBeRead = paths.some((path) => result.startsWith(join(resolve(path), "/")));
  await withdrawReports(out, [], (file) => holdsVerdict(file) && (!mayBeRead || file.writer === "report"));
}
