import { useState } from "preact/hooks";
import { groupBy } from "../../../explain/group.js";
import type { Score } from "../../../result/comparison.js";
import { byBytes } from "../../../scenario/order.js";
import { number } from "../../text.js";
import { Choice } from "../parts/choice.js";
import { share } from "../parts/meter.js";
import { useFirst } from "../parts/on-demand.js";
import { usePrinting } from "../parts/printing.js";
import { Name, Scroller } from "../parts/table.js";
import { described } from "./names.js";

const ACROSS_A_SHEET = 8;

/** One score at a time, or on paper all of them. */
export function Confusion({ scores }: { scores: Score[] }) {
  const [chosen, choose] = useState(scores[0] as Score);
  const printing = usePrinting();
  return (
    <div class="card stack">
      {!printing && <Choice<Score> label="Score" options={scores} value={chosen} text={titleOf} choose={choose} />}
      {(printing ? scores : [chosen]).map((score) => (
        <Heat key={score.id} score={score} />
      ))}
    </div>
  );
}

function titleOf({ label, roster }: Score): string {
  return `${described(label)} (${roster})`;
}

/** `chosen` is null for a refusal, and undefined for the unnamed agents of wide ties. */
type Cell = { gold: string; chosen?: string | null; tasks: number };

function Heat({ score }: { score: Score }) {
  const wide = (score.wide_ties ?? []).map((cell): Cell => ({ ...cell, chosen: undefined }));
  const byGold = [...groupBy([...score.confusion, ...wide], (cell) => cell.gold)].sort(([a], [b]) => byBytes(a, b));
  const [rows, more] = useFirst(byGold, 25, "agents");
  // The right agents come first and in the rows' order, so that right answers lie on the diagonal.
  const chosen = rows.flatMap(([, cells]) => cells.flatMap((cell) => cell.chosen ?? []));
  const columns = [
    ...new Set([...rows.map(([gold]) => gold), ...chosen]),
    ...(wide.length > 0 ? [undefined] : []),
    null,
  ];
  // Paper does not scroll, so a wide table is printed in parts, each with the rows that have a figure in it.
  const width = usePrinting() ? ACROSS_A_SHEET : columns.length;
  const parts = Array.from({ length: Math.ceil(columns.length / width) }, (_, at) =>
    columns.slice(at * width, (at + 1) * width),
  );
  return (
    <figure class="stack">
      {parts.map((some, at) => (
        <HeatTable
          key={at}
          columns={some}
          rows={parts.length > 1 ? rows.filter(([, cells]) => cells.some(({ chosen }) => some.includes(chosen))) : rows}
        />
      ))}
      {more}
      <figcaption class="muted">
        {described(score.label)}, on the roster {score.roster}. Shade is the share of the row's tasks; a fraction is a
        shared tie.
        {score.tags === "gold" && " These tags come from the gold labels, so this is a ceiling, not a result."}
      </figcaption>
    </figure>
  );
}

function HeatTable({ rows, columns }: { rows: [gold: string, cells: Cell[]][]; columns: Cell["chosen"][] }) {
  return (
    <Scroller>
      <table class="heat">
        <thead>
          <tr>
            <th scope="col">right agent ↓ chosen →</th>
            {columns.map((agent) => (
              <th key={agent} scope="col">
                {agent === null ? "refused" : agent === undefined ? "others in a wide tie" : <Name name={agent} />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([gold, cells]) => {
            const total = cells.reduce((sum, { tasks }) => sum + tasks, 0);
            return (
              <tr key={gold}>
                <th scope="row">
                  <Name name={gold} />
                </th>
                {columns.map((agent) => {
                  const tasks = cells.find((cell) => cell.chosen === agent)?.tasks ?? 0;
                  return (
                    <td
                      key={agent}
                      class={agent === gold ? "good" : agent === null ? "warn" : "bad"}
                      style={{ "--heat": share(tasks, total) }}
                    >
                      {tasks > 0 && number(tasks, 1)}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
