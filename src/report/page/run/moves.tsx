import type { RunResult } from "../../../result/run.js";
import { percent } from "../../../wording/numbers.js";
import { howToAllow, pairTable, RANDOM_PICKS, stepTable } from "../../summary/moves.js";
import type { Table } from "../../summary/table.js";
import { number, printable } from "../../text.js";
import type { Tone } from "../parts/facts.js";
import { DataTable } from "../parts/table.js";

export function moveTiles({ steps, agreement, moves = [], random_picks = [] }: RunResult): [string, string, Tone?][] {
  return [
    ["steps compared", number(steps?.compared ?? 0)],
    ["agreement", agreement === undefined ? "none" : percent(agreement)],
    ["moved", number(moves.length), "warn"],
    ["newly refused", number(moves.filter(({ to }) => to === null).length), "bad"],
    ["unlawful", number(moves.filter(({ unlawful }) => unlawful).length), "bad"],
    ["picked at random", number(random_picks.length), "info"],
  ];
}

/** The sections of a diff on the user's own plans, without those that would be empty. */
export function moveSections(run: RunResult) {
  const section = (id: string, title: string, lead: string, table: Table) =>
    table.rows.length > 0 && {
      id,
      title,
      lead,
      body: (
        <div class="card">
          <DataTable {...table} rows={table.rows.map((row) => row.map(printable))} />
        </div>
      ),
    };
  return [
    section("moves", "Moves", `From the other side's agent to the target's. ${howToAllow(run)}`, pairTable(run)),
    section("moved-steps", "Steps that moved", "Each step, by its plan.", stepTable(run.moves)),
    section("random-picks", "Random picks", RANDOM_PICKS, stepTable(run.random_picks)),
  ];
}
