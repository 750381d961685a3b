import * as z from "zod";
import type { EventType } from "../scenario/event-table.js";
import type { Place } from "./contract-error.js";
import type { Contract, ContractExpression, Keys, TagKeys, TimelineKeys, Written, WrittenKeys } from "./types.js";

/** The value of each key once defaults are filled in, by its full name, such as `timeline.breaker`. */
type Values = Keys & { [Name in keyof TagKeys as `tags.${Name}`]: TagKeys[Name] } & {
  [Name in keyof TimelineKeys as `timeline.${Name}`]: TimelineKeys[Name];
};

export type KeyName = keyof Values;

/**
 * One key of a contract file. A feature declares it in its `key.ts`. The functions are called even if the file leaves the
 * key out, with its default or with undefined, unless the whole map that it belongs in is absent.
 */
export interface Key<Name extends KeyName = KeyName> {
  name: Name;
  /** What may be written. Give the default as `.meta({ default })`, on the key or on each of its parts. */
  schema: z.ZodType<Name extends keyof WrittenKeys ? WrittenKeys[Name] : Written<Values[Name]>>;
  /** Finishes the contract in place, where a default is not enough. */
  settle?(contract: { -readonly [Part in keyof Contract]: Contract[Part] }): void;
  /** The events that timelines get with this value, though the contract does not list them. */
  brings?(value: Values[Name]): EventType[];
  /** Why this value makes no sense beside the rest of the contract. Write each as `condition && { cause }`. */
  conflicts?(value: Values[Name], contract: Contract): (Conflict | false | undefined)[];
  /** The CEL in this value, which is then checked when the contract is read. */
  expressions?(value: Values[Name]): (Omit<ContractExpression, "place" | "line"> & { within?: Place })[];
}

export interface Conflict {
  cause: string;
  /** The part of this key's value to point at, such as `[0, "id"]`. */
  within?: Place;
  /** The key to point at if the file does not have this one, because a preset gave it. */
  other?: KeyName;
}

/** A conflict with the first of `others` that is true. */
export function doesNotCombine(what: string, others: Record<string, unknown>): Conflict | undefined {
  const other = Object.keys(others).find((name) => others[name]);
  return other === undefined
    ? undefined
    : { cause: `${what} does not combine with \`${other}\`. Take one of them out` };
}

// Pieces from which keys build their schemas.

/** The most entries in a list of values to draw from. */
export const MOST_VALUES = 1000;

export const nameSchema = z.string().min(1);
export const celSchema = z.string().trim().min(1);
export const milliseconds = z
  .number()
  .int()
  .min(0)
  .max(2 ** 31);

export function listOf<T extends z.ZodType>(item: T, most: number): z.ZodArray<T> {
  return z.array(item).max(most, `this has more than ${most} entries, the limit`);
}

/** One of these words. The first is the default. */
export function choice<const Words extends [string, ...string[]]>(words: Words, description: string) {
  return z.enum(words).meta({ description, default: words[0] });
}

/** A map that may have any of these parts, and no other. */
export function mapOf<Shape extends Record<string, z.ZodType>>(shape: Shape, description: string) {
  return z.strictObject(shape).partial().describe(description);
}
