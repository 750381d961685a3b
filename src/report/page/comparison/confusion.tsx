import { useState } from "preact/hooks";
import { groupBy } from "../../../explain/group.js";
import type { Score } from "../../../result/comparison.js";
import { byBytes } from "../../../scenario/order.js";
import { number, shown } from "../../text.js";
import { Choice } from "../parts/choice.js";
import { share } from "../parts/meter.js";
import { useFirst } from "../parts/on-demand.js";
import { Scroller } from "../parts/table.js";

export function Confusion({ scores }: { scores: Score[] }) {
  const [score, setScore] = useState(scores[0]);
  const byGold = [...groupBy(score?.confusion ?? [], (cell) => cell.gold)].sort(([a], [b]) => byBytes(a, b));
  const [rows, more] = useFirst(byGold, 25, "agents");
  if (!score) return null;
  // The right agents come first and in the rows' order, so that right answers lie on the diagonal.
  const chosen = rows.flatMap(([, cells]) => cells.flatMap((cell) => cell.chosen ?? []));
  const columns = [...new Set([...rows.map(([gold]) => gold), ...chosen]), null];
  return (
    <figure class="card stack">
      <Choice<Score>
        label="Score"
        options={scores}
        value={score}
        text={({ label, roster }) => `${label} (${roster})`}
        choose={setScore}
      />
      <Scroller>
        <table class="heat">
          <thead>
            <tr>
              <th scope="col">right agent ↓ chosen →</th>
              {columns.map((agent) => (
                <th key={agent} scope="col">
                  {agent === null ? "refused" : <code>{shown(agent).replaceAll("_", "_\u200b")}</code>}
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
                    <code>{shown(gold)}</code>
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
      {more}
      <figcaption class="muted">
        Roster: {score.roster}. Shade is the share of the row's tasks; a fraction is a shared tie.
        {score.tags === "gold" && " These tags come from the gold labels, so this is a ceiling, not a result."}
      </figcaption>
    </figure>
  );
}
