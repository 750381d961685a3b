import { renameAgents, renameTags, tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import { orderedPairs, type Pass } from "../edit.js";

// Passes that remove one thing and change another to make up for it. They get further where removing alone cures the
// failure.

/** Trying every pair is worth it only once a case is this small. */
export const SMALL = 5;

export const mergeAgents: Pass = function* (now) {
  if (now().agents.length > SMALL) return;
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

/**
 * Moves the tags that no step asks for onto one agent, so that others can be dropped if the defect only needs many tags
 * to exist.
 */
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
    if (sameTag || tags.length <= SMALL) yield (scenario) => renameTags(scenario, (tag) => (tag === gone ? kept : tag));
  }
};
