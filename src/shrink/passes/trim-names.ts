import { renameAgents, renameTags, tagsOf } from "../../scenario/rename.js";
import type { Scenario } from "../../scenario/types.js";
import { isCanonical } from "../canon.js";
import { chunks, type Pass } from "../edit.js";
import { idsOf } from "./name-agents.js";

type Rename = (scenario: Scenario, to: (name: string) => string) => Scenario;

/**
 * For an id or a tag that cannot be replaced by a plain one: removes characters while it still fails, so `(beta v2`
 * becomes `(`.
 */
export const trimNames: Pass = function* (now) {
  const kinds: [(scenario: Scenario) => string[], Rename][] = [
    [tagsOf, renameTags],
    [idsOf, renameAgents],
  ];
  for (const [namesOf, rename] of kinds) {
    for (const odd of namesOf(now()).filter((name) => !isCanonical(name))) {
      let name = odd;
      let kept = [...odd].map((character) => ({ character }));
      for (const gone of chunks(() => kept)) {
        const rest = kept.filter((place) => !gone.includes(place));
        const [longer, shorter] = [name, rest.map(({ character }) => character).join("")];
        if (shorter.trim() === "" || namesOf(now()).includes(shorter)) continue;
        yield (scenario) => rename(scenario, (other) => (other === longer ? shorter : other));
        if (namesOf(now()).includes(shorter)) [name, kept] = [shorter, rest];
      }
    }
  }
};
