import { isMapping, type Path, type Source } from "../syntax/source.js";
import { quote } from "../wording.js";
import { askForMap, NO_KEY } from "./key-map.js";
import { isEmpty, type RecordReader } from "./record-reader.js";

// A record that is read as untagged may go to any agent, so a gate would pass without having tested its tags.

const LIKELY =
  /^(tags?|caps|capabilit\w+|skill\w*|needs?|needed|requires?|required|requirements?|competenc\w+|expertise|abilit\w+|specialt\w+|specialit\w+)$/;
const POSSIBLE = /^(tools?|labels?|categor(y|ies)|topics?|intents?|domains?|roles?|speciali[sz]\w+)$/;
/** Lists that planners write about a step's place in the plan, and about its data. */
const OTHER_LISTS =
  /^(depend\w*|deps|after|before|next|blocked|blocks|prereq\w*|parents?|children|inputs?|outputs?|arg\w*|param\w*|files?|paths?|urls?|criteria|sources?|ids?)$/;

const DEEPEST = 3;

/** How readily a key is taken to hold tags: only by a name such as `needs`, or also as `tools` or any list of short words. */
export type Suspicion = "likely" | "possible";

/** Refuses a record that came out untagged, if a key that was not read may hold its tags. */
export function refuseHiddenTags(record: Source, reader: RecordReader, suspicion: Suspicion): void {
  const pair = reader.pairOf("tags");
  if (pair?.paths.includes(NO_KEY)) return;
  const isMapped = pair !== undefined && !pair.isFallback && (!reader.map.isShared || reader.map.hasMatched(pair));
  const isOwn = (key: string): boolean =>
    reader.isDeclared(key) || (key !== "tags" && Object.hasOwn(reader.vocabulary.words, key));
  const path =
    hiddenTagsIn(record.value, "likely", isOwn) ??
    (suspicion === "possible" && !isMapped ? hiddenTagsIn(record.value, "possible", isOwn) : undefined);
  if (!path) return;
  const key = path.join(".");
  const earlier = isMapped && reader.map.hasMatched(pair) ? pair.paths : [];
  const flag = (last: string): string => reader.flagFor("tags", [...earlier, last].join("|"));
  const cause = `this has no tags, but ${quote(key)} may hold them.`;
  askForMap(record, path[0], `${cause} If it does, give ${flag(key)}. If not, give ${flag(NO_KEY)}.`);
}

export function hiddenTagsIn(
  value: unknown,
  suspicion: Suspicion,
  isOwn: (key: string) => boolean,
  depth = 1,
): Path | undefined {
  for (const [key, part] of isMapping(value) ? Object.entries(value) : []) {
    if (isEmpty(part) || (depth === 1 && isOwn(key))) continue;
    const words = wordsOf(key);
    if (isMapping(part)) {
      // A tool's arguments are the step's data, whatever they are called.
      const isSearched = depth < DEEPEST && !words.some((word) => OTHER_LISTS.test(word));
      const below = isSearched ? hiddenTagsIn(part, suspicion, isOwn, depth + 1) : undefined;
      if (below) return [key, ...below];
    } else if (mayHoldTags(words, part, suspicion)) return [key];
  }
  return undefined;
}

function mayHoldTags(words: string[], value: unknown, suspicion: Suspicion): boolean {
  const items = [value].flat();
  const isText = (item: unknown): item is string => typeof item === "string" && !/^(true|false|yes|no)$/i.test(item);
  if (!items.every((item) => isText(item) || isMapping(item))) return false;
  if (words.some((word) => (suspicion === "likely" ? LIKELY : POSSIBLE).test(word))) return true;
  const areWords =
    Array.isArray(value) && items.every((item) => isText(item) && /^[\p{L}\d_.:/-]{1,40}( \S+)?$/u.test(item));
  return suspicion === "possible" && areWords && !words.some((word) => OTHER_LISTS.test(word));
}

/** `requiredSkills` and `required-skills` are both `required` and `skills`. */
function wordsOf(key: string): string[] {
  return key
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .split(/[^\p{L}]+/u);
}
