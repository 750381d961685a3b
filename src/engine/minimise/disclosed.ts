import type { Contract } from "../../contract/contract.js";
import { PLAIN_IDS, TWIN_IDS } from "../../generate/handoffs/ids.js";
import { wellFormed } from "../../judge/well-formed.js";
import { registrations } from "../../scenario/events.js";
import { UNKNOWN_NAMES } from "../../scenario/handoffs/moves.js";
import type { Scenario, Value } from "../../scenario/types.js";
import { isCanonical } from "../../shrink/canon.js";
import { ownWordsIn } from "../../shrink/own-words.js";
import { firstFew } from "../../wording/names.js";
import type { Counterexample } from "../counterexample.js";

/** A warning for each way in which an anonymised case still shows the user's own words. It is anonymous only with none. */
export function disclosedBy(
  shrunk: Counterexample,
  original: Scenario,
  contract: Contract,
  stopped?: string,
): string[] {
  const kept = wordsIn(shrunk.scenario, contract);
  // The case's message quotes a router's error or malformed answer, which may name an agent from the router's own config.
  const said = shrunk.invariant === wellFormed.id || shrunk.transcript ? spaced(shrunk.seen) : "";
  const quoted = wordsIn(original, contract).filter((word) => !kept.includes(word) && isQuoted(word, said));
  const parts = partsWithOwnWords(contract).join(", ");
  return [
    kept.length > 0 && `${stopped ? "it stopped before replacing" : "the failure needs"} ${firstFew(kept, 20)}.`,
    quoted.length > 0 && `the router's answer, which the message quotes, has ${firstFew(quoted, 20)}.`,
    parts && `the case holds your contract as written (${parts}). Read it before you share it.`,
  ].flatMap((cause) => (cause ? `Not anonymous: ${cause}` : []));
}

/** `Pay-roll!` becomes ` pay roll `, so that only whole words match. */
const spaced = (text: string): string => ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
const isQuoted = (word: string, said: string): boolean => /\p{L}{2}/u.test(word) && said.includes(spaced(word));

/** The user's own words in a scenario, apart from those that its contract shows anyway. */
function wordsIn(scenario: Scenario, { fields, tags }: Contract): string[] {
  const ours = scenario.moves ? [...PLAIN_IDS, ...TWIN_IDS.flat(2), ...UNKNOWN_NAMES] : [];
  const shown = new Set(wordsOf([fields.agent, fields.step, tags.values ?? [], tags.known ?? [], ours]));
  const own = [...registrations(scenario), ...scenario.steps].flatMap(({ attributes = {} }) => wordsOf(attributes));
  return [...new Set([...ownWordsIn(scenario), ...own])].filter((word) => !shown.has(word) && !isCanonical(word));
}

function wordsOf(value: Value): string[] {
  if (value === null || typeof value === "boolean") return [];
  if (typeof value !== "object") return [String(value)];
  return [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(wordsOf)];
}

/** A case holds its whole contract, or it could not be replayed. These parts of it are in the user's own words. */
function partsWithOwnWords({ fields, rules, prefer, fallback, tags, expressions }: Contract): string[] {
  const parts = {
    "fields and their values": Object.keys({ ...fields.agent, ...fields.step }).length > 0,
    rules: rules.length > 0,
    preferences: prefer.length > 0,
    "its fallback": fallback !== undefined,
    "tag values": (tags.values ?? tags.known) !== undefined,
    "expressions in its timeline": expressions.some(({ place }) => place[0] === "timeline"),
  };
  return Object.entries(parts).flatMap(([part, present]) => (present ? part : []));
}
