import { isDeepStrictEqual } from "node:util";
import type { Command, Option } from "commander";
import { UsageError } from "../scenario/usage-error.js";

/** Makes every option of a command refuse a value that commander would drop, or take by mistake. */
export function dropNoValue(command: Command): Command {
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    let earlier: string | undefined;
    // Commander's own listener comes first, so the option already holds its new value.
    command.on(`option:${option.name()}`, (text: string) => {
      // `--out $DIR --json`, with DIR unset, would write into a folder named "--json".
      if (command.options.some(({ long }) => long === text)) {
        throw new UsageError(`${option.long} needs a value, and is followed by ${text}.`);
      }
      if (text === "") throw new UsageError(`${option.long} needs a value, and is empty. Is a variable not set?`);
      if (earlier !== undefined && earlier !== text && forgotEarlier(command, option, text)) {
        throw new UsageError(`${option.long} is given more than once, and takes one value. Give it once.`);
      }
      earlier = text;
    });
  }
  return command;
}

/** A list adds each value to the earlier ones. Any other option now holds just what `text` alone would give it. */
function forgotEarlier(command: Command, option: Option, text: string): boolean {
  const alone = option.parseArg ? option.parseArg(text, undefined) : text;
  return isDeepStrictEqual(command.getOptionValue(option.attributeName()), alone);
}

/**
 * Refuses the flags in `names`, which would do nothing in `mode`. The same settings in routecheck.yaml are let be,
 * since they are there for the project's other runs.
 */
export function refuseFlags(command: Command, mode: string, names: readonly string[]): void {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  const ignored = typed.find((option) => names.includes(option.name()));
  if (ignored) throw new UsageError(`${ignored.long} cannot be used with ${mode}.`);
}

/** The names of all of a command's flags but these. */
export function allFlagsBut(command: Command, names: readonly string[]): string[] {
  return command.options.map((option) => option.name()).filter((name) => !names.includes(name));
}
