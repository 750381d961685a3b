import { type Expression, Unevaluable } from "../contract/expression.js";
import type { Contract } from "../contract/types.js";
import type { Agent, Step } from "../scenario/types.js";
import type { Admission } from "./hooks.js";
import type { State } from "./state.js";

const TAG_LISTS = ["agent.capabilities", "step.required_capabilities"];

/** Whether an expression's value for this agent and step depends on how their tags happen to be written. */
type HangsOnWriting = (agent: Agent, step: Step, state: State) => boolean;

/**
 * CEL counts a repeated tag twice, and tells `PII` from `pii`. A sound router may keep tags in a set, and may fold their
 * spelling if its contract does. Where tidying the tags changes an expression's value, a router may go by either.
 * Undefined for an expression that reads no tags.
 */
export function hangsOnWriting(expression: Expression, contract: Contract): HangsOnWriting | undefined {
  const { evaluate, reads, readsLoad, constants } = expression;
  if (!reads.some((path) => TAG_LISTS.includes(path))) return undefined;
  const named = constants.filter((constant) => typeof constant === "string");
  return (agent, step, state) => {
    const { key, vocabulary } = state.fleet;
    const respelt = (tag: string): string =>
      named.find((text) => key(text) === key(tag)) ?? vocabulary.get(key(tag))?.[0] ?? tag;
    const tidy = (tags: string[]): string[] => [
      ...new Set(contract.tags.spelling === "exact" ? tags : tags.map(respelt)),
    ];
    const [capabilities, required_capabilities] = [tidy(agent.capabilities), tidy(step.required_capabilities)];
    if (isSame(capabilities, agent.capabilities) && isSame(required_capabilities, step.required_capabilities))
      return false;
    const load = readsLoad ? state.load(agent.id) : 0;
    const asWritten = evaluate(agent, step, load);
    try {
      return asWritten !== evaluate({ ...agent, capabilities }, { ...step, required_capabilities }, load);
    } catch (error) {
      // It may read a second tag that was only a repeat of the first.
      if (error instanceof Unevaluable) return true;
      throw error;
    }
  };
}

/** What a rule, or a `fallback`, says of an agent. */
export function admitsBy(expression: Expression<boolean>, contract: Contract): Admission["admits"] {
  const [isInDoubt, answer] = [hangsOnWriting(expression, contract), admitsAsWritten(expression)];
  return isInDoubt
    ? (agent, step, state) => (isInDoubt(agent, step, state) ? "doubt" : answer(agent, step, state))
    : answer;
}

export function admitsAsWritten({ evaluate, readsLoad }: Expression<boolean>): Admission["admits"] {
  return (agent, step, state) => (evaluate(agent, step, readsLoad ? state.load(agent.id) : 0) ? "yes" : "no");
}

const isSame = (tidied: string[], tags: string[]): boolean => tags.every((tag, at) => tag === tidied[at]);
