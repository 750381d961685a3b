import type { ASTNode } from "@marcbachmann/cel-js";
import { own } from "../../scenario/records.js";
import { fail, textOf } from "./program.js";
import { kindOf, NOUNS } from "./types.js";

/**
 * A map that an expression writes is a `Map`, so its keys keep their types: `{1: "gold"}` has the key 1, and not "1".
 * A map in a field is a JSON object, as the router is sent it, so its keys are text.
 */
export type CelMap = Map<unknown, unknown> | Record<string, unknown>;

export function mapFrom(node: ASTNode, entries: [key: unknown, value: unknown][]): CelMap {
  const map = new Map<unknown, unknown>();
  for (const [key, value] of entries) {
    if (typeof key === "object") fail(`${textOf(node)} has ${NOUNS[kindOf(key)]} for a key`);
    if (map.has(key)) fail(`${textOf(node)} has the key ${JSON.stringify(key)} twice`);
    map.set(key, value);
  }
  return map;
}

/** Undefined if there is no such key. In a field, 1 finds the key "1", since that is what JSON makes of `{1: gold}`. */
export function lookUp(map: CelMap, key: unknown): unknown {
  if (map instanceof Map) return map.get(key);
  return typeof key === "object" ? undefined : own(map, String(key));
}

export function keysIn(map: CelMap): unknown[] {
  return map instanceof Map ? [...map.keys()] : Object.keys(map);
}
