import { useState } from "preact/hooks";
import type { Dependence, TagUse } from "../../../result/coverage.js";
import { counted, number } from "../../text.js";
import { Legend, share } from "../parts/meter.js";
import { useFirst } from "../parts/on-demand.js";
import { usePrinting } from "../parts/printing.js";
import { Name, Scroller } from "../parts/table.js";

const COLUMNS = 20;
const ROWS = 20;
/** As much as fits a sheet of paper. */
const PRINTED = { rows: 35, columns: 14 };

/** Tags down the side, most asked for first, and agents along the top, most depended on first. */
export function TagMap({ tags, critical }: { tags: TagUse[]; critical: Dependence[] }) {
  const [sought, seek] = useState("");
  const [width, setWidth] = useState(COLUMNS);
  const printing = usePrinting();
  const isSought = (name: string): boolean => name.toLowerCase().includes(sought.trim().toLowerCase());
  const found = tags.filter(({ tag, agents }) => isSought(tag) || agents.some(isSought));
  const [first, moreRows] = useFirst(found, ROWS, "tags");
  const rows = printing ? first.slice(0, PRINTED.rows) : first;
  const agents = agentsFor(rows, critical, isSought);
  const columns = agents.slice(0, printing ? PRINTED.columns : width);
  const scale = {
    asked: tags[0]?.plans ?? 0,
    only: tags.reduce((most, { only }) => Math.max(most, only[0]?.plans ?? 0), 0),
  };
  return (
    <div class="card stack">
      {(tags.length > ROWS || agents.length > COLUMNS || sought !== "") && (
        <input
          type="search"
          class="search"
          aria-label="Find a tag or an agent"
          placeholder="Find a tag or an agent"
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <Legend
        keys={[
          ["warn", "a number: served plans in which only this agent can take the step"],
          ["info", "a dot: it declares the tag, shaded by the plans that ask for it"],
        ]}
      />
      <Scroller>
        <table class="tag-map">
          <thead>
            <tr>
              <th scope="col">tag</th>
              <th scope="col">plans</th>
              <th scope="col">agents</th>
              {columns.map((agent) => (
                <th key={agent} scope="col" class="agent" title={agent}>
                  <Name name={agent} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((use) => (
              <Row key={use.tag} use={use} columns={columns} scale={scale} />
            ))}
          </tbody>
        </table>
      </Scroller>
      {printing ? (
        <small>
          Printed: {number(rows.length)} of {counted(found.length, "tag")}, and {number(columns.length)} of their{" "}
          {counted(agents.length, "agent")}.
        </small>
      ) : (
        <div class="actions">
          {found.length === 0 && <p class="muted">No tag or agent matches.</p>}
          {moreRows}
          {agents.length > width && (
            <button type="button" class="more" onClick={() => setWidth(width + 2 * COLUMNS)}>
              Show more agents ({number(agents.length - width)} left)
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** The agents of these rows: any that were sought, then the critical ones, then those whose tags have the fewest others. */
function agentsFor(rows: TagUse[], critical: Dependence[], isSought: (name: string) => boolean): string[] {
  const weights = new Map<string, number>();
  for (const { agents, plans, only } of rows) {
    for (const agent of agents) weights.set(agent, (weights.get(agent) ?? 0) + plans / agents.length);
    for (const { agent } of only) weights.set(agent, weights.get(agent) ?? 0);
  }
  const needs = new Map(critical.map(({ agent, plans }) => [agent, plans]));
  const need = (agent: string): number => needs.get(agent) ?? 0;
  return [...weights]
    .sort(([a, ofA], [b, ofB]) => Number(isSought(b)) - Number(isSought(a)) || need(b) - need(a) || ofB - ofA)
    .map(([agent]) => agent);
}

function Row({ use, columns, scale }: { use: TagUse; columns: string[]; scale: Record<"asked" | "only", number> }) {
  const declares = new Set(use.agents);
  const only = new Map(use.only.map(({ agent, plans }) => [agent, plans]));
  return (
    <tr>
      <th scope="row">
        <Name name={use.tag} />
      </th>
      <td class="figure">{number(use.plans)}</td>
      <td class={declares.size > 0 ? "figure" : "figure bad"}>{declares.size > 0 ? number(declares.size) : "none"}</td>
      {columns.map((agent) => {
        const plans = only.get(agent);
        if (plans)
          return (
            <td key={agent} class="cell warn" style={{ "--heat": share(plans, scale.only) }}>
              {number(plans)}
            </td>
          );
        if (!declares.has(agent)) return <td key={agent} class="cell" />;
        return (
          <td key={agent} class="cell info" style={{ "--heat": share(use.plans, scale.asked) }}>
            <span role="img" aria-label="declares it">
              •
            </span>
          </td>
        );
      })}
    </tr>
  );
}
