import { normaliseTag } from "../scenario/tags.js";
import type { Agent, Policy } from "../scenario/types.js";
import type { Draw } from "./draw.js";
import type { Setting } from "./setting.js";
import { AWKWARD_TAGS, BLANK_TAGS, LOOKALIKE_TAGS, SYNONYMS } from "./values.js";

/** A step may ask for an agent's whole manifest, up to this many tags. */
const MOST_ASKED = 40;

/**
 * The tags that a planner writes on a step. They are built from the fleet: tags drawn apart from it would almost
 * never be covered by two agents at once.
 */
export function drawAskedTags(setting: Setting, agents: Agent[], policy: Policy): string[] {
  const { draw, theme, spell } = setting;
  const aliases = Object.entries(policy.capability_aliases);
  const known = (): string[] => fromOneAgent(setting, agents);
  const beside = (tag: string): string[] => (draw.chance(0.4) ? [...known(), tag] : [tag]);
  const asked = draw.weighted<() => string[]>([
    [48, known],
    [16, () => [...known(), ...known()]],
    [9, () => []],
    [theme.lookalikes ? 16 : 6, () => withNearMiss(draw, known())],
    [5, () => [...beside(draw.pick(SYNONYMS)), ...draw.some(["astrology"], 0.3)]],
    [4, () => draw.sample(setting.tags, draw.int(1, 3))],
    [
      setting.tags.length > 8 ? 30 : 0,
      () => [...manifestOf(setting, agents).slice(0, MOST_ASKED), ...draw.some(known(), 0.5)],
    ],
    [theme.awkwardNames ? 6 : 0, () => beside(draw.pick(AWKWARD_TAGS))],
    [theme.respelling > 0 ? 3 : 0, () => beside(draw.pick(BLANK_TAGS))],
    [aliases.length > 0 ? 20 : 0, () => beside(draw.pick(aliases)[draw.chance(0.85) ? 0 : 1])],
    [aliases.length > 0 ? 20 : 0, () => known().map((tag) => synonymFor(tag, aliases))],
  ])();
  const once = [...new Set(asked)];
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

function synonymFor(tag: string, aliases: [string, string][]): string {
  return aliases.find(([, target]) => normaliseTag(target) === normaliseTag(tag))?.[0] ?? tag;
}

const SLIPS: ((tag: string) => string)[] = [
  (tag) => `${tag}s`,
  (tag) => tag.slice(0, -1),
  (tag) => tag.slice(0, tag.lastIndexOf("-")),
  (tag) => tag.slice(tag.indexOf("-") + 1),
  (tag) => `${tag}-v2`,
  (tag) => `${tag.slice(0, -1)}x`,
  (tag) => tag.replaceAll("-", ""),
  (tag) => tag.split("-").reverse().join("-"),
];

function withNearMiss(draw: Draw, [first = "", ...rest]: string[]): string[] {
  const tag = normaliseTag(first);
  const family = LOOKALIKE_TAGS.find((row) => row.some((member) => normaliseTag(member) === tag));
  const miss = family && draw.chance(0.5) ? draw.pick(family) : draw.pick(SLIPS)(tag).replaceAll("-", "_");
  // Cutting a tag can split a character, or leave nothing.
  return [normaliseTag(miss) !== "" && !/\p{Surrogate}/u.test(miss) ? miss : `${first}s`, ...rest];
}
