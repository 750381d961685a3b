import { renameAgents, renameTags, tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import { type Edit, orderedPairs, type Pass } from "../edit.js";
import { withoutAgents, withoutSteps } from "./drop.js";

// Edits that make up for what they take away, where dropping alone gets stuck.

/** Trying every pair is worth it only once a case is this small. */
const FEW = 5;
const MOST_SEEDS = 64;

/** A defect that needs more agents than the cap needs fewer under a lower cap. */
export const lowerCap: Pass = function* (now) {
  for (const { id } of now().agents.toReversed()) {
    const cap = Math.min(now().policy.max_candidates, now().agents.length) - 1;
    if (cap < 1 || now().agents.length < 3) return;
    yield (scenario) => withoutAgents([id])({ ...scenario, policy: { ...scenario.policy, max_candidates: cap } });
  }
};

/** An earlier step may matter only because it leaves an agent running. */
export const prewarm: Pass = function* (now) {
  const earlier = now()
    .steps.slice(0, -1)
    .map(({ id }) => id);
  if (earlier.length === 0) return;
  const warming =
    (isWarm: (id: string) => boolean): Edit =>
    (scenario) =>
      withoutSteps(earlier)({
        ...scenario,
        agents: scenario.agents.map((agent) => ({ ...agent, warm: isWarm(agent.id) })),
      });
  yield warming(() => true);
  for (const { id } of now().agents.slice(0, FEW)) yield warming((other) => other === id);
};

/** A pin on an agent that cannot be had works as well with no such agent. */
export const danglePins: Pass = function* (now) {
  for (const { preferred_agent } of now().steps) {
    yield (scenario) => ({ ...scenario, agents: scenario.agents.filter(({ id }) => id !== preferred_agent) });
  }
};

/** Dropping anything moves the random picks that follow, so another seed may be needed to keep the one that fails. */
export const reseed: Pass = function* (now) {
  const { agents, steps, policy } = now();
  if (policy.exploration_rate === 0 || agents.length > FEW) return;
  const drops = [withoutSteps(steps.slice(0, -1).map(({ id }) => id)), ...agents.map(({ id }) => withoutAgents([id]))];
  for (const drop of drops) {
    for (const seed of [0, 1, 2, 10])
      yield (scenario) => drop({ ...scenario, policy: { ...scenario.policy, exploration_rate: 1, seed } });
  }
};

/** A rare random pick needs a lucky seed. The lowest that shows it at the first step stands for them all. */
export const lowestSeed: Pass = function* (now) {
  for (let seed = 0; seed < Math.min(now().policy.seed, MOST_SEEDS); seed++) {
    const earlier = now().steps.slice(0, -1);
    yield (scenario) =>
      withoutSteps(earlier.map(({ id }) => id))({ ...scenario, policy: { ...scenario.policy, seed } });
  }
};

export const inlineAliases: Pass = function* (now) {
  for (const [key, target] of Object.entries(now().policy.capability_aliases)) {
    const isKey = (tag: string): boolean => normaliseTag(tag) === normaliseTag(key);
    yield (scenario) => {
      const aliases = Object.entries(scenario.policy.capability_aliases).filter(([other]) => other !== key);
      const direct = renameTags(scenario, (tag, { layer }) => (layer === "asked" && isKey(tag) ? target : tag));
      return { ...direct, policy: { ...direct.policy, capability_aliases: Object.fromEntries(aliases) } };
    };
  }
};

export const mergeAgents: Pass = function* (now) {
  if (now().agents.length > FEW) return;
  for (const [kept, gone] of orderedPairs(now().agents)) {
    yield (scenario) => {
      if (![kept, gone].every(({ id }) => scenario.agents.some((agent) => agent.id === id))) return scenario;
      const capabilities = [...new Set([...kept.capabilities, ...gone.capabilities])];
      const agents = scenario.agents
        .filter(({ id }) => id !== gone.id)
        .map((agent) => (agent.id === kept.id ? { ...agent, capabilities } : agent));
      return renameAgents({ ...scenario, agents }, (id) => (id === gone.id ? kept.id : id));
    };
  }
};

/** Where only the size of the vocabulary matters, it does not matter who declares the tags that nobody asks for. */
export const gatherTags: Pass = function* (now) {
  const asked = new Set(now().steps.flatMap((step) => step.required_capabilities.map(normaliseTag)));
  const isSpare = (tag: string): boolean => !asked.has(normaliseTag(tag));
  yield (scenario) => {
    const spare = scenario.agents.flatMap(({ capabilities }) => capabilities.filter(isSpare));
    const agents = scenario.agents.map((agent, index) => ({
      ...agent,
      capabilities: [...agent.capabilities.filter((tag) => !isSpare(tag)), ...(index === 0 ? spare : [])],
    }));
    return { ...scenario, agents };
  };
};

/** Two spellings of one tag, or two tags, become one. */
export const mergeTags: Pass = function* (now) {
  const tags = tagsOf(now());
  for (const [kept, gone] of orderedPairs(tags)) {
    const sameTag = normaliseTag(kept) === normaliseTag(gone);
    if (sameTag || tags.length <= FEW) yield (scenario) => renameTags(scenario, (tag) => (tag === gone ? kept : tag));
  }
};
