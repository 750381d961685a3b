import { compact } from "./compact.js";
import { registrations } from "./events.js";
import type { Scenario } from "./types.js";

/**
 * Three parts that `partsOf` cannot see: the agents' ids matter, the spelling of a tag matters, and the contract leaves a
 * failing step to a fallback.
 */
export const AGENT_IDS = "agents.id";
export const SPELLING = "spelling";
export const FALLBACK = "a fallback";
/** These are learnt by changing a shrunk case, so a run cannot tell which of its other failures have them. */
export const KNOWN_ONLY_BY_TRIAL = [AGENT_IDS, SPELLING];

/** Nearly every failure has ids, tags and all of the contract's own fields, so they say nothing about its cause. */
const ALWAYS_THERE = ["id", "capabilities", "required_capabilities", "attributes"];
const NESTED = ["profile", "bid", "weights"];
const FEW_AGENTS = 4;

/**
 * Names what a scenario uses, such as `agents.warm`, `policy.weights.cost`, `events.leave` or `several steps`. A field
 * counts if it differs from its default anywhere. Two bugs are told apart by the parts that their failures need.
 */
export function partsOf(scenario: Scenario): string[] {
  if (scenario.moves) return partsOfHandoffs(scenario);
  const { agents = [], steps = [], policy = {} } = compact({ ...scenario, agents: registrations(scenario) });
  const parts = new Set<string>();
  const addFields = (section: string, fields: object): void => {
    for (const [key, value] of Object.entries(fields)) {
      if (NESTED.includes(key)) addFields(`${section}.${key}`, value);
      else if (!ALWAYS_THERE.includes(key)) parts.add(`${section}.${key}`);
    }
  };
  for (const agent of agents) addFields("agents", agent);
  for (const step of steps) addFields("steps", step);
  addFields("policy", policy);
  for (const { type } of scenario.events ?? []) if (type !== "submit") parts.add(`events.${type}`);
  if (steps.length > 1 && !scenario.events) parts.add("several steps");
  if (scenario.agents.length > FEW_AGENTS) parts.add("many agents");
  return [...parts];
}

/** Each kind of move but the plain ones, and what is unusual about the fleet. */
function partsOfHandoffs({ agents, moves = [] }: Scenario): string[] {
  const kinds = moves.filter(({ type }) => type !== "pick" && type !== "answer").map(({ type }) => `moves.${type}`);
  return [
    ...new Set(kinds),
    ...(agents.some(({ routable }) => !routable) ? ["agents.routable"] : []),
    ...(agents.length > FEW_AGENTS ? ["many agents"] : []),
  ];
}
