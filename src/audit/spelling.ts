import { Names } from "../inputs/declared/names.js";
import { isMapping, valueAt } from "../inputs/syntax/source.js";
import { quote, refuse } from "../inputs/wording.js";
import type { Pattern } from "./pattern.js";

/** The texts that patterns name at one place, and how the data spells them. */
interface Place {
  keys: string[];
  /** `includes` finds part of a text in any letter case, so its texts are compared only with the items of a list. */
  inListsOnly: boolean;
  texts: Set<string>;
  names?: Names;
  seen: Set<string>;
  /** For a text of the pattern, another text in the data that is nearly the same. */
  near: Map<string, string>;
}

/**
 * Watches for data that spells a pattern's text in another way. `only: { region: EU }` matches nothing in a log that
 * says `eu`, and would so "show" that nothing ever went wrong in the EU.
 */
export class Spellings {
  private readonly places = new Map<string, Place>();

  constructor(...patterns: (Pattern | undefined)[]) {
    for (const pattern of patterns) this.add(pattern, [], false);
  }

  see(value: unknown): void {
    for (const place of this.places.values()) look(place, value, 0, false);
  }

  /** Refuses a text that the data has only in another spelling, since that is a slip in the ledger. */
  refuseSlips(file: string): void {
    for (const { keys, near, seen } of this.places.values()) {
      for (const [text, other] of near) {
        if (seen.has(text)) continue;
        refuse(
          file,
          undefined,
          `the ledger has ${quote(text)}${at(keys)}, and the data has ${quote(other)}. Spell it as the data does.`,
        );
      }
    }
  }

  /** Where the data has both spellings, so that a pattern finds only some of what it means. */
  split(): string | undefined {
    for (const { keys, near } of this.places.values()) {
      for (const [text, other] of near)
        return `the file has both ${quote(text)} and ${quote(other)}${at(keys)}. Name both, under \`among\` or \`except\``;
    }
    return undefined;
  }

  private add(pattern: Pattern | undefined, keys: string[], inListsOnly: boolean): void {
    if (Array.isArray(pattern)) for (const item of pattern) this.add(item, keys, inListsOnly);
    else if (isMapping(pattern)) {
      for (const [key, part] of Object.entries(pattern)) {
        const isTest = key === "among" || key === "includes";
        this.add(part as Pattern, isTest ? keys : [...keys, key], key === "includes");
      }
    } else if (typeof pattern === "string") {
      const id = JSON.stringify([keys, inListsOnly]);
      const place = this.places.get(id) ?? { keys, inListsOnly, texts: new Set(), seen: new Set(), near: new Map() };
      this.places.set(id, place);
      place.texts.add(pattern);
    }
  }
}

function look(place: Place, value: unknown, depth: number, inList: boolean): void {
  const key = place.keys[depth];
  if (Array.isArray(value)) for (const item of value) look(place, item, depth, true);
  else if (key !== undefined) look(place, valueAt(value, [key]), depth + 1, false);
  else if ((typeof value === "string" || typeof value === "number") && (inList || !place.inListsOnly)) {
    const text = String(value);
    if (place.texts.has(text)) place.seen.add(text);
    else {
      place.names ??= new Names(place.texts);
      const meant = place.names.find(text) ?? place.names.near(text);
      if (meant !== undefined && !place.near.has(meant)) place.near.set(meant, text);
    }
  }
}

function at(keys: string[]): string {
  return keys.length > 0 ? ` for ${keys.join(".")}` : "";
}
