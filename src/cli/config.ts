import type { Command, Option } from "commander";
import * as z from "zod";
import { contractAt } from "../inputs/contract.js";
import { readText } from "../inputs/file.js";
import { mapSchema } from "../inputs/log/map.js";
import { validate } from "../inputs/schema/validate.js";
import { parseDocument } from "../inputs/syntax/documents.js";
import { inside, type Source } from "../inputs/syntax/source.js";
import { collect, list } from "./options.js";

type Values = Record<string, unknown>;

const ROUTER = ["target", "exec", "app", "recording"];
const INPUTS = ["fleet", "plan", "policy"];
const PROJECT_RUN = [
  ...ROUTER,
  ...INPUTS,
  "allow-host",
  "map",
  "contract",
  "require",
  "seed",
  "runs",
  "time",
  "format",
];

const AGAINST = ["against", "against-exec"];

/** Ways to say one thing: any of them, from a flag or a section, replaces all that were said further out. */
function alternativesIn(command?: string): string[][] {
  // To `diff`, a log stands in for the plans, and not for the router.
  if (command === "diff")
    return [
      ["target", "exec", "app"],
      ["plan", "recording"],
      [...AGAINST, "against-rev"],
    ];
  return [ROUTER, AGAINST];
}

/** The top level describes the check of the project's own router. These keys mean something else to these commands. */
const NOT_INHERITED: Record<string, string[]> = {
  audit: PROJECT_RUN,
  compare: PROJECT_RUN,
  probe: PROJECT_RUN,
  minimise: AGAINST,
  diff: ["recording"],
  // A case carries its own contract, and judges too little to meet `require`.
  replay: ["contract", "require"],
  explain: ["format"],
  // Each result holds what was required of it.
  report: ["require"],
  serve: ["target"],
  // What `init` writes depends on its own flags alone.
  init: PROJECT_RUN,
};

/** These leave other commands' keys unchecked: a target must start quickly, and a project may be half set up. */
const LENIENT = ["serve", "init"];

/**
 * Gives `command` the options in the file that no flag has set: those of its section, then those at the top level.
 * Other commands are loaded only while the file has a key that none so far knows.
 */
export async function applyConfig(
  path: string,
  command: Command,
  names: string[],
  load: (name: string) => Promise<Command>,
): Promise<void> {
  const file = readText(path);
  // A file of comments alone sets nothing, and is no mistake.
  if (!/^[ \t]*[^\s#]/m.test(file.text)) return;
  const source = parseDocument(file);
  const name = command.name();
  const keys = Object.keys(validate(source, z.looseObject({})));
  const known = [...names, ...keysOf(command), ...(LENIENT.includes(name) ? keys : [])];
  for (const other of names) {
    if (!keys.every((key) => known.includes(key))) known.push(...keysOf(await load(other)));
  }
  const inherited = command.options.filter((option) => inherits(command, option));
  const schema = z.strictObject({
    ...Object.fromEntries(known.map((key) => [key, z.unknown().optional()])),
    ...shapeOf(inherited),
    [name]: z.strictObject(shapeOf(command.options)).superRefine(oneOfEach(name)).optional(),
  });
  const value = validate<Values>(source, schema.superRefine(oneOfEach()));
  apply(command, command.options, { ...inside(source, name), value: value[name] ?? {} });
  apply(command, inherited, { ...source, value });
}

/** The file's `out` for this command, even if its other keys are wrong. */
export function configuredOut(path: string, command: string): unknown {
  try {
    const value = parseDocument(readText(path)).value as Values;
    return (value[command] as Values | undefined)?.out ?? value.out;
  } catch {
    // Reading the file in earnest reports what is wrong with it.
    return undefined;
  }
}

const oneOfEach =
  (command?: string) =>
  (values: Values, context: z.RefinementCtx): void => {
    const twice = Object.keys(values).find(
      (key) => key.includes("_") && Object.hasOwn(values, key.replaceAll("_", "-")),
    );
    if (twice) context.addIssue({ code: "custom", path: [twice], message: "this is given twice, in two spellings" });
    for (const alternatives of alternativesIn(command)) {
      const [first, second] = Object.keys(values).filter((key) => alternatives.includes(key.replaceAll("_", "-")));
      if (second) context.addIssue({ code: "custom", path: [second], message: `give ${first} or ${second}, not both` });
    }
  };

function inherits(command: Command, option: Option): boolean {
  // A scenario on the command line stands in for the project's fleet, plan and policy. `lint` may be given a mere fleet.
  if (INPUTS.includes(option.name()) && command.args.length > 0 && command.name() !== "lint") return false;
  return !NOT_INHERITED[command.name()]?.includes(option.name());
}

/** Sets each option that has a value here, unless it or an alternative to it is set already. */
function apply(command: Command, options: readonly Option[], source: Source): void {
  const values = source.value as Values;
  const set = command.options.filter((option) => {
    const origin = command.getOptionValueSource(option.attributeName());
    return origin !== undefined && origin !== "default";
  });
  const alternatives = alternativesIn(command.name());
  const taken = set.flatMap((option) => alternatives.find((keys) => keys.includes(option.name())) ?? option.name());
  for (const option of options) {
    const value = spellings(option).reduce<unknown>((found, key) => found ?? values[key], undefined);
    if (value === undefined || value === null || taken.includes(option.name())) continue;
    const read = option.name() === "contract" ? contractAt(inside(source, "contract")) : value;
    command.setOptionValueWithSource(option.attributeName(), read, "config");
    if (option.name() === "map") command.setOptionValueWithSource("mapIsShared", true, "config");
  }
}

function keysOf({ options }: Command): string[] {
  return options.flatMap(spellings);
}

function spellings(option: Option): string[] {
  return [option.name(), option.name().replaceAll("-", "_")];
}

function shapeOf(options: readonly Option[]): Record<string, z.ZodType> {
  return Object.fromEntries(
    options.flatMap((option) => spellings(option).map((key) => [key, schemaOf(option).optional()])),
  );
}

/** A value as the option's own parser would read it from the command line. */
function schemaOf(option: Option): z.ZodType {
  // It is read once it is known to be used, with the line of each part.
  if (option.name() === "contract") return z.unknown();
  if (option.name() === "map") return mapSchema;
  if (!option.required && !option.optional) return z.boolean().transform((given) => given !== option.negate);
  const repeats = option.variadic || option.parseArg === collect;
  const isList = repeats || option.parseArg === list;
  const parse = (previous: unknown, text: string): unknown => option.parseArg?.(text, previous) ?? text;
  return (isList ? z.union([z.string(), z.array(z.string())]) : z.string()).transform((given, context) => {
    try {
      if (!repeats) return parse(undefined, String(given));
      // A log's glob may hold commas, as `{eu,us}.csv` does.
      const items = typeof given !== "string" ? given : option.name() === "recording" ? [given] : list(given);
      return option.parseArg ? items.reduce(parse, undefined) : items;
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
      return z.NEVER;
    }
  });
}
