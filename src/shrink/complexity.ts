import { tagsOf } from "../scenario/rename.js";
import { GENERALIST_TAG } from "../scenario/tags.js";
import type { Scenario } from "../scenario/types.js";
import { IDS, INHERITED_NAMES, LOOKALIKES, NUMBERS, SPELLINGS, TAGS, TWIN_IDS, WORDS } from "./canon.js";
import { fieldsOf } from "./fields.js";

/** Compared part by part. The last part also tells any two scenarios apart. */
export type Complexity = [agents: number, steps: number, fields: number, spellings: number, text: string];

/** Every accepted edit lowers this, so shrinking ends, and runs that start apart end at the same case. */
export function complexityOf(scenario: Scenario): Complexity {
  const { agents, steps } = scenario;
  const fields = fieldsOf(scenario);
  const text = [
    ...agents.map(({ id }) => ranked(id)),
    ...steps.map(({ id }, index) => (id === `s${index + 1}` ? "" : ranked(id))),
    ...fields.map(
      ({ owner = "", path, value }) =>
        `${ranked(path.at(-1))} ${typeof value === "object" ? "" : ranked(value)} ${ranked(owner)}`,
    ),
  ].join("\n");
  return [agents.length, steps.length, fields.length, tagsOf(scenario).length, text];
}

export function isSimpler(a: Complexity, b: Complexity): boolean {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at >= 0 && (a[at] ?? 0) < (b[at] ?? 0);
}

const CANON = [
  ...NUMBERS,
  ...IDS,
  ...WORDS,
  ...[...TAGS, GENERALIST_TAG, ...LOOKALIKES].flatMap((tag) => SPELLINGS.map((spell) => spell(tag))),
  ...TWIN_IDS.flat(),
  ...INHERITED_NAMES,
];
const RANKS = new Map<unknown, string>(
  CANON.map((value) => [value, `0${String(CANON.indexOf(value)).padStart(3, "0")}`]),
);

/** Canonical values first, then the names numbered past them, then any other by its length. */
function ranked(value: unknown): string {
  const rank = RANKS.get(value);
  if (rank) return rank;
  const text = JSON.stringify(value);
  return `${/^"(tag_|a)\d+"$/.test(text) ? 1 : 2}${String(text.length).padStart(6, "0")}${text}`;
}
