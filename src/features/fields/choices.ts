import type { Comparison } from "../../contract/comparisons.js";
import { comparisonsIn } from "../../contract/comparisons.js";
import { conditionsIn } from "../../contract/contract.js";
import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { mapValues, own } from "../../scenario/records.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Value } from "../../scenario/types.js";
import { decimalsOf, valuesAround } from "../ranges/range.js";
import type { Choices, Subject } from "./attributes.js";
import { placeAmong } from "./attributes.js";
import { edgesOf } from "./edges.js";
import { canEvaluate, type Field, trialsOf } from "./trials.js";

export type OwnField = Field & { listed: Value[] };

/** The listed values of each field, then what the contract's expressions compare it with, and the edges of its rules. */
export const choicesFor: (contract: Contract) => Record<Subject, Choices> = rememberedFor((contract: Contract) => {
  const { fields } = contract;
  const choices = {
    agent: mapValues(fields.agent, (values) => [...values]),
    step: mapValues(fields.step, (values) => [...values]),
  };
  const valuesOf = ({ subject, name }: Field): Value[] => choices[subject][name] as Value[];
  const rangeOf = ({ subject, name }: Field) => own(contract.ranges[subject], name);
  /** A range gets its own nearest values in place of these, since it promises that there are no others. */
  const add = (field: Field, kind: Value[], values: Value[], reach: 0 | 1): void => {
    const range = rangeOf(field);
    const fitting = range
      ? values.filter(isNumber).flatMap((value) => valuesAround(range, value, reach))
      : values.filter((value) => fits(value, kind));
    for (const value of fitting) {
      const isNew = placeAmong(valuesOf(field), value) < 0;
      if (isNew && canEvaluate(field, value, contract)) valuesOf(field).push(value);
    }
  };

  for (const comparison of comparisonsOf(contract)) {
    const compared = ownFieldsIn(comparison, contract);
    for (const field of compared) {
      const kind = kindOf(field, comparison, compared);
      const constants = rangeOf(field)
        ? comparison.constants
        : comparison.constants.flatMap((constant) => near(constant, kind));
      add(field, kind, [...constants, ...compared.flatMap(({ listed }) => listed.filter(isNumber))], 1);
    }
  }
  for (const require of conditionsIn(contract)) {
    const rule = compileExpression(require, contract, "rule");
    for (const comparison of comparisonsIn(require).filter(hidesItsEdge)) {
      const compared = ownFieldsIn(comparison, contract);
      const numbersOf = (field: Field): number[] => valuesOf(field).filter(isNumber);
      const isExact = areWhole(numbersIn(comparison, compared));
      for (const field of compared) {
        const kind = kindOf(field, comparison, compared);
        const others = compared.filter((other) => other !== field);
        const inexact = isExact ? undefined : others.map((other): [Field, number[]] => [other, numbersOf(other)]);
        const range = rangeOf(field);
        const step = range ? 10 ** -decimalsOf(range) : stepOf(kind);
        const search = { rule, field, known: numbersOf(field), step, inexact };
        // A field may be a divisor, so it is 0 only if the user wrote 0.
        const edges = edgesOf(search, trialsOf(contract)).filter((edge) => edge !== 0);
        add(field, kind, edges, 0);
      }
    }
  }
  return choices;
});

/** Where one field is compared with one constant, the edge is that constant, and needs no search. */
const hidesItsEdge = ({ orders, paths, constants }: Comparison): boolean =>
  orders && (paths.length > 1 || constants.length > 1);
const isNumber = (value: Value): value is number => typeof value === "number";
const areWhole = (values: Value[]): boolean => values.filter(isNumber).every(Number.isInteger);
const isShare = (value: number): boolean => Math.abs(value) <= 1;

function numbersIn({ constants }: Comparison, compared: OwnField[]): number[] {
  return [...constants, ...compared.flatMap(({ listed }) => listed)].filter(isNumber);
}

/**
 * Values that show what kind of number a field holds. YAML cannot tell `[0.0, 1.0]` from `[0, 1]`, so such a field holds
 * fractions if it is held against one, as in `agent.usage < 0.9`. In a sum with other fields it may be a flag, and stays whole.
 */
function kindOf({ listed }: OwnField, comparison: Comparison, compared: OwnField[]): Value[] {
  const { orders, paths, constants } = comparison;
  const standsAlone = paths.length === 1 || (paths.length === 2 && constants.length === 0);
  const own = listed.filter(isNumber);
  if (!orders || !standsAlone || own.length === 0 || !areWhole(own) || !own.every(isShare)) return listed;
  return [...listed, ...numbersIn(comparison, compared).filter((value) => value > 0 && value < 1)];
}

/** How far apart neighbours are: 1 for whole numbers, else 0.01, or less for a field as small as a price per token. */
function stepOf(listed: Value[]): number {
  if (areWhole(listed)) return 1;
  const least = Math.min(...listed.filter(isNumber).map((value) => Math.abs(value) || 1));
  return Math.min(0.01, 10 ** (Math.floor(Math.log10(least)) - 1));
}

export function comparisonsOf(contract: Contract): Comparison[] {
  return [...conditionsIn(contract), ...contract.prefer].flatMap(comparisonsIn);
}

export function ownFieldsIn({ paths }: Comparison, contract: Contract): OwnField[] {
  return paths.flatMap((path) => ownField(path, contract) ?? []);
}

export function ownField(path: string, { fields }: Contract): OwnField | undefined {
  const subject = path.slice(0, path.indexOf(".")) as Subject;
  const name = path.slice(subject.length + 1);
  const listed = own(fields[subject], name);
  return listed && { subject, name, listed };
}

/** The constant and its neighbours, as far as they are values of the same kind as those listed. */
export function near(constant: string | number, listed: Value[]): Value[] {
  const step = stepOf(listed);
  const values: Value[] =
    typeof constant === "string"
      ? [constant, [constant]]
      : [-step, 0, step]
          .map((offset) => Number((constant + offset).toPrecision(15)))
          .concat(Math.floor(constant), Math.ceil(constant));
  // A field whose listed values are all positive may be a divisor, so it is 0 only if the expression says 0.
  return values.filter((value) => fits(value, listed) && (value !== 0 || constant === 0 || listed.includes(0)));
}

/** Whether a value is of the listed kind. A router may keep a field in a type of its own, such as an unsigned integer. */
export function fits(value: Value, listed: Value[]): boolean {
  if (Array.isArray(value))
    return listed.some((list) => Array.isArray(list) && list.some((item) => typeof item === "string"));
  if (typeof value !== "number") return listed.some((other) => typeof other === typeof value);
  const numbers = listed.filter(isNumber);
  return (
    numbers.length > 0 &&
    (Number.isInteger(value) || !areWhole(numbers)) &&
    (value >= 0 || numbers.some((other) => other < 0))
  );
}
