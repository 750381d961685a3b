import type { Secret } from "./find.js";
import { isOrdinary, wordsOf } from "./names.js";

/** How the variables that we make up start, for secrets that came from none. */
export const OUR_PREFIX = "ROUTECHECK_";

/** Texts are looked up by this many of their first characters, so that a fleet's 100,000 keys cost no more than one. */
const START = 3;

/** The secrets seen so far, and what to show in place of each. */
export class KnownSecrets {
  /** From a secret's value to `${VARIABLE}`. Two values never share one, so what was equal or unequal stays so. */
  private readonly placeholders = new Map<string, string>();
  private readonly namesUsed = new Map<string, number>();
  /** From a text that gives a secret away to what is shown in its place. */
  private readonly texts = new Map<string, string>();
  private readonly spared = new Set<string>();
  private readonly lengths = new Set<number>();
  private index?: { starts: RegExp; lengths: number[] };

  /** `variable` is the environment variable that holds the secret, if one does. */
  add({ name, value, label }: Secret, variable?: string): void {
    const isNew = !this.placeholders.has(value);
    if (isNew) this.placeholders.set(value, `\${${variable ?? this.newVariable(name)}}`);
    const placeholder = this.placeholders.get(value) as string;
    if (label) this.replace(label + value, label + placeholder);
    if (!isNew || value.length < 6) return;
    this.replace(value, placeholder);
    for (const form of echoesOf(value)) if (!this.texts.has(form) && !isOrdinary(form)) this.replace(form, placeholder);
  }

  /** What to show in place of a value that is a secret, unless it was spared. */
  placeholderOf(value: string): string | undefined {
    return this.spared.has(value.toLowerCase()) ? undefined : this.placeholders.get(value);
  }

  /** Makes sure that `text` is never changed. A secret within it is then hidden only behind its label. */
  spare(text: string): void {
    if (this.placeholders.size === 0) return;
    // The constants that a rule quotes are generated as values of the fields that it reads.
    for (const part of [text, ...text.split(/["']/)]) this.spared.add(part.toLowerCase());
    this.rewrite(text, true, (found) => {
      this.spared.add(found.toLowerCase());
      return found;
    });
  }

  /** With `wordsToo`, a secret that is an ordinary word is hidden even where no label names it. */
  hide(text: string, wordsToo: boolean): string {
    return this.rewrite(text, wordsToo, (_, shown) => shown);
  }

  private rewrite(text: string, wordsToo: boolean, change: (found: string, shown: string) => string): string {
    if (this.texts.size === 0) return text;
    this.index ??= this.newIndex();
    let [done, end] = ["", 0];
    for (const { index } of text.matchAll(this.index.starts)) {
      const match = index < end ? undefined : this.matchAt(text, index, wordsToo);
      if (!match) continue;
      done += text.slice(end, index) + change(...match);
      end = index + match[0].length;
    }
    return done + text.slice(end);
  }

  private matchAt(text: string, at: number, wordsToo: boolean): [found: string, shown: string] | undefined {
    const placeholder = /^\$\{\w+\}/.exec(text.slice(at, at + 100))?.[0];
    if (placeholder) return [placeholder, placeholder];
    for (const length of this.index?.lengths ?? []) {
      const found = text.slice(at, at + length);
      const shown = this.texts.get(found);
      if (shown === undefined || this.spared.has(found.toLowerCase()) || (!wordsToo && isOrdinary(found))) continue;
      // `key=a` is not found in `key=ab`, nor a short secret in the middle of a longer word.
      const standsAlone = !/[\p{L}\p{N}]/u.test((text[at - 1] ?? "") + (text[at + found.length] ?? ""));
      if (standsAlone || (found.length >= 12 && shown.startsWith("${") && !isOrdinary(found))) return [found, shown];
    }
    // A long text is cut short with an ellipsis, which may fall within a secret.
    const cut = /^\S{6,}?(?=\.\.\.|…)/.exec(text.slice(at, at + (this.index?.lengths[0] ?? 0) + 3))?.[0];
    if (!cut) return undefined;
    for (const [whole, shown] of this.texts)
      if (whole.startsWith(cut) && shown.startsWith("${") && !this.spared.has(whole.toLowerCase())) return [cut, shown];
    return undefined;
  }

  private replace(text: string, shown: string): void {
    if (this.texts.get(text) === shown) return;
    this.texts.set(text, shown);
    this.lengths.add(text.length);
    this.index = undefined;
  }

  private newIndex(): NonNullable<KnownSecrets["index"]> {
    const starts = new Set(["${", ...Array.from(this.texts.keys(), (text) => text.slice(0, START))]);
    const patterns = Array.from(starts, (start) => start.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return { starts: new RegExp(`(?=${patterns.join("|")})`, "g"), lengths: [...this.lengths].sort((a, b) => b - a) };
  }

  private newVariable(name: string): string {
    const variable = OUR_PREFIX + wordsOf(name).join("_").toUpperCase();
    const count = (this.namesUsed.get(variable) ?? 0) + 1;
    this.namesUsed.set(variable, count);
    return count === 1 ? variable : `${variable}_${count}`;
  }
}

/** The other ways in which a server or a log writes a value: decoded, encoded, within JSON, or a line at a time. */
function echoesOf(value: string): string[] {
  const decoded = new URLSearchParams(`=${value.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("") ?? value;
  return [value, decoded, decoded.replaceAll("+", " ")].flatMap((form) => [
    form,
    new URLSearchParams({ "": form }).toString().slice(1),
    JSON.stringify(form).slice(1, -1),
    ...form.split(/\s+/).filter((part) => part.length >= 16),
  ]);
}
