import type { Contract } from "../../contract/contract.js";
import { compileExpression, valueAt } from "../../contract/expression.js";
import type { Agent } from "../../scenario/types.js";
import { groupBy } from "../group.js";

/** The fleet in groups whose members no rule can tell apart. */
export function alikeToRules(fleet: Agent[], contract: Contract): Agent[][] {
  const reads = new Set(contract.rules.flatMap(({ require }) => compileExpression(require, contract, "rule").reads));
  const seen = (agent: Agent): string =>
    JSON.stringify([...reads].map((path) => valueAt(path, agent, undefined, 0, contract)));
  return [...groupBy(fleet, seen).values()];
}
