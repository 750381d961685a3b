import type { ASTNode } from "@marcbachmann/cel-js";
import type { Agent, Step } from "../../scenario/types.js";
import { kindOf, NOUNS, type Type } from "./types.js";

/** docs/reference/contracts.md lists these. */
export const LIMITS = {
  characters: 4000,
  depth: 32,
  /** Estimated from the contract's own values, before anything runs. */
  estimatedOperations: 10_000,
  /** Counted in each evaluation, since users' files may hold longer lists. */
  operations: 1_000_000,
  regexSize: 1000,
} as const;

/** The inputs and the working memory of one evaluation. An expression reuses one frame, so that it allocates nothing. */
export interface Frame {
  agent: Agent;
  step: Step;
  load: number;
  variables: unknown[];
  operations: number;
}

/** A part of an expression, checked and ready to run. */
export interface Program {
  type: Type;
  /** The estimated operations of one run. */
  cost: number;
  run(frame: Frame): unknown;
  /** For `a < b` or any other operator of two operands, the type of `a`. */
  leftType?: Type;
}

export type Subject = "agent" | "step";

/** A field that an expression reads, or a part of one: `agent.profile.trust_score`, `step.similarity[agent.id]`. */
export interface Reading {
  path: string;
  run: Program["run"];
  /** For `agent.profile.trust_score`, the reading of `agent.profile`. */
  whole?: Reading;
}

/** What the parts of one expression share while they are compiled. */
export interface Scope {
  compile(node: ASTNode, scope: Scope): Program;
  /** The fields of the agent or the step, or undefined where the expression may not see it. */
  fields(subject: Subject): string[] | undefined;
  read(subject: Subject, name: string): Program;
  readings: Map<Program, Reading>;
  constants: Set<string | number | boolean>;
  /** The names that the macros around this part have bound, outermost first. */
  variables: readonly { name: string; type: Type }[];
}

/**
 * Why an expression cannot be compiled or evaluated. It does not extend `Error`, which is slow to make: a rule such as
 * `agent.cap > 1 || true` throws and discards one of these for every agent whose `cap` is null.
 */
export class CelError {
  readonly message: string;
  constructor(message: string) {
    this.message = message;
  }
}

export function fail(message: string): never {
  throw new CelError(message);
}

export function textOf({ input, start, end }: ASTNode): string {
  const text = input.slice(start, end).replace(/\s+/g, " ");
  return `\`${text.length > 60 ? `${text.slice(0, 60)}…` : text}\``;
}

export function wrongType(node: ASTNode, { kind }: Pick<Type, "kind">, needed: string): never {
  return fail(`${textOf(node)} is ${NOUNS[kind]}, where ${needed} is needed`);
}

export function wrongValue(node: ASTNode, value: unknown, needed: string): never {
  return wrongType(node, { kind: kindOf(value) }, needed);
}

/** Fails on NaN at once. Otherwise `0 / 0 < 1` would be plain `false`, and a router would be blamed for it. */
export function unlessNaN(node: ASTNode, value: unknown): unknown {
  return Number.isNaN(value) ? fail(`${textOf(node)} gives NaN`) : value;
}

/** Counts work towards the limit for one evaluation. */
export function spend(frame: Frame, operations: number): void {
  frame.operations += operations;
  // Not a CelError, which `costly || true` would discard, and so run on past the limit.
  if (frame.operations > LIMITS.operations) throw new RangeError("too many operations");
}

export function costOf(parts: readonly Program[]): number {
  return parts.reduce((sum, { cost }) => sum + cost, 1);
}

/** A part that must be true or false. With `lenient`, its error is returned and not thrown, for `||` to weigh. */
export function condition(node: ASTNode, scope: Scope, lenient = false): Program {
  const { type, cost, run } = scope.compile(node, scope);
  if (type.kind !== "bool" && type.kind !== "any") wrongType(node, type, NOUNS.bool);
  const strictly = (frame: Frame): boolean => {
    const value = run(frame);
    return typeof value === "boolean" ? value : wrongValue(node, value, NOUNS.bool);
  };
  const leniently = (frame: Frame): boolean | CelError => {
    try {
      return strictly(frame);
    } catch (error) {
      if (error instanceof CelError) return error;
      throw error;
    }
  };
  return { type, cost, run: lenient ? leniently : strictly };
}
