import type { Explanation } from "../../explain/explanation.js";
import type { Standing } from "../../explain/timeline.js";
import { firstFew, named } from "../../wording/names.js";
import { number } from "../../wording/numbers.js";
import type { Fact } from "../summary/table.js";
import { printable } from "../text.js";
import { clipped, factLines, indented } from "./layout.js";
import { paint } from "./paint.js";

const STATUSES: Standing["status"][] = ["able", "in doubt", "unable", "ineligible"];

/** A paragraph for each event of a timeline, with how each agent stood at each decision. */
export function eventParagraphs({ timeline = [] }: Explanation, broken: (event: number) => string[]): string[][] {
  return timeline.map(({ event, text, turns }) => [
    paint("bold", printable(`${number(event + 1)}  ${text}`)),
    ...indented([
      ...turns.flatMap(({ step, agent, standings, notes }) => [
        printable(
          `${named(step)} ${agent === undefined ? "waits" : agent === null ? "is refused" : `goes to ${named(agent)}`}`,
        ),
        ...indented(factLines([...noteFacts(notes), ...standingFacts(standings)])),
      ]),
      ...broken(event),
    ]),
  ]);
}

function noteFacts(notes: string[] | undefined): Fact[] {
  return notes ? [["the step", clipped(notes.join(", and "))]] : [];
}

/** Agents that stand alike for the same reason share a row. */
function standingFacts(standings: Standing[]): Fact[] {
  return STATUSES.flatMap((status) => {
    const alike = new Map<string, string[]>();
    for (const { agent, reasons } of standings.filter((standing) => standing.status === status)) {
      const why = reasons.map(({ text }) => text).join(", and ");
      if (!alike.get(why)?.push(agent)) alike.set(why, [agent]);
    }
    return [...alike].map(
      ([why, ids]): Fact => [status, clipped(`${firstFew(ids)}${why && `${ids.length > 1 ? ": each" : ""} ${why}`}`)],
    );
  });
}
