import { tagsOf } from "../scenario/rename.js";
import type { Scenario } from "../scenario/types.js";
import { isCanonical } from "./canon.js";
import { fieldsOf } from "./fields.js";
import { idsOf } from "./passes/name-agents.js";

/** Every id, tag and piece of text in a scenario that is not one of ours. */
export function ownWordsIn(scenario: Scenario): string[] {
  const texts = fieldsOf(scenario).flatMap(({ value }) => (typeof value === "string" ? [value] : []));
  const words = [...idsOf(scenario), ...scenario.steps.map(({ id }) => id), ...tagsOf(scenario), ...texts];
  return [...new Set(words)].filter((word) => !isCanonical(word));
}
