import type { ASTNode } from "@marcbachmann/cel-js";
import { fromLibrary } from "../../contract/cel/library.js";
import { typeNamed } from "../../contract/cel/values.js";
import type { Value } from "../../scenario/types.js";

/** A place in a row that the expression reads, such as `["req", "env"]`, and the values that it compares it with. */
export interface Mention {
  keys: string[];
  comparedWith: Value[];
}

const MACROS = ["all", "exists", "exists_one", "filter", "map", "bind"];
const ON_NUMBERS = ["<", "<=", ">", ">=", "-", "*", "/", "%"];
const ON_BOOLEANS = ["&&", "||", "!_"];

/** Each place that a filter reads, once. A place inside another that is read whole is left out. */
export function mentionsIn(tree: ASTNode): Mention[] {
  const byPath = new Map<string, Mention>();
  const visit = (node: unknown, bound: string[], comparedWith: Value[] = []): void => {
    if (Array.isArray(node)) for (const part of node) visit(part, bound);
    if (!isNode(node) || node.op === "value") return;
    const keys = keysOf(node);
    if (keys) {
      if (bound.includes(keys[0] as string) || (keys.length === 1 && typeNamed(keys[0] as string))) return;
      const path = JSON.stringify(keys);
      byPath.set(path, { keys, comparedWith: [...(byPath.get(path)?.comparedWith ?? []), ...comparedWith] });
    } else if (node.op === "rcall" && MACROS.includes(node.args[0])) {
      const [name, receiver, [variable, ...rest]] = node.args;
      if (name !== "bind") visit(receiver, bound);
      visit(rest, [...bound, String(variable?.args)]);
    } else if (node.op === "rcall" || node.op === "call" || node.op === "list" || node.op === "map")
      visit(node.args, bound);
    else {
      const operands = [node.args].flat() as unknown[];
      for (const [side, operand] of operands.entries())
        visit(operand, bound, examples(node.op, side, operands[1 - side]));
    }
  };
  visit(tree, [], [true, false]);
  const all = [...byPath.values()];
  const isInside = (inner: string[], outer: string[]): boolean =>
    outer.length < inner.length && outer.every((key, at) => key === inner[at]);
  return all.filter(({ keys }) => !all.some((other) => isInside(keys, other.keys)));
}

/** Values of the type that an operator expects on one side, given what stands on the other. */
function examples(op: string, side: number, other: unknown): Value[] {
  if (ON_BOOLEANS.includes(op)) return [true, false];
  const literal = literalOf(other);
  if (literal === undefined) return ON_NUMBERS.includes(op) && isNode(other) && other.op !== "call" ? [0] : [];
  if (op === "in") return side === 1 ? [[literal]] : [literal].flat();
  return literal !== null && ["==", "!=", "+", ...ON_NUMBERS].includes(op) ? [literal] : [];
}

function literalOf(node: unknown): Value | undefined {
  if (!isNode(node)) return undefined;
  if (node.op === "-_") return typeof literalOf(node.args) === "number" ? 0 : undefined;
  if (node.op === "list") return node.args.flatMap((item) => literalOf(item) ?? []);
  return node.op === "value" ? (fromLibrary(node.args) as Value) : undefined;
}

/** The keys of `a.b["c d"]`. Undefined for any other kind of expression. */
function keysOf(node: ASTNode): string[] | undefined {
  if (node.op === "id") return [node.args];
  if (node.op !== "." && node.op !== "[]") return undefined;
  const key = node.op === "." ? node.args[1] : literalOf(node.args[1]);
  const above = keysOf(node.args[0]);
  return above && typeof key === "string" ? [...above, key] : undefined;
}

function isNode(value: unknown): value is ASTNode {
  return typeof value === "object" && value !== null && "op" in value;
}
