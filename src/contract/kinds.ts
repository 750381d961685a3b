/** What one kind of expression may read, and what it must give. */
interface Kind {
  type: "bool" | "number";
  /** The one subject that it cannot mention, if any. */
  cannotRead?: "agent" | "step";
  /** Whether it may read the built-in `agent.load`. */
  mayReadLoad?: true;
  isSound(value: unknown): boolean;
  /** Completes "it must give", where that is more than the type. */
  wanted?: string;
}

const isNumber = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(value);
const isWholeFrom = (least: number, value: unknown): boolean => Number.isInteger(value) && (value as number) >= least;

const TABLE = {
  rule: { type: "bool", mayReadLoad: true, isSound: (value) => typeof value === "boolean" },
  number: { type: "number", mayReadLoad: true, isSound: isNumber },
  weight: {
    type: "number",
    cannotRead: "step",
    isSound: (value) => Number.isFinite(value) && (value as number) >= 0,
    wanted: "a finite weight of 0 or more",
  },
  tier: { type: "number", isSound: isNumber },
  priority: { type: "number", cannotRead: "agent", isSound: isNumber },
  limit: {
    type: "number",
    cannotRead: "step",
    isSound: (value) => value === null || isWholeFrom(0, value),
    wanted: "a whole number of 0 or more, or null for no limit",
  },
  size: {
    type: "number",
    cannotRead: "agent",
    isSound: (value) => isWholeFrom(1, value),
    wanted: "a whole number from 1",
  },
} satisfies Record<string, Kind>;

export type ExpressionKind = keyof typeof TABLE;

export const KINDS: Record<ExpressionKind, Kind> = TABLE;

export type ResultOf<Name extends ExpressionKind> = Name extends "rule"
  ? boolean
  : Name extends "limit"
    ? number | null
    : number;
