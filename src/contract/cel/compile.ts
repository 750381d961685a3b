import type { ASTNode } from "@marcbachmann/cel-js";
import { closest } from "fastest-levenshtein";
import { own } from "../../scenario/records.js";
import { call } from "./call.js";
import { wholeLiteral } from "./library.js";
import { macro } from "./macros.js";
import { type CelMap, lookUp, mapFrom } from "./maps.js";
import { exactly } from "./numbers.js";
import { binary, logical, negated } from "./operators.js";
import {
  condition,
  costOf,
  type Frame,
  fail,
  type Program,
  type Scope,
  type Subject,
  textOf,
  wrongType,
  wrongValue,
} from "./program.js";
import {
  ANY,
  BOOL,
  comparable,
  either,
  itemOf,
  keyOf,
  kindOf,
  listOf,
  mapOf,
  mayBe,
  NOUNS,
  TYPE,
  typeOf,
  WHOLE,
} from "./types.js";
import { typeNamed } from "./values.js";

/** Checks the types of a parsed expression, and turns it into closures. */
export function compile(node: ASTNode, scope: Scope): Program {
  const part = (child: ASTNode): Program => compile(child, scope);
  switch (node.op) {
    case "value":
      return literal(node, 1, scope);
    case "id":
      return variable(node, node.args, scope);
    case ".":
      return member(node.args[0], node.args[1], scope);
    case "[]": {
      const [from, key] = node.args;
      if (key.op === "value" && typeof key.args === "string") return member(from, key.args, scope);
      return element(from, part(from), key, part(key), scope);
    }
    case "list": {
      const items = node.args.map(part);
      const type = listOf(either(items.map((item) => item.type)), items.length);
      return built(node.args, { type, cost: costOf(items), run: (frame) => items.map((item) => item.run(frame)) });
    }
    case "map": {
      const entries = node.args.map(([key, value]) => [part(key), part(value)] as const);
      const key = either(entries.map(([{ type }]) => type));
      const type = { ...mapOf(either(entries.map(([, value]) => value.type)), entries.length), key };
      const run = (frame: Frame): CelMap =>
        mapFrom(
          node,
          entries.map(([key, value]) => [key.run(frame), value.run(frame)]),
        );
      return built(node.args.flat(), { type, cost: costOf(entries.flat()), run });
    }
    case "?:": {
      const [test, yes, no] = [condition(node.args[0], scope), part(node.args[1]), part(node.args[2])];
      if (!comparable(yes.type, no.type))
        wrongType(node.args[2], no.type, `${NOUNS[yes.type.kind]}, as before the colon,`);
      const run = (frame: Frame): unknown => (test.run(frame) ? yes : no).run(frame);
      return { type: either([yes.type, no.type]), cost: costOf([test, yes, no]), run };
    }
    case "||":
    case "&&":
      return logical(node.args, node.op === "||", scope);
    case "!_": {
      const { cost, run } = condition(node.args, scope);
      return { type: BOOL, cost: cost + 1, run: (frame) => !run(frame) };
    }
    case "-_": {
      const isNumber =
        node.args.op === "value" && (typeof node.args.args === "number" || wholeLiteral(node.args) !== undefined);
      return isNumber ? literal(node.args, -1, scope) : negated(node.args, scope);
    }
    case "call": {
      const [name, args] = node.args;
      return name === "has" && args.length === 1 ? has(args[0] as ASTNode, scope) : call(node, name, args, scope);
    }
    case "rcall": {
      const [name, receiver, args] = node.args;
      return macro(name, receiver, args, scope) ?? call(node, name, [receiver, ...args], scope);
    }
    case ".?":
    case "[?]":
      return fail("optional values are not supported: an absent field is null");
    default:
      return binary(node, scope);
  }
}

/** The parser gives `-2` as a minus and a 2. They are joined here, so that the expression's constant is -2. */
function literal(node: ASTNode, sign: 1 | -1, scope: Scope): Program {
  const whole = wholeLiteral(node);
  const written = typeof node.args === "number" ? sign * node.args : node.args;
  const value = whole === undefined ? written : exactly(BigInt(sign) * whole);
  if (typeof value !== "object") scope.constants.add(value as string | number | boolean);
  return { type: whole === undefined ? typeOf(value) : WHOLE, cost: 1, run: () => value };
}

/** A list or a map of literals is built once. */
function built(parts: ASTNode[], program: Program): Program {
  if (parts.some(({ op }) => op !== "value")) return program;
  const value = program.run({} as Frame);
  return { type: program.type, cost: 1, run: () => value };
}

function subjectOf(node: ASTNode, { variables }: Scope): Subject | undefined {
  if (node.op !== "id" || variables.some(({ name }) => name === node.args)) return undefined;
  return node.args === "agent" || node.args === "step" ? node.args : undefined;
}

function fieldsOf(subject: Subject, scope: Scope): string[] {
  return scope.fields(subject) ?? fail(`it cannot use \`${subject}\``);
}

const EXTENSIONS = ["base64", "cel", "google", "math", "optional", "proto", "strings"];

function variable(node: ASTNode, name: string, scope: Scope): Program {
  const slot = scope.variables.findLastIndex((bound) => bound.name === name);
  const bound = scope.variables[slot];
  if (bound) return { type: bound.type, cost: 1, run: (frame) => frame.variables[slot] };
  const subject = subjectOf(node, scope);
  if (subject) {
    const fields = fieldsOf(subject, scope).map((field) => [field, scope.read(subject, field)] as const);
    const run = (frame: Frame): object => Object.fromEntries(fields.map(([field, part]) => [field, part.run(frame)]));
    return { type: mapOf(ANY, fields.length), cost: fields.length, run };
  }
  const type = typeNamed(name);
  if (type) return { type: TYPE, cost: 1, run: () => type };
  const owner = (["agent", "step"] as const).find((candidate) => scope.fields(candidate)?.includes(name));
  if (!owner && EXTENSIONS.includes(name)) fail(`CEL's extension \`${name}\` is not supported`);
  const advice = owner ? `Did you mean \`${owner}.${name}\`?` : `If it is text, write "${name}" with its quotes`;
  return fail(`\`${name}\` is unknown: an expression sees \`agent\` and \`step\`. ${advice}`);
}

function member(from: ASTNode, name: string, scope: Scope): Program {
  const subject = subjectOf(from, scope);
  if (subject) {
    const fields = fieldsOf(subject, scope);
    if (fields.includes(name)) return scope.read(subject, name);
    if (name === "attributes") fail(`write an own field by its bare name, as \`${subject}.NAME\``);
    return fail(`${noSuchField(from, name, fields)}. Declare a field of your own under \`fields.${subject}\``);
  }
  const whole = compile(from, scope);
  const { type, cost, run } = whole;
  if (!mayBe(type, "map")) wrongType(from, type, NOUNS.map);
  const field = type.fields
    ? (own(type.fields, name) ?? fail(noSuchField(from, name, Object.keys(type.fields))))
    : null;
  if (!type.fields) scope.constants.add(name);
  const part: Program = { type: field ?? itemOf(type), cost: cost + 1, run: (frame) => entry(from, run(frame), name) };
  return narrowing(whole, `.${name}`, part, scope);
}

/** Replaces the reading `agent.profile` by `agent.profile.trust_score`, so that a report shows only what was used. */
function narrowing(from: Program, suffix: string, part: Program, { readings }: Scope): Program {
  const whole = readings.get(from);
  readings.delete(from);
  if (whole) readings.set(part, { path: whole.path + suffix, run: part.run, whole });
  return part;
}

function noSuchField(from: ASTNode, name: string, known: string[]): string {
  const nearest = closest(name.slice(0, 100), known);
  return `${textOf(from)} has no field ${JSON.stringify(name)}. The nearest is ${JSON.stringify(nearest)}`;
}

function element(from: ASTNode, all: Program, at: ASTNode, key: Program, scope: Scope): Program {
  if (!mayBe(all.type, "list", "map")) wrongType(from, all.type, "a list or a map");
  if (all.type.kind === "list" && !mayBe(key.type, "number")) wrongType(at, key.type, NOUNS.number);
  if (all.type.key && !comparable(key.type, keyOf(all.type))) wrongType(at, key.type, NOUNS[keyOf(all.type).kind]);
  const run = (frame: Frame): unknown => {
    const [items, index] = [all.run(frame), key.run(frame)];
    if (!Array.isArray(items))
      return entry(from, items, typeof index === "object" ? wrongValue(at, index, "a key") : index);
    if (typeof index !== "number") return wrongValue(at, index, NOUNS.number);
    return Object.hasOwn(items, index) ? items[index] : fail(`${textOf(from)} has no item ${index}`);
  };
  const part = { type: itemOf(all.type), cost: costOf([all, key]), run };
  // Inside a macro, as in `tags.all(t, agent.limits[t] > 0)`, there is no one entry to show, so the whole map is shown.
  const isFixed = scope.variables.length === 0 || scope.readings.has(key);
  return isFixed ? narrowing(all, `[${textOf(at).slice(1, -1)}]`, part, scope) : part;
}

function entry(from: ASTNode, map: unknown, key: unknown): unknown {
  if (kindOf(map) !== "map") return wrongValue(from, map, NOUNS.map);
  const value = lookUp(map as CelMap, key);
  return value === undefined ? fail(`${textOf(from)} has no key ${JSON.stringify(key)}`) : value;
}

/** An absent field is null, so `has(agent.profile)` and `has(agent.profile.trust_score)` are false with no profile. */
function has(node: ASTNode, scope: Scope): Program {
  if (node.op !== ".") return fail("`has` takes a field, as in `has(agent.slots)`");
  const [from, name] = node.args;
  const field = compile(node, scope);
  if (subjectOf(from, scope)) return { type: BOOL, cost: 1, run: (frame) => field.run(frame) !== null };
  const map = compile(from, scope);
  const run = (frame: Frame): boolean => {
    const value = map.run(frame);
    if (value === null) return false;
    if (kindOf(value) !== "map") return wrongValue(from, value, NOUNS.map);
    // In a map that the expression writes, such as `{"a": null}`, null is a value like any other.
    return value instanceof Map ? value.has(name) : (lookUp(value as CelMap, name) ?? null) !== null;
  };
  return { type: BOOL, cost: field.cost, run };
}
