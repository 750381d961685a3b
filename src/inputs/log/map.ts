import * as z from "zod";
import { UsageError } from "../../scenario/usage-error.js";
import { quote } from "../wording.js";

/** For each of our names, the path or column that holds it in a log. */
export type LogMap = Record<string, string>;

/** Reads `id=req.id,agent=worker`, on top of what was mapped before. */
export function parseMap(text: string, earlier: LogMap = {}): LogMap {
  const map = new Map(Object.entries(earlier));
  // A comma starts a new pair only before `name=`, since a column's name may hold one.
  for (const pair of text.replace(/,\s*$/, "").split(/,(?=[^,=]*=)/)) {
    const [, name, path] = /^\s*([^=,]*[^=,\s])\s*=\s*(.*\S)\s*$/s.exec(pair) ?? [];
    if (!name || !path) throw new UsageError(`Write a mapping as NAME=PATH, such as agent=worker, not ${quote(pair)}.`);
    if (map.has(name) && map.get(name) !== path) throw new UsageError(`${quote(name)} is mapped twice.`);
    map.set(name, path);
  }
  return Object.fromEntries(map);
}

/** In a YAML file: the text of `--map`, a list of its pairs, or a map. */
export const mapSchema = z
  .union([z.string(), z.array(z.string()), z.record(z.string(), z.string().trim().min(1))])
  .transform((given, context): LogMap => {
    try {
      return typeof given === "string" || Array.isArray(given) ? parseMap(String(given)) : given;
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
      return z.NEVER;
    }
  });
