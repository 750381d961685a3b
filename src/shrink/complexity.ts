import { isAbout } from "../scenario/event-table.js";
import { agentIn, stepsIn } from "../scenario/events.js";
import { tagsOf } from "../scenario/rename.js";
import type { Scenario, TimelineEvent } from "../scenario/types.js";
import { ranked } from "./canon.js";
import type { Edit } from "./edit.js";
import { attributesIn, fieldsOf } from "./fields.js";
import type { ShrinkingSuite } from "./hooks.js";

/** Compared part by part. The last part also tells any two scenarios apart. */
export type Complexity = [
  eventsOrMoves: number,
  agents: number,
  steps: number,
  fields: number,
  spellings: number,
  text: string,
];

/** Every accepted edit lowers this, so shrinking ends, and runs that start apart end at the same case. */
export function complexityOf(scenario: Scenario, suite?: ShrinkingSuite): Complexity {
  const { agents, steps, events = [], moves = [], start, max_turns, input } = scenario;
  const fields = fieldsOf(scenario);
  const text = [
    ...agents.map(({ id }) => ranked(id)),
    ...steps.map(({ id }, index) => (id === `s${index + 1}` ? "" : ranked(id))),
    ...events.map(rankedEvent),
    ...fields.map(
      ({ owner = "", path, value }) =>
        `${ranked(path.at(-1))} ${typeof value === "object" ? "" : ranked(value)} ${ranked(owner)}`,
    ),
    ...(start === undefined ? [] : [JSON.stringify([start, max_turns, input, moves])]),
    ...attributesIn(scenario).map((attributes) => JSON.stringify(attributes)),
  ].join("\n");
  const weight = suite?.simplify.reduce((sum, { weigh }) => sum + (weigh?.(scenario) ?? 0), 0) ?? 0;
  // A burst counts for more than its steps would one by one.
  const length = events.reduce((sum, event) => sum + (isAbout(event, "steps") ? event.steps.length + 0.5 : 1), 0);
  return [length + moves.length, agents.length, steps.length, fields.length + weight, tagsOf(scenario).length, text];
}

function rankedEvent(event: TimelineEvent): string {
  if (isAbout(event, "time")) return `${event.type} ${event.ms.toFixed(3).padStart(20, "0")}`;
  const names = stepsIn(event).concat(agentIn(event) ?? []);
  return `${event.type === "finish" ? "" : event.type} ${names.map(ranked)}`;
}

export function isSimpler(a: Complexity, b: Complexity): boolean {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at >= 0 && (a[at] ?? 0) < (b[at] ?? 0);
}

/** Up to `most` of the edits that would simplify the scenario, each with a different result, the simplest first. */
export function simplestFirst(scenario: Scenario, edits: Edit[], most: number): Edit[] {
  const bar = complexityOf(scenario);
  const rated = edits
    .map((edit) => ({ edit, complexity: complexityOf(edit(scenario)) }))
    .filter(({ complexity }) => isSimpler(complexity, bar));
  return [...new Map(rated.map((entry) => [entry.complexity.at(-1), entry])).values()]
    .sort((a, b) => (isSimpler(a.complexity, b.complexity) ? -1 : 1))
    .slice(0, most)
    .map(({ edit }) => edit);
}
