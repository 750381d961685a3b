import type { Contract } from "../../contract/contract.js";
import { registrations } from "../../scenario/events.js";
import type { Scenario, Value } from "../../scenario/types.js";
import { isCanonical } from "../../shrink/canon.js";
import { ownWordsIn } from "../../shrink/own-words.js";

/** The user's own words in a scenario, apart from those that its contract shows anyway. */
export function wordsKeptIn(scenario: Scenario, { fields, tags }: Contract): string[] {
  const shown = new Set(wordsOf([fields.agent, fields.step, tags.values ?? []]));
  const own = [...registrations(scenario), ...scenario.steps].flatMap(({ attributes = {} }) => wordsOf(attributes));
  return [...new Set([...ownWordsIn(scenario), ...own])].filter((word) => !shown.has(word) && !isCanonical(word));
}

function wordsOf(value: Value): string[] {
  if (value === null || typeof value === "boolean") return [];
  if (typeof value !== "object") return [String(value)];
  return [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(wordsOf)];
}

/** A case holds its whole contract, or it could not be replayed. This warns of the user's own words in it. */
export function contractDisclosure({ fields, rules, prefer, tags, expressions }: Contract): string[] {
  const parts = {
    "fields and their values": Object.keys({ ...fields.agent, ...fields.step }).length > 0,
    rules: rules.length > 0,
    preferences: prefer.length > 0,
    "tag values": tags.values !== undefined,
    "expressions in its timeline": expressions.some(({ place }) => place[0] === "timeline"),
  };
  const held = Object.entries(parts).flatMap(([part, present]) => (present ? part : []));
  if (held.length === 0) return [];
  return [`Not anonymous: the case holds your contract as written (${held.join(", ")}). Read it before you share it.`];
}
