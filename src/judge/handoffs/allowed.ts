import { compileExpression, type Expression } from "../../contract/expression.js";
import type { Contract, Rule } from "../../contract/types.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Scenario, Step } from "../../scenario/types.js";

/** A hand-off as a rule reads it. `path` has the agents that have run so far, and ends with the one that hands off. */
export function stepAfter(path: string[]): Step {
  return { ...defaults.step(0), id: path.join(" > "), attributes: { from: path.at(-1) ?? "", path } };
}

export function expressionOf({ require }: Rule, contract: Contract): Expression<boolean> {
  return compileExpression(require, contract, "rule");
}

/** The agents that the last of `path` lists, and that are switched on. Only a rule can still keep one of them out. */
export function listedAfter({ agents }: Pick<Scenario, "agents">, path: string[]): Agent[] {
  const listed = new Set(agents.find(({ id }) => id === path.at(-1))?.handoffs);
  return agents.filter(({ id, routable }) => routable && listed.has(id) && id !== path.at(-1));
}

/** Tells whom the last agent of a path may hand off to: those that it lists, that are switched on and that keep every rule. */
export function allowedAfter(scenario: Pick<Scenario, "agents">, contract: Contract): (path: string[]) => string[] {
  const rules = contract.rules.map((rule) => expressionOf(rule, contract));
  return (path) => {
    const step = stepAfter(path);
    return listedAfter(scenario, path)
      .filter((agent) => rules.every(({ evaluate }) => evaluate(agent, step, 0)))
      .map(({ id }) => id);
  };
}
