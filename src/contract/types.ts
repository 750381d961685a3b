import type { EventType } from "../scenario/event-table.js";
import type { Place } from "./contract-error.js";
import type { ExpressionKind } from "./kinds.js";
import type { FeatureName } from "./words.js";

export type { FeatureName };

// Each feature adds its keys to these three interfaces, with a `declare module` in its own key.ts.

/** The keys at the top of a contract, with their defaults filled in. */
export interface Keys {
  /** The ids of the invariants that are not judged. */
  skip: string[];
}

// biome-ignore lint/suspicious/noEmptyInterface: features add the members.
export interface TagKeys {}

export interface TimelineKeys {
  /** Beyond `submit` and `finish`: the events that the file lists, and those that its other keys bring. */
  events: EventType[];
}

/** The keys that a file may write in more ways than `Keys` holds them, each with the type that is written. */
// biome-ignore lint/suspicious/noEmptyInterface: features add the members.
export interface WrittenKeys {}

/** What a router promises, with every default filled in. It is plain data, so that a worker or the page can be handed it. */
export interface Contract extends Readonly<Keys>, Readonly<Partial<Record<FeatureName, true>>> {
  /** For people: its presets and features, and a few words on the rest. */
  readonly name: string;
  /** As cases and results store it. */
  readonly written: WrittenContract;
  /** The file that it was given as. */
  readonly file?: { path: string; sha256: string };
  readonly expressions: ContractExpression[];
}

/** A piece of CEL in a contract. */
export interface ContractExpression {
  source: string;
  kind: ExpressionKind;
  /** What a message calls it: "the rule in-region". */
  title: string;
  place: Place;
  /** Where it was read, as `file:line`. */
  line?: string;
}

/** A value as a file may write it: any part of a map may be left out. */
export type Written<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? string extends keyof Value
      ? Value
      : { [Part in keyof Value]?: Written<Value[Part]> }
    : Value;

/** A contract as a file holds it. docs/reference/contracts.md describes each key. */
export type ContractMap = { extends?: string } & {
  [Name in keyof Keys]?: Name extends keyof WrittenKeys ? WrittenKeys[Name] : Written<Keys[Name]>;
};

/** Presets and features, such as `basic,pins`, or a map. */
export type WrittenContract = string | ContractMap;

/** What a contract would need for a step to be judged. */
export type Lacking = FeatureName | "timeline" | `timeline.events: [${string}]`;
