import { tagsOf } from "../scenario/rename.js";
import type { Scenario } from "../scenario/types.js";
import { ranked } from "./canon.js";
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
