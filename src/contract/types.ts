import type { EventType } from "../scenario/event-table.js";
import type { Value } from "../scenario/types.js";

/** `bids` and `prices` come only with the `auction` and `market` presets. `pins` is set when both its halves are. */
export type FeatureName =
  | "spelling"
  | "aliases"
  | "generalists"
  | "merit"
  | "pins"
  | "soft-pins"
  | "hard-pins"
  | "cheapest"
  | "exploration"
  | "recovery"
  | "bids"
  | "prices";

/**
 * What a router promises, with every default filled in. Generators produce only this, and invariants expect only this.
 * It is plain data, so that a worker or the page can be handed it.
 */
export interface Contract extends Readonly<Partial<Record<FeatureName, true>>> {
  /** For people: its presets and features, and a few words on the rest. */
  readonly name: string;
  /** As cases and results store it. */
  readonly written: WrittenContract;
  /** The file that it was given as. */
  readonly file?: { path: string; sha256: string };
  /** Where each expression was read, as `file:line`, by its place: `rules.0.require`. */
  readonly lines?: Readonly<Record<string, string>>;
  /** `spelling: "normalised"` and the feature `spelling` always come together. */
  readonly tags: Required<Pick<TagOptions, "match" | "spelling">> & {
    lookalikes?: "free";
    values?: string[];
    per_step?: { min: number; max: number };
  };
  readonly uncovered: "refuse" | "free";
  readonly untagged: "serve" | "free";
  readonly fields: Required<OwnFields>;
  readonly rules: Rule[];
  readonly prefer: string[];
  readonly retries?: Retries;
  readonly skip: string[];
  readonly timeline?: Timeline;
}

/** Presets and features, such as `basic,pins`, or a map. */
export type WrittenContract = string | ContractMap;

/** A contract as a file holds it. docs/reference/contracts.md describes each key. */
export interface ContractMap {
  extends?: string;
  tags?: TagOptions;
  uncovered?: "refuse" | "free";
  untagged?: "serve" | "free";
  fields?: OwnFields;
  rules?: Rule[];
  prefer?: string[];
  retries?: Retries;
  skip?: string[];
  timeline?: TimelineOptions;
}

interface TagOptions {
  match?: "all" | "any";
  spelling?: "exact" | "case" | "normalised";
  lookalikes?: "distinct" | "free";
  values?: string[];
  per_step?: { min?: number; max?: number };
}

/** For each field, the values to draw from, the simplest first. */
interface OwnFields {
  agent?: Record<string, Value[]>;
  step?: Record<string, Value[]>;
}

export interface Rule {
  id: string;
  summary?: string;
  require: string;
}

interface Retries {
  max_attempts?: number;
  repeat?: boolean;
}

export type OptionalEvent = EventType;

/** What a contract would need for a step to be judged. */
export type Lacking = FeatureName | "timeline" | `timeline.events: [${string}]`;

export interface Timeline {
  /** Beyond `submit` and `finish`: those listed, and those that the other keys bring. */
  events: OptionalEvent[];
  /** `true`, or the values to draw from. Absent: agents have no slots. */
  slots?: true | number[];
  queue: "none" | "any" | "fifo";
  patience_ms: number;
  on_leave: "drop" | "requeue";
  on_fail: "drop" | "retry";
  heartbeat?: { ttl_ms: number; grace_ms: number };
  breaker?: { failures: number; cooldown_ms: number; grace_ms: number; counts: "in-a-row" | "window" };
  sessions: "none" | "sticky" | "hashed";
  spread?: string;
}

type TimelineOptions = Partial<Omit<Timeline, "events" | "slots" | "heartbeat" | "breaker">> & {
  events?: (OptionalEvent | "submit" | "finish")[];
  slots?: boolean | number[];
  heartbeat?: Partial<NonNullable<Timeline["heartbeat"]>>;
  breaker?: Partial<NonNullable<Timeline["breaker"]>>;
};
