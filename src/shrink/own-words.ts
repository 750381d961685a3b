import { agentsIn } from "../scenario/handoffs/moves.js";
import { tagsOf } from "../scenario/rename.js";
import type { Scenario } from "../scenario/types.js";
import { isCanonical } from "./canon.js";
import { attributesIn, fieldsOf } from "./fields.js";
import { idsOf } from "./passes/name-agents.js";

/** Every id, tag and piece of text in a scenario that is not one of ours. */
export function ownWordsIn(scenario: Scenario): string[] {
  const values = [
    ...fieldsOf(scenario).map(({ value }) => value),
    ...attributesIn(scenario).flatMap(Object.values).flat(),
    scenario.input,
    ...(scenario.moves ?? []).flatMap((move) => (move.type === "unknown" ? move.name : agentsIn(move))),
  ];
  const texts = values.filter((value) => typeof value === "string");
  const words = [...idsOf(scenario), ...scenario.steps.map(({ id }) => id), ...tagsOf(scenario), ...texts];
  return [...new Set(words)].filter((word) => !isCanonical(word));
}
