import type { Draw } from "../../generate/draw.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { bringIntoPlay, distinctTags } from "../../generate/tags.js";
import { normaliseTag } from "../../scenario/tags.js";
import { withJoinedTags } from "./joined.js";

/** Each row holds different tags that a loose matcher, or a careless key, would confuse. */
export const LOOKALIKE_TAGS = [
  ["file_read", "file_write", "file_reads", "file", "read_file", "fileread", "file_reed", "file_read_all"],
  ["code_search", "web_search", "search", "code", "code_searches", "code_serach"],
  ["sql", "nosql", "sqlite", "sql2"],
  ["test_run", "test_runner", "test", "tests"],
  ["img2", "img4", "img"],
  ["c", "c++", "c#"],
  ["api.v1", "api_v1", "api/v1", "api:v1"],
  ["résumé", "resume"],
  ["a", "b", "ab", "a,b", "a|b"],
  ["read", "write", "admin"].map((scope) => `${"com.example.platform.".repeat(6)}storage.${scope}`),
];

/** Where the contract `lists` its tags, the look-alikes that agents declare are near misses of those. */
export function generateLookalikes(setting: Setting, lists: boolean): Additions {
  const { draw, given } = setting;
  const inPlay = draw.chance(0.35);
  if (inPlay) bringIntoPlay(setting, draw.sample(draw.pick(LOOKALIKE_TAGS), draw.int(2, 4)));
  if (inPlay && lists && !given.agents)
    setting.tags = distinctTags([...withNearMiss(draw, draw.sample(setting.tags, 1)), ...setting.tags]);
  return {
    asks: ({ known }) => [[inPlay ? 16 : 6, () => withNearMiss(draw, known())]],
    finish: (scenario) => (!given.plans && draw.chance(0.03) ? withJoinedTags(scenario, setting) : scenario),
  };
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
