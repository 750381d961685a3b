import { drawAgent } from "../../generate/fleet.js";
import type { Setting } from "../../generate/hooks.js";
import { drawStep } from "../../generate/plan.js";
import { distinctTags } from "../../generate/tags.js";
import type { Scenario } from "../../scenario/types.js";

/** These are spellings of one another, so a scenario has one of them. */
const WORD_BREAKS = ["-", "-", "_", " "];
const SEPARATORS = ["", ",", ", ", "|", ":", ";", "/", ".", "+"];

/**
 * A router that caches by `tags.join("-")` takes `[a, b]` for `[a-b]`. So this adds a step that asks for two tags of one
 * agent, and then steps, and perhaps agents, that have those two joined. They are sorted, as the cache may sort them.
 */
export function withJoinedTags(scenario: Scenario, setting: Setting): Scenario {
  const { draw, given, spell } = setting;
  const { agents, steps, policy } = scenario;
  const manifests = agents.filter(({ routable }) => routable).map(({ capabilities }) => distinctTags(capabilities));
  const rich = manifests.filter((tags) => tags.length > 1);
  if (rich.length === 0) return scenario;
  const pair = draw.sample(draw.pick(rich), 2).sort();
  const separators = [draw.pick(WORD_BREAKS), ...draw.sample(SEPARATORS, 4)];
  const joined = separators.map((separator) => [spell(pair.join(separator))]);
  const hasTwins = !given.agents && draw.chance(0.5);
  const twins = (hasTwins ? [pair, ...joined] : []).map((tags, at) =>
    drawAgent(setting, `joined_${at + 1}`, [...tags]),
  );
  const fleet = twins.length > 0 ? [...agents, ...twins] : agents;
  const asks = [pair, ...joined].map((tags, at) => drawStep(setting, `j${at + 1}`, [...tags], fleet, policy));
  return { ...scenario, agents: fleet, steps: [...steps, ...asks] };
}
