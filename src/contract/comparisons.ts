import type { ASTNode } from "@marcbachmann/cel-js";
import { fromLibrary, parse } from "./cel/library.js";

/** A place where an expression compares fields with each other, or with constants. */
export interface Comparison {
  /** In full, such as `agent.profile.latency_ms`. */
  paths: string[];
  constants: (string | number)[];
  /** Whether it asks which is greater. */
  orders: boolean;
}

type Operands = Omit<Comparison, "orders">;

/** What each name that a macro binds is made from. In `step.needs.all(tag, ...)`, `tag` is made from `step.needs`. */
type Bound = ReadonlyMap<string, Operands>;

const ORDERING = ["<", "<=", ">", ">="];
const COMPARING = ["==", "!=", "in", ...ORDERING];
const SEARCHING = ["contains", "startsWith", "endsWith"];
const BINDING = ["all", "exists", "exists_one", "filter", "map", "bind"];

/** They show which values are worth drawing for which field. */
export function comparisonsIn(source: string): Comparison[] {
  const found: Comparison[] = [];
  operandsOf(parse(source), new Map(), found);
  return found;
}

/** The fields and constants under a node. Each comparison on the way is added to `found`. */
function operandsOf(tree: unknown, bound: Bound, found: Comparison[]): Operands {
  if (Array.isArray(tree)) return together(tree.map((part) => operandsOf(part, bound, found)));
  const node = tree as ASTNode | null;
  if (typeof node !== "object" || !node?.op) return together([]);
  const [path, constant] = [pathOf(node), constantOf(node)];
  if (path?.includes(".")) return { paths: [path], constants: [] };
  if (constant !== undefined) return { paths: [], constants: [constant] };
  if (node.op === "id") return bound.get(node.args) ?? together([]);
  if (node.op === "rcall" && BINDING.includes(node.args[0])) {
    const [macro, receiver, [name, ...body]] = node.args;
    const source = operandsOf(macro === "bind" ? body.shift() : receiver, bound, found);
    return together([source, operandsOf(body, new Map(bound).set(String(name?.args), source), found)]);
  }
  const operands = operandsOf(node.args, bound, found);
  if (COMPARING.includes(node.op) || (node.op === "rcall" && SEARCHING.includes(node.args[0])))
    found.push({ ...operands, orders: ORDERING.includes(node.op) });
  return operands;
}

function together(parts: Operands[]): Operands {
  return {
    paths: [...new Set(parts.flatMap(({ paths }) => paths))],
    constants: parts.flatMap(({ constants }) => constants),
  };
}

function pathOf(node: ASTNode): string | undefined {
  if (node.op === "id") return node.args === "agent" || node.args === "step" ? node.args : undefined;
  if (node.op !== "." && node.op !== "[]") return undefined;
  const above = pathOf(node.args[0]);
  // `agent["cost-centre"]` names a field. In `agent.prices["s1"]`, the key is a constant worth knowing.
  const key = node.op === "." ? node.args[1] : !above?.includes(".") && constantOf(node.args[1]);
  return above && key ? `${above}.${key}` : undefined;
}

/** The sign of a negative number is part of the constant. */
function constantOf(node: ASTNode): string | number | undefined {
  if (node.op === "-_") {
    const positive = constantOf(node.args);
    return typeof positive === "number" ? -positive : undefined;
  }
  const value = node.op === "value" ? fromLibrary(node.args) : undefined;
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}
