import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { givenTags } from "../../generate/tags.js";
import { remembered } from "../../scenario/remembered.js";
import { GENERALIST, GENERALIST_TAG, normaliseTag } from "../../scenario/tags.js";

/** Writes a tag as one agent, step or setting spells it. */
type Speller = (tag: string) => string;

export const BLANK_TAGS = ["", " ", "_", "--"];

const upper = (tag: string): string => tag.replace(/[a-zé]+/g, (letters) => letters.toUpperCase());
const title = (tag: string): string => tag.replace(/(?<![\p{L}\p{N}])[a-z]/gu, (letter) => letter.toUpperCase());
const joined =
  (separator: string) =>
  (tag: string): string =>
    tag.replace(/[ _-]+/g, separator);

const COMMON_STYLES: Speller[] = [
  joined("-"),
  joined("-"),
  joined("_"),
  joined(" "),
  upper,
  title,
  (tag: string) => title(joined(" ")(tag)),
].map(styled);
const CASE_STYLES: Speller[] = [
  upper,
  title,
  (tag: string) => tag.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
].map(styled);

const RARE_STYLES: Speller[] = [
  joined("__"),
  joined(" - "),
  joined("\t"),
  joined("\r\n"),
  joined("\f"),
  (tag: string) => ` ${tag}`,
  (tag: string) => `${tag}\n`,
  (tag: string) => `${tag}_`,
  (tag: string) => `-${tag}`,
  (tag: string) => `\u00a0${tag} `,
].map(styled);

export function generateSpellings(setting: Setting, contract: Contract): Additions | undefined {
  const { draw } = setting;
  if (contract.tags.spelling === "exact" || !draw.chance(0.45)) {
    setting.spell = oneSpelling(setting, contract);
    return undefined;
  }
  const respelling = draw.pick([0.2, 0.5, 0.9]);
  if (!contract.spelling) {
    // Only letter case is ignored here, so `a-b` and `a_b` are different tags. Mixing them in catches a router that
    // merges them.
    const styles = draw.chance(0.3) ? COMMON_STYLES : CASE_STYLES;
    setting.spell = (tag) => (draw.chance(respelling) ? draw.pick(styles)(tag) : tag);
    return undefined;
  }
  setting.spell = (tag) =>
    draw.chance(respelling) ? draw.pick(draw.chance(0.75) ? COMMON_STYLES : RARE_STYLES)(tag) : tag;
  setting.oddTags.push(...BLANK_TAGS);
  return {
    policy(policy) {
      policy.canonical_vocab = draw.chance(0.1);
    },
    manifest(tags) {
      if (draw.chance(0.06)) tags.push(draw.pick(BLANK_TAGS));
    },
  };
}

/**
 * For a router that matches exactly: each tag gets one spelling, used everywhere. Tags that the user gave are left as
 * they are.
 */
function oneSpelling({ draw, given }: Setting, contract: Contract): Speller {
  const { values = [] } = contract.tags;
  const style = values.length === 0 && draw.chance(0.2) ? draw.pick(COMMON_STYLES) : undefined;
  const taken = givenTags(given).spellings;
  const spellings = new Map<string, string>();
  for (const tag of values) spellings.set(normaliseTag(tag), tag);
  if (contract.generalists) spellings.set(GENERALIST, GENERALIST_TAG);
  return (tag) => {
    const normal = normaliseTag(tag);
    let spelling = taken.get(normal) ?? spellings.get(normal);
    if (spelling === undefined) {
      spelling = style?.(tag) ?? tag;
      spellings.set(normal, spelling);
    }
    return spelling;
  };
}

/** Applies a style, unless that would turn the tag into a different tag. */
function styled(style: Speller): Speller {
  return remembered((tag) => (normaliseTag(style(tag)) === normaliseTag(tag) ? style(tag) : tag));
}
