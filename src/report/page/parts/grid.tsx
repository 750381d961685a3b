import { useMemo } from "preact/hooks";
import { groupBy } from "../../../explain/group.js";
import { normaliseTag } from "../../../scenario/tags.js";
import type { Agent } from "../../../scenario/types.js";
import { firstFew } from "../../../wording/names.js";
import { counted, shown } from "../../text.js";
import { Badge } from "./facts.js";
import { useFirst } from "./on-demand.js";
import { Scroller } from "./table.js";

const ROWS = 8;
const MOST_OTHER_TAGS = 8;

interface GridProps {
  agents: Agent[];
  asked: string[];
  /** Words to set beside an agent, such as who got the step. */
  marks?: { agent: string | null; text: string }[];
}

/** Who declares what, with the step's tags first and the closest agents on top. */
export function Grid({ agents, asked, marks = [] }: GridProps) {
  const wanted = new Set(asked.map(normaliseTag));
  const key = JSON.stringify([asked, marks]);
  const ordered = useMemo(() => {
    const closeness = ({ id, capabilities }: Agent): number =>
      (marks.some(({ agent }) => agent === id) ? 1000 : 0) +
      new Set(capabilities.map(normaliseTag).filter((tag) => wanted.has(tag))).size;
    if (agents.length <= ROWS) return agents;
    const byCloseness = [...groupBy(agents, closeness)].sort(([a], [b]) => b - a);
    return byCloseness.flatMap(([, group]) => group);
  }, [agents, key]);
  const [rows, more] = useFirst(ordered, ROWS, "agents");
  if (agents.length === 0) return <p class="muted">The fleet is empty.</p>;

  const others = new Map(rows.flatMap((agent) => agent.capabilities.map((tag) => [normaliseTag(tag), tag])));
  const unasked = [...others].filter(([normal]) => !wanted.has(normal)).map(([, tag]) => tag);
  const needed = [...new Set(asked)];
  const columns = [...needed, ...unasked.slice(0, MOST_OTHER_TAGS)];
  if (columns.length === 0 && !more) {
    return (
      <p class="muted">
        No tag is asked for, or declared by{" "}
        {firstFew(
          agents.map(({ id }) => id),
          ROWS,
        )}
        .
      </p>
    );
  }
  const style = (column: number): string | undefined => (column < needed.length ? "asked" : undefined);
  return (
    <>
      <Scroller>
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">agent</th>
              {columns.map((tag, column) => (
                <th key={tag} scope="col" class={style(column)}>
                  {column < needed.length && <small>asked</small>}
                  <code>{shown(tag)}</code>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((agent) => (
              <tr key={agent.id}>
                <th scope="row">
                  <code>{shown(agent.id)}</code>
                  {!agent.routable && <Badge tone="plain">not routable</Badge>}
                  {marks
                    .filter((mark) => mark.agent === agent.id)
                    .map(({ text }) => (
                      <Badge key={text} tone="info">
                        {text}
                      </Badge>
                    ))}
                </th>
                {columns.map((tag, column) => (
                  <td key={tag} class={style(column)}>
                    <Cell agent={agent} tag={tag} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {unasked.length > MOST_OTHER_TAGS && (
        <p>
          <small>Not shown: {counted(unasked.length - MOST_OTHER_TAGS, "other tag")}.</small>
        </p>
      )}
      {more}
    </>
  );
}

function Cell({ agent, tag }: { agent: Agent; tag: string }) {
  if (agent.capabilities.includes(tag)) return <i class="dot" role="img" aria-label="declared" />;
  const spelt = agent.capabilities.find((declared) => normaliseTag(declared) === normaliseTag(tag));
  if (spelt === undefined) return <i class="dot none" role="img" aria-label="not declared" />;
  return <span class="respelt">as {shown(spelt)}</span>;
}
