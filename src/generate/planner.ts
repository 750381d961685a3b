import type { Agent, Policy } from "../scenario/types.js";
import type { Setting, Way } from "./hooks.js";

/** A step may ask for an agent's whole manifest, up to this many tags. */
const MOST_ASKED = 40;

/**
 * The tags that a planner writes on a step. They are built from the fleet: tags drawn apart from it would almost
 * never be covered by two agents at once.
 */
export function drawAskedTags(setting: Setting, agents: Agent[], policy: Policy): string[] {
  const { draw, spell, tags, spareTags, oddTags, additions } = setting;
  const known = (): string[] => fromOneAgent(setting, agents);
  const beside = (tag: string): string[] => (draw.chance(0.4) ? [...known(), tag] : [tag]);
  const ways: Way[] = [
    [48, known],
    [16, () => [...known(), ...known()]],
    [9, () => []],
    [5, () => [...beside(draw.pick(spareTags)), ...draw.sample(spareTags, draw.chance(0.3) ? 1 : 0)]],
    [4, () => draw.sample(tags, draw.int(1, 3))],
    [
      tags.length > 8 ? 30 : 0,
      () => [...manifestOf(setting, agents).slice(0, draw.size(MOST_ASKED, 1000)), ...draw.some(known(), 0.5)],
    ],
    [oddTags.length > 0 ? 6 : 0, () => beside(draw.pick(oddTags))],
  ];
  for (const asks of additions.asks) ways.push(...asks({ known, beside }, policy));

  const once = [...new Set(draw.weighted(ways)())];
  if (once.length > 0 && draw.chance(0.08)) once.push(draw.pick(once));
  return draw.sample(once, once.length).map(spell);
}

/** Some of what one agent declares; a planner often leaves the rest out. */
function fromOneAgent(setting: Setting, agents: Agent[]): string[] {
  return setting.draw.sample(manifestOf(setting, agents), setting.draw.pick([1, 1, 1, 1, 2, 2, 2, 3, 3, 6]));
}

function manifestOf({ draw, tags }: Setting, agents: Agent[]): string[] {
  const declared = agents.length > 0 ? draw.pick(agents).capabilities : [];
  return declared.length > 0 ? declared : tags;
}
