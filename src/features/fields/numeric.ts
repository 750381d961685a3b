import { compileExpression, type Expression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { Draw } from "../../generate/draw.js";
import type { Agent, Step, Value } from "../../scenario/types.js";
import type { Subject } from "./attributes.js";
import { ownField } from "./choices.js";

/** Each is tried with every option of every key, and each try reads the contract again. */
const MOST_SUGGESTED = 8;

/**
 * The user's own fields that hold numbers, as CEL spells them. A hint tries them for a key that the contract lacks. One that
 * another key of `timeline` reads is left out, since a tier is not also a rate limit.
 */
export function numericFields(contract: Contract, subject: Subject): string[] {
  const taken = contract.expressions
    .filter(({ place }) => place[0] === "timeline")
    .flatMap(({ source, kind }) => compileExpression(source, contract, kind).reads);
  const isNumeric = (values: Value[]): boolean =>
    values.some((value) => typeof value === "number") &&
    values.every((value) => value === null || typeof value === "number");
  return Object.entries(contract.fields[subject])
    .filter(([name, values]) => /^[a-z_]\w*$/i.test(name) && isNumeric(values))
    .map(([name]) => `${subject}.${name}`)
    .filter((field) => !taken.includes(field))
    .slice(0, MOST_SUGGESTED);
}

/**
 * Gives a function that copies an agent or a step, and draws again only the own fields that the expression reads. So a
 * story can have the same step in another size, or the same agent in another tier.
 */
export function redrawing(
  subject: Subject,
  { reads }: Pick<Expression, "reads">,
  contract: Contract,
): <Holder extends Agent | Step>(holder: Holder, draw: Draw) => Holder {
  const fields = reads.flatMap((path) => ownField(path, contract) ?? []).filter((field) => field.subject === subject);
  return (holder, draw) => {
    if (fields.length === 0) return holder;
    const attributes = { ...holder.attributes };
    for (const { name, listed } of fields) attributes[name] = draw.pick(listed);
    return { ...holder, attributes };
  };
}
