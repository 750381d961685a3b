import { isOptional } from "../scenario/event-table.js";
import { nameOf } from "./contract.js";
import { ContractError, type Place } from "./contract-error.js";
import { compileExpression } from "./expression.js";
import type { Conflict, Key } from "./key.js";
import { featuresOf, POOL, wordsOf } from "./presets.js";
import { type ContractSchema, withDefaults } from "./schema.js";
import type { Contract, ContractMap, WrittenContract } from "./types.js";

/** Gives `file:line` for a place in a contract that was read from a file. */
export type LineAt = (place: Place) => string | undefined;

/** Fills in a contract's defaults, and throws a `ContractError` if it makes no sense. Its shape must already be right. */
export function parseWith(
  keys: readonly Key[],
  schema: ContractSchema,
  written: WrittenContract,
  lineAt?: LineAt,
): Contract {
  const map: ContractMap = typeof written === "string" ? { extends: written } : written;
  const words = wordsOf(map.extends ?? "basic");
  const features = featuresOf(words);
  const withPreset = words.includes("pool") ? { ...map, timeline: { ...POOL, ...map.timeline } } : map;
  const { extends: _, ...values } = withDefaults(schema, withPreset) as ContractMap;
  const stored = typeof written === "string" ? words.join(",") : written;
  const contract = {
    name: nameOf(stored),
    written: stored,
    expressions: [],
    ...values,
    skip: [...new Set(map.skip)],
    ...Object.fromEntries([...features].map((feature) => [feature, true])),
  } as unknown as Contract;

  const present = keys.filter(({ name }) => valueAt(pathOf(name).slice(0, -1), contract) !== undefined);
  const valueFor = ({ name }: Key): never => valueAt(pathOf(name), contract) as never;
  for (const key of present) key.settle?.(contract);
  if (contract.timeline) {
    const brought = present.flatMap((key) => key.brings?.(valueFor(key)) ?? []);
    contract.timeline.events = [...new Set([...contract.timeline.events, ...brought])].filter(isOptional);
  }
  for (const key of present) {
    for (const { within = [], ...expression } of key.expressions?.(valueFor(key)) ?? []) {
      const place = [...pathOf(key.name), ...within];
      contract.expressions.push({ ...expression, place, line: lineAt?.(place) });
    }
  }
  for (const key of present) {
    const conflict = key.conflicts?.(valueFor(key), contract).find(Boolean);
    if (conflict) throw new ContractError(placeOf(conflict, key, map), conflict.cause);
  }
  for (const { source, kind } of contract.expressions) compileExpression(source, contract, kind);
  return contract;
}

const pathOf = (name: string): string[] => name.split(".");

function valueAt(path: string[], root: object): unknown {
  return path.reduce((map: unknown, name) => (map as Record<string, unknown> | undefined)?.[name], root);
}

/** Points at a key that the user wrote. If they wrote neither of the two that conflict, both came from `extends`. */
function placeOf({ within = [], other }: Conflict, { name }: Key, map: ContractMap): Place {
  if (valueAt(pathOf(name), map) !== undefined) return [...pathOf(name), ...within];
  return other && valueAt(pathOf(other), map) !== undefined ? pathOf(other) : ["extends"];
}
