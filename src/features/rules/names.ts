import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import type { Given } from "../../generate/scenario.js";
import { distinctTags } from "../../generate/tags.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step, Value } from "../../scenario/types.js";
import type { Subject } from "../fields/attributes.js";
import { comparisonsOf, fits, type OwnField, ownField, ownFieldsIn } from "../fields/choices.js";
import { canEvaluate } from "../fields/trials.js";

const IDS = ["agent.id"];
const TAGS = ["agent.capabilities", "step.required_capabilities"];
/** A user's fleet may have thousands of ids, and each one that is borrowed must be tried on every expression. */
const MOST_BORROWED = 50;

/**
 * Makes ids and tags meet the texts that expressions compare them with. Under `agent.id == step.server`, some agents
 * are named after values of `server`. If the fleet is the user's own, `server` takes its agents' ids instead.
 */
export function meetNames(contract: Contract): (setting: Setting) => Additions {
  const { values: knownTags } = contract.tags;
  const namesFor = rememberedFor((given: Given) => ({
    ids: textsComparedWith(IDS, contract, given),
    tags: textsComparedWith(TAGS, contract, given).filter((tag) => knownTags?.includes(tag) ?? true),
    borrowed: [
      ...borrow(given.agents?.map(({ id }) => id) ?? [], IDS, contract),
      ...borrow(given.agents?.flatMap(({ capabilities }) => capabilities) ?? [], TAGS, contract),
    ],
  }));
  return (setting) => {
    const { draw } = setting;
    const { ids, tags, borrowed } = namesFor(setting.given);
    if (tags.length > 0 && draw.chance(0.7))
      setting.tags = distinctTags([...setting.tags.slice(0, 3), ...draw.sample(tags, 3)]);
    setting.agentIds.push(...draw.some(draw.sample(ids, 6), 0.6));
    return {
      step({ attributes = {} }) {
        for (const [name, values] of borrowed) if (draw.chance(0.5)) attributes[name] = draw.pick(values);
      },
    };
  };
}

/** The constants that these built-in fields are compared with, and the values of the own fields that they are compared with. */
export function comparedWith(paths: string[], contract: Contract): { constants: Value[]; fields: OwnField[] } {
  const builtIn = paths.filter((path) => !ownField(path, contract));
  const comparisons = comparisonsOf(contract).filter((one) => one.paths.some((path) => builtIn.includes(path)));
  return {
    constants: comparisons.flatMap(({ constants }) => constants),
    fields: comparisons.flatMap((comparison) => ownFieldsIn(comparison, contract)),
  };
}

export function textsComparedWith(paths: string[], contract: Contract, given: Given = {}): string[] {
  const { constants, fields } = comparedWith(paths, contract);
  const holders: Record<Subject, (Agent | Step)[] | undefined> = { agent: given.agents, step: given.plans?.flat() };
  const values = fields.flatMap(
    ({ subject, name, listed }) => holders[subject]?.map(({ attributes }) => attributes?.[name] ?? null) ?? listed,
  );
  return [...new Set(textsIn([...constants, ...values]))].filter((text) => text.trim() !== "");
}

/** A list stands for its items, and a map for its keys, as they do after CEL's `in`. */
function textsIn(value: Value): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return typeof value === "string" ? [value] : typeof value === "object" && value ? Object.keys(value) : [];
}

/** For each field of a step that is compared with these paths, the fleet's names as values of that field. */
function borrow(names: string[], paths: string[], contract: Contract): [field: string, values: Value[]][] {
  const some = [...new Set(names)].slice(0, MOST_BORROWED);
  return comparedWith(paths, contract).fields.flatMap((field) => {
    const values = some
      .flatMap((name) => [name, [name]])
      .filter((value) => field.subject === "step" && fits(value, field.listed) && canEvaluate(field, value, contract));
    return values.length > 0 ? [[field.name, values]] : [];
  });
}
