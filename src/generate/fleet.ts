import { GENERALIST_TAG } from "../scenario/tags.js";
import type { Agent, BidTable, Step } from "../scenario/types.js";
import type { Draw } from "./draw.js";
import { drawProfile } from "./profile.js";
import type { Setting } from "./setting.js";
import { AWKWARD_IDS, BLANK_TAGS, CONFIDENCES, KEYWORDS, PLAIN_IDS, PRICES, REPLY_TIMES } from "./values.js";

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
export function drawFleet(setting: Setting, stepIds: string[], plan?: Step[]): Agent[] {
  const { draw, theme, contract } = setting;
  const [least, most] = draw.weighted<readonly [number, number]>(SIZES);
  const ids = drawIds(setting, draw.int(least, most), plan);
  // In a sparse fleet few agents are eligible, and they may be far down any list.
  const density = draw.pick(ids.length > 6 ? [0.08, 0.15, 0.3, 0.6] : [0.3, 0.5, 0.7, 0.9]);
  const agents: Agent[] = [];
  for (const id of ids) {
    const capabilities = drawManifest(setting, density, plan);
    const agent: Agent = {
      id,
      capabilities,
      routable: !(theme.unroutable && draw.chance(0.3)),
      provisional: theme.unvetted && draw.chance(0.3),
      warm: theme.warm && draw.chance(0.4),
      available: !(contract.prices && draw.chance(0.2)),
      prices: contract.prices
        ? Object.fromEntries(draw.some(stepIds, 0.85).map((step) => [step, draw.pick(PRICES)]))
        : {},
    };
    if (theme.profiles && draw.chance(0.8)) agent.profile = drawProfile(setting, capabilities, agents.at(-1)?.profile);
    if (contract.bids && draw.chance(0.85)) agent.bid = drawBid(draw);
    agents.push(agent);
  }
  return agents;
}

function drawIds({ draw, theme }: Setting, count: number, plan: Step[] = []): string[] {
  const mentioned = plan.flatMap((step) => [
    step.preferred_agent ?? "",
    ...step.rejects,
    ...Object.keys(step.similarity ?? {}),
  ]);
  const awkward = theme.awkwardNames ? draw.some(draw.pick(AWKWARD_IDS), 0.8) : [];
  const plain =
    count > PLAIN_IDS.length
      ? Array.from({ length: count }, (_, index) => `agent_${index}`)
      : PLAIN_IDS.slice(0, count);
  const ids = [...new Set([...draw.some(mentioned.filter(Boolean), 0.8), ...awkward, ...plain])];
  return draw.sample(ids.slice(0, count), count);
}

function drawManifest({ draw, theme, spell, tags }: Setting, density: number, plan?: Step[]): string[] {
  const declared = plan
    ? [...new Set([...draw.some(draw.pick(plan).required_capabilities, 0.8), ...draw.sample(tags, draw.int(0, 2))])]
    : draw.some(tags, density);
  if (declared.length === 0 && draw.chance(0.6)) declared.push(draw.pick(tags));
  if (theme.generalists && draw.chance(0.35)) declared.push(GENERALIST_TAG);
  if (declared.length > 0 && draw.chance(0.06)) declared.push(draw.pick(declared));
  if (theme.respelling > 0 && draw.chance(0.06)) declared.push(draw.pick(BLANK_TAGS));
  return draw.sample(declared, declared.length).map(spell);
}

function drawBid(draw: Draw): BidTable {
  const rules = Array.from({ length: draw.int(0, 2) }, () => ({
    keywords: draw.sample(KEYWORDS, draw.int(1, 3)),
    confidence: draw.pick(CONFIDENCES),
  }));
  return { rules, otherwise: draw.pick(CONFIDENCES), reply_ms: draw.pick(REPLY_TIMES) };
}
