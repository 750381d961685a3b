import type { ASTNode } from "@marcbachmann/cel-js";
import { type CelMap, keysIn } from "./maps.js";
import {
  condition,
  costOf,
  type Frame,
  fail,
  type Program,
  type Scope,
  spend,
  wrongType,
  wrongValue,
} from "./program.js";
import { BOOL, itemOf, keyOf, kindOf, listOf, mayBe, type Type } from "./types.js";

const ARITIES: Record<string, number[]> = { all: [2], exists: [2], exists_one: [2], filter: [2], map: [2, 3] };

/** A method that binds a name, such as `list.all(x, test)`. Undefined for any other. */
export function macro(name: string, receiver: ASTNode, args: ASTNode[], scope: Scope): Program | undefined {
  const [variable, ...rest] = args as [ASTNode, ASTNode, ...ASTNode[]];
  const isBind = name === "bind" && receiver.op === "id" && receiver.args === "cel" && args.length === 3;
  if (!isBind && !(Object.hasOwn(ARITIES, name) && ARITIES[name]?.includes(args.length))) return undefined;
  if (variable.op !== "id") return fail(`the first argument of ${name} must be a name`);
  const slot = scope.variables.length;
  const within = (type: Type): Scope => ({ ...scope, variables: [...scope.variables, { name: variable.args, type }] });
  const last = rest.at(-1) as ASTNode;

  if (isBind) {
    const value = scope.compile(rest[0], scope);
    const body = scope.compile(last, within(value.type));
    const run = (frame: Frame): unknown => {
      frame.variables[slot] = value.run(frame);
      return body.run(frame);
    };
    return { type: body.type, cost: costOf([value, body]), run };
  }

  const range = scope.compile(receiver, scope);
  if (!mayBe(range.type, "list", "map")) wrongType(receiver, range.type, "a list or a map");
  const item = range.type.kind === "list" ? itemOf(range.type) : keyOf(range.type);
  const inner = within(item);
  const quantifies = name === "all" || name === "exists";
  const test = name === "map" && rest.length === 1 ? undefined : condition(rest[0], inner, quantifies);
  const change = name === "map" ? scope.compile(last, inner) : undefined;
  const each = costOf([test, change].filter((part) => part !== undefined));
  const cost = range.cost + Math.max(1, range.type.size) * each;

  const itemsOf = (frame: Frame): unknown[] => {
    const all = range.run(frame);
    if (Array.isArray(all)) return all;
    return kindOf(all) === "map" ? keysIn(all as CelMap) : wrongValue(receiver, all, "a list or a map");
  };
  const visit = (frame: Frame, value: unknown): unknown => {
    spend(frame, each);
    frame.variables[slot] = value;
    return test ? test.run(frame) : true;
  };

  if (quantifies) {
    const decisive = name === "exists";
    const run = (frame: Frame): boolean => {
      // As with `||`, an item that decides the answer outweighs an error on another item.
      let error: unknown;
      for (const value of itemsOf(frame)) {
        const verdict = visit(frame, value);
        if (verdict === decisive) return decisive;
        if (verdict !== !decisive) error ??= verdict;
      }
      if (error) throw error;
      return !decisive;
    };
    return { type: BOOL, cost, run };
  }
  const kept = (frame: Frame): unknown[] =>
    itemsOf(frame).flatMap((value) => (visit(frame, value) ? [change ? change.run(frame) : value] : []));
  if (name === "exists_one") return { type: BOOL, cost, run: (frame) => kept(frame).length === 1 };
  return { type: listOf(change?.type ?? item, range.type.size), cost, run: kept };
}
