import { renameTags, tagsOf } from "../../scenario/rename.js";
import { GENERALIST, normaliseTag } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";
import { INHERITED_NAMES, isNumbered, LOOKALIKES, SPELLINGS, TAGS, tagAt } from "../canon.js";
import { type Edit, orderedPairs, type Pass } from "../edit.js";

export const nameTags: Pass = function* (now) {
  const tags = (): string[] => tagsIn(now()).filter((tag) => tag !== GENERALIST && tag !== "");
  // First try an ordinary name for the generalist tag. If the defect needs a generalist, that fails, and it keeps its
  // name.
  yield renaming(new Map([[GENERALIST, freeName(tags())]]), canonicalSpelling);
  const inOrder = (order: string[], names: string[] = []): Map<string, string> =>
    new Map(order.map((tag, index) => [tag, names[index] ?? tagAt(index)]));
  yield renaming(inOrder(tags()), canonicalSpelling);
  yield renaming(inOrder(tags()), sameShape);

  const isPlain = (tag: string): boolean =>
    isNumbered(tag.replace("-", "_")) || TAGS.some((name) => normaliseTag(name) === tag);
  const odd = tags().filter((tag) => !isPlain(tag));
  for (const [first, second] of orderedPairs([...new Set([...odd.slice(0, 2), ...tags().slice(0, 2)])])) {
    if (isPlain(first) && isPlain(second)) continue;
    const order = [first, second, ...tags().filter((tag) => tag !== first && tag !== second)];
    for (const lookalike of LOOKALIKES) yield renaming(inOrder(order, [tagAt(0), lookalike]), canonicalSpelling);
  }
  for (const tag of tags().filter((name) => !isPlain(name))) {
    yield renaming(new Map([[tag, freeName(tags())]]), sameShape);
    for (const name of INHERITED_NAMES) yield renaming(new Map([[tag, name]]), canonicalSpelling);
  }

  for (const spelling of tagsOf(now())) {
    const plain = normaliseTag(spelling).replaceAll("-", "_");
    for (const spell of SPELLINGS)
      yield (scenario) => renameTags(scenario, (tag) => (tag === spelling ? spell(plain) : tag));
  }
};

/** Exchanges two normalised tags. Each mention keeps its own way of spelling. */
export function swapTags(a: string, b: string): Edit {
  const plain = (tag: string): string => tag.replaceAll("-", "_");
  return renaming(
    new Map([
      [a, plain(b)],
      [b, plain(a)],
    ]),
    sameShape,
  );
}

function freeName(taken: string[]): string {
  return TAGS.find((name) => !taken.includes(normaliseTag(name))) ?? tagAt(taken.length);
}

function tagsIn(scenario: Scenario): string[] {
  return [...new Set(tagsOf(scenario).map(normaliseTag))];
}

/**
 * Gives the new text for one spelling of a tag that is being renamed to `name`. `nth` counts that tag's different
 * spellings.
 */
type Respell = (name: string, spelling: string, nth: number) => string;

function renaming(names: Map<string, string>, respell: Respell): Edit {
  return (scenario) => {
    const spellings = tagsOf(scenario);
    const renamed = renameTags(scenario, (spelling) => {
      const tag = normaliseTag(spelling);
      const name = names.get(tag);
      if (name === undefined) return spelling;
      return respell(name, spelling, spellings.filter((other) => normaliseTag(other) === tag).indexOf(spelling));
    });
    return tagsIn(renamed).length === tagsIn(scenario).length ? renamed : scenario;
  };
}

const canonicalSpelling: Respell = (name, _, nth) => SPELLINGS[nth]?.(name) ?? name;

/**
 * Writes the new name with the old spelling's letter case, separator and padding, in case the defect depends on one of
 * those.
 */
const sameShape: Respell = (name, spelling) => {
  const [, lead = "", body = "", trail = ""] = /^([\s_-]*)(.*?)([\s_-]*)$/su.exec(spelling) ?? [];
  const joined = name.replace("_", /[\s_-]+/.exec(body)?.[0] ?? "_");
  if (body === body.toLowerCase()) return lead + joined + trail;
  return (
    lead +
    (body === body.toUpperCase() ? joined.toUpperCase() : joined.charAt(0).toUpperCase() + joined.slice(1)) +
    trail
  );
};
