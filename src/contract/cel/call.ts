import type { ASTNode } from "@marcbachmann/cel-js";
import { OVERLOADS, type Overload } from "./functions.js";
import { CelError, costOf, type Frame, fail, type Program, type Scope, spend, textOf, unlessNaN } from "./program.js";
import { regex } from "./text.js";
import { ANY, kindOf, mayBe, NOUNS, type Type } from "./types.js";

/** A call of a function or a method. A method's receiver is its first operand. */
export function call(node: ASTNode, name: string, operands: ASTNode[], scope: Scope): Program {
  const named = OVERLOADS.filter((overload) => overload.name === name);
  if (named.length === 0) {
    // The receiver may say more, as in `math.abs(x)`.
    if (node.op === "rcall") scope.compile(operands[0] as ASTNode, scope);
    fail(`there is no function ${JSON.stringify(name)} with these arguments in the CEL that routecheck supports`);
  }
  const parts = operands.map((operand) => scope.compile(operand, scope));
  const types = parts.map(({ type }) => type);
  const overloads = fitting(named, types).filter(({ isMethod }) => isMethod === (node.op === "rcall"));
  const gives = overloads[0]?.gives ?? misused(node, named, types);
  // A bad pattern is refused now, and not when some scenario first reaches it.
  const pattern = name === "matches" && operands[1]?.op === "value" ? operands[1].args : undefined;
  if (typeof pattern === "string") regex(pattern);

  const size = types.reduce((sum, type) => sum + type.size, 0);
  const sized = mayBe(gives, "string", "list", "bytes") ? { ...gives, size } : gives;
  return {
    type: name === "dyn" ? { ...ANY, size, whole: types[0]?.whole } : sized,
    cost: costOf(parts),
    run(frame) {
      const values = parts.map((part) => part.run(frame));
      return apply(node, overloads, values, frame);
    },
  };
}

/** The overloads that operands of these types could match. */
export function fitting(overloads: readonly Overload[], types: Type[]): Overload[] {
  return overloads.filter(
    ({ takes }) =>
      takes.length === types.length && takes.every((kind, at) => kind === "any" || mayBe(types[at] as Type, kind)),
  );
}

/** Runs the overload that matches the values. */
export function apply(node: ASTNode, overloads: readonly Overload[], values: unknown[], frame: Frame): unknown {
  const chosen = matching(overloads, values);
  if (!chosen) return fail(`${textOf(node)} cannot take ${values.map((value) => NOUNS[kindOf(value)]).join(" and ")}`);
  spend(frame, workOf(chosen, values));
  let result: unknown;
  try {
    result = chosen.run(...values);
  } catch (error) {
    throw error instanceof CelError ? new CelError(`${textOf(node)} fails: ${error.message}`) : error;
  }
  return unlessNaN(node, result);
}

/** Plain loops, as a rule may run this for every agent of every step. */
function matching(overloads: readonly Overload[], values: unknown[]): Overload | undefined {
  for (const overload of overloads) {
    const { takes } = overload;
    let at = 0;
    while (at < takes.length && (takes[at] === "any" || takes[at] === kindOf(values[at]))) at++;
    if (at === takes.length) return overload;
  }
  return undefined;
}

const lengthOf = (value: unknown): number => (value as { length?: number }).length ?? 0;

/** About how many characters or items a call goes through. */
function workOf({ name, takes }: Overload, values: unknown[]): number {
  const kind = takes[0];
  const first = values[0];
  const second = values[1] ?? "";
  if (name === "join") {
    return (first as unknown[]).reduce<number>(
      (sum, item) => sum + lengthOf(typeof item === "string" ? item : "") + lengthOf(second),
      0,
    );
  }
  const isWalked = kind === "string" || kind === "bytes" || (kind === "list" && name === "add");
  return isWalked ? lengthOf(first) + lengthOf(second) : 0;
}

function misused(node: ASTNode, overloads: Overload[], types: Type[]): never {
  const given = types.map(({ kind }) => NOUNS[kind]).join(" and ") || "nothing";
  const forms = overloads
    .slice(0, 4)
    .map(({ name, isMethod, takes }) =>
      isMethod ? `${takes[0]}.${name}(${takes.slice(1).join(", ")})` : `${name}(${takes.join(", ")})`,
    );
  return fail(`${textOf(node)} cannot take ${given}. It is called as ${forms.join(" or ")}`);
}
