import type { ASTNode, BinaryOperator } from "@marcbachmann/cel-js";
import { apply, fitting } from "./call.js";
import { equal, ORDERED_KINDS, order } from "./comparing.js";
import { ARITHMETIC } from "./functions.js";
import { isBracketed } from "./library.js";
import { type CelMap, lookUp } from "./maps.js";
import { exactly } from "./numbers.js";
import {
  type CelError,
  condition,
  costOf,
  type Frame,
  fail,
  type Program,
  type Scope,
  spend,
  textOf,
  unlessNaN,
  wrongType,
  wrongValue,
} from "./program.js";
import {
  ANY,
  BOOL,
  comparable,
  either,
  FIELD_KEY,
  itemOf,
  kindOf,
  mayBe,
  NOUNS,
  NUMBER,
  type Type,
  WHOLE,
} from "./types.js";

type Operands = [ASTNode, ASTNode];
type Binary = ASTNode & { op: BinaryOperator; args: Operands };

/**
 * `||` if `decisive` is true, and `&&` if it is false. In CEL, an operand that decides the answer outweighs an error in
 * the other, whichever comes first: `null > 1 || true` is true.
 */
export function logical([left, right]: Operands, decisive: boolean, scope: Scope): Program {
  const [first, second] = [condition(left, scope, true), condition(right, scope)];
  return {
    type: BOOL,
    cost: costOf([first, second]),
    run(frame) {
      const value = first.run(frame) as boolean | CelError;
      if (value === decisive || second.run(frame) === decisive) return decisive;
      if (typeof value === "boolean") return value;
      throw value;
    },
  };
}

export function binary(node: Binary, scope: Scope): Program {
  const [left, right] = [scope.compile(node.args[0], scope), scope.compile(node.args[1], scope)];
  if (node.op === "in" && !mayBe(right.type, "list", "map")) wrongType(node.args[1], right.type, "a list or a map");
  if (node.op === "==" || node.op === "!=") refuseUnclearChain(node, right);
  const type = resultOf(node.op, left.type, right.type) ?? mismatch(node, left.type, right.type);
  const operate = operation(node, type);
  const copied = node.op === "+" ? type.size : node.op === "in" ? right.type.size : 0;
  return {
    type,
    cost: costOf([left, right]) + copied,
    leftType: left.type,
    run: (frame) => operate(left.run(frame), right.run(frame), frame),
  };
}

export function negated(operand: ASTNode, scope: Scope): Program {
  const { type, cost, run } = scope.compile(operand, scope);
  if (!mayBe(type, "number")) wrongType(operand, type, NOUNS.number);
  return {
    type: type.whole ? WHOLE : NUMBER,
    cost: cost + 1,
    run(frame) {
      const value = run(frame);
      if (typeof value !== "number") return wrongValue(operand, value, NOUNS.number);
      // Not `-value`, which makes -0 of an idle agent's load, and so turns the sign of anything divided by it.
      return type.whole ? exactly(-BigInt(value)) : 0 - value;
    },
  };
}

/**
 * CEL reads `a == b in c` as `(a == b) in c`, and the parser as `a == (b in c)`. Unless `b` may be true or false, only
 * the parser's reading has a value, and it is what the writer meant.
 */
function refuseUnclearChain(node: Binary, { leftType }: Program): void {
  const [left, right] = node.args as [ASTNode, Binary];
  const isChain = (right.op === "in" || right.op in ORDERINGS) && !isBracketed(left, right);
  if (isChain && leftType && mayBe(leftType, "bool")) {
    fail(`${textOf(node)} can be read in two ways. Put one of its comparisons in brackets`);
  }
}

function mismatch(node: Binary, left: Type, right: Type): never {
  const isKey = left === FIELD_KEY || right === FIELD_KEY;
  const advice = isKey ? ". The keys of a map in a field are text, so convert the key, as in `int(key)`" : "";
  return fail(`${textOf(node)} has ${described(left)} on one side and ${described(right)} on the other${advice}`);
}

function described(type: Type): string {
  const { kind } = itemOf(type);
  const items = kind === "number" ? "numbers" : NOUNS[kind];
  if (type.kind === "map" && type.key) return `a map in which each key is ${NOUNS[type.key.kind]}`;
  return type.kind === "list" && !mayBe(itemOf(type), "list", "map") ? `a list of ${items}` : NOUNS[type.kind];
}

/** Undefined if the operator cannot take operands of these types. */
function resultOf(op: BinaryOperator, left: Type, right: Type): Type | undefined {
  const both = (kind: Type["kind"]): boolean => mayBe(left, kind) && mayBe(right, kind);
  if (op === "==" || op === "!=") return comparable(left, right) ? BOOL : undefined;
  if (op === "in")
    return comparable(left, right.kind === "list" ? itemOf(right) : (right.key ?? ANY)) ? BOOL : undefined;
  if (op in ORDERINGS) return ORDERED_KINDS.some(both) ? BOOL : undefined;
  if (left.whole && right.whole && op !== "/") return WHOLE;
  const others = fitting(ARITHMETIC[op] ?? [], [left, right]).map(({ gives }) => gives);
  const possible = both("number") ? [NUMBER, ...others] : others;
  if (possible.length === 0) return undefined;
  const result = either(possible);
  if (!mayBe(result, "string", "list", "bytes")) return result;
  const items = result.kind === "list" && { item: either([left.item ?? ANY, right.item ?? ANY]) };
  return { ...result, ...items, size: left.size + right.size };
}

const ORDERINGS: Record<string, (left: number, right: number) => boolean> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** These serve for two bigints as well. */
const SUMS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => (right ? left % right : fail("it takes a remainder of a division by zero")),
};

function operation(node: Binary, { whole }: Type): (left: unknown, right: unknown, frame: Frame) => unknown {
  const { op, args } = node;
  if (op === "==") return equal;
  if (op === "!=") return (left, right, frame) => !equal(left, right, frame);
  if (op === "in") {
    return (item, all, frame) => {
      if (Array.isArray(all)) {
        spend(frame, all.length);
        return typeof item === "object" ? all.some((other) => equal(item, other, frame)) : all.includes(item);
      }
      if (kindOf(all) !== "map") return wrongValue(args[1], all, "a list or a map");
      return lookUp(all as CelMap, item) !== undefined;
    };
  }
  const [ordering, sum] = [ORDERINGS[op], SUMS[op] as (typeof SUMS)[string]];
  const exactSum = sum as unknown as (left: bigint, right: bigint) => bigint;
  return (left, right, frame) => {
    if (typeof left === "number" && typeof right === "number") {
      if (ordering) return ordering(left, right);
      const value = sum(left, right);
      if (!whole) return unlessNaN(node, value);
      // Adding 0 turns the -0 of `0 * -1` into 0.
      return Number.isSafeInteger(value) ? value + 0 : exactly(exactSum(BigInt(left), BigInt(right)));
    }
    if (left === null || right === null) return wrongValue(args[left === null ? 0 : 1], null, "a value");
    const sign = ordering && order(left, right, frame);
    return ordering && sign !== undefined ? ordering(sign, 0) : apply(node, ARITHMETIC[op] ?? [], [left, right], frame);
  };
}
