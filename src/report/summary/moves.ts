import { groupBy } from "../../explain/group.js";
import { isHarmful, type Move } from "../../result/moves.js";
import type { RunResult } from "../../result/run.js";
import { named } from "../../wording/names.js";
import { counted, number } from "../text.js";
import type { Table } from "./table.js";

/** The brackets keep a refusal apart from an agent that is called "refused". */
const agentName = (agent: string | null): string => (agent === null ? "(refused)" : named(agent));

const harmfulFirst = (moves: Move[]): Move[] => [...moves.filter(isHarmful), ...moves.filter((one) => !isHarmful(one))];

/** The moves counted by pair of agents: those that always fail the run first, and then the commonest. */
export function pairTable({ moves = [] }: RunResult): Table {
  const pairs = [...groupBy(moves, ({ from, to }) => JSON.stringify([from, to])).values()].map(harmfulFirst);
  const harm = ([first]: Move[]): number => (first && isHarmful(first) ? 1 : 0);
  return {
    head: ["from", "to", "steps", "for example", "note"],
    figures: [2],
    rows: pairs
      .sort((a, b) => harm(b) - harm(a) || b.length - a.length)
      .map((same) => {
        const { plan, step, from, to } = same[0] as Move;
        const unlawful = same.filter((one) => one.unlawful).length;
        const remarks = [to === null && "newly refused", unlawful > 0 && `${number(unlawful)} unlawful`];
        const example = plan === step ? plan : `${plan}, step ${step}`;
        return [agentName(from), agentName(to), number(same.length), example, remarks.filter(Boolean).join(", ")];
      }),
  };
}

/** A row for each of these moves, or random picks. */
export function stepTable(moves: Move[] = []): Table {
  const width = moves.some(({ unlawful }) => unlawful) ? 5 : 4;
  return {
    head: ["plan", "step", "from", "to", "note"].slice(0, width),
    rows: harmfulFirst(moves).map(({ plan, step, from, to, unlawful }) =>
      [plan, step, agentName(from), agentName(to), unlawful ? "unlawful" : ""].slice(0, width),
    ),
  };
}

/** The first rows of a table, and a sentence on the rest if there are more. */
export function firstRows(table: Table, most: number): [Table, string] {
  const rest = table.rows.length - most;
  return [
    { ...table, rows: table.rows.slice(0, most) },
    rest > 0 ? `And ${counted(rest, "more row")}. result.json lists every step.` : "",
  ];
}

export const RANDOM_PICKS = "On these steps a router picks at random, so they are not compared. One pick is shown.";

/** What a reader can do about moves that fail the run only by their number. */
export function howToAllow({ moves = [], min_agreement }: RunResult): string {
  const applies = moves.length > 0 && min_agreement === undefined && !moves.some(isHarmful);
  return applies ? "Any move fails the run. To allow some, give --min-agreement, such as 0.95." : "";
}
