import type { Agent, Step } from "../scenario/types.js";
import type { Setting } from "./hooks.js";
import { AWKWARD_IDS, PLAIN_IDS } from "./values.js";

/** Mostly small and dense, where agents compete; sometimes larger than any shortlist, or than a page of a listing. */
const SIZES = [
  [0.5, [0, 0]],
  [8, [1, 1]],
  [47, [2, 4]],
  [28, [5, 8]],
  [15, [9, 20]],
  [1.3, [21, 70]],
  [0.2, [101, 150]],
] as const;

/** With `plan`, agents are built round its steps, and bear the ids that it mentions. */
export function drawFleet(setting: Setting, plan?: Step[], limit = Number.POSITIVE_INFINITY): Agent[] {
  const { draw } = setting;
  const [least, most] = draw.weighted<readonly [number, number]>(SIZES);
  const ids = drawIds(setting, Math.min(draw.size(draw.int(least, most), 260), limit), plan);
  // In a sparse fleet few agents are eligible, and they may be far down any list.
  const density = draw.pick(ids.length > 6 ? [0.08, 0.15, 0.3, 0.6] : [0.3, 0.5, 0.7, 0.9]);
  const agents: Agent[] = [];
  for (const id of ids) agents.push(drawAgent(setting, id, drawManifest(setting, density, plan), agents.at(-1)));
  return agents;
}

export function drawAgent({ additions }: Setting, id: string, capabilities: string[], neighbour?: Agent): Agent {
  const agent: Agent = {
    id,
    capabilities,
    routable: true,
    provisional: false,
    warm: false,
    available: true,
    prices: {},
  };
  for (const add of additions.agent) add(agent, neighbour);
  return agent;
}

function drawIds({ draw, agentIds }: Setting, count: number, plan: Step[] = []): string[] {
  const mentioned = plan.flatMap((step) => [
    step.preferred_agent ?? "",
    ...step.rejects,
    ...Object.keys(step.similarity ?? {}),
  ]);
  const awkward = draw.chance(0.25) ? draw.some(draw.pick(AWKWARD_IDS), 0.8) : [];
  const plain =
    count > PLAIN_IDS.length
      ? Array.from({ length: count }, (_, index) => `agent_${index}`)
      : PLAIN_IDS.slice(0, count);
  const ids = [
    ...new Set([...agentIds, ...draw.some(mentioned.filter(Boolean), 0.8), ...awkward, ...draw.texts(plain)]),
  ];
  return draw.sample(ids.slice(0, count), count);
}

export function drawManifest({ draw, spell, tags, additions }: Setting, density: number, plan?: Step[]): string[] {
  const declared = plan
    ? [...new Set([...draw.some(draw.pick(plan).required_capabilities, 0.8), ...draw.sample(tags, draw.int(0, 2))])]
    : draw.some(tags, density);
  if (declared.length === 0 && draw.chance(0.6)) declared.push(draw.pick(tags));
  for (const add of additions.manifest) add(declared);
  return draw.sample(declared, declared.length).map(spell);
}
