import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted, shown } from "../../text.js";
import { Fold } from "../parts/on-demand.js";
import { DataTable, Name, Scroller } from "../parts/table.js";
import type { Arrow, Graph } from "./graph.js";
import { drawingOf, type Label, LINE_HEIGHT } from "./layout.js";

/** What the marks mean, which differs between one run and a whole app. */
export interface GraphWords {
  real: string;
  path: string;
  /** For the table: what became of a hand-off. */
  standing(arrow: Arrow): string;
}

/** More than this cannot be read, and would take seconds to lay out. */
const MOST_ARROWS = 80;

/** The real hand-offs, drawn over the intended ones, and the same as a table. */
export function GraphPicture({ graph, words }: { graph: Graph; words: GraphWords }) {
  const drawn = useMemo(() => drawable(graph), [graph]);
  const rows = graph.arrows
    .toSorted((a, b) => Number(isMarked(b)) - Number(isMarked(a)))
    .map((arrow) => [
      <Name key="from" name={arrow.from} />,
      <Name key="to" name={arrow.to} />,
      [words.standing(arrow), arrow.wrong].filter(Boolean).join("; "),
    ]);
  return (
    <figure class="graph stack">
      {drawn !== graph && (
        <small>
          {counted(graph.arrows.length, "hand-off")} are too many to draw.{" "}
          {drawn ? "These are the marked ones, and the table has them all." : "The table has them all."}
        </small>
      )}
      {drawn && <Picture graph={drawn} words={words} />}
      {rows.length > 0 && (
        <Fold open={!drawn} summary="The graph as a table">
          {() => <DataTable head={["from", "to", "the hand-off"]} rows={rows} />}
        </Fold>
      )}
    </figure>
  );
}

const isMarked = ({ places, wrong }: Arrow): boolean => places.length > 0 || wrong !== undefined;

function drawable(graph: Graph): Graph | undefined {
  if (graph.arrows.length <= MOST_ARROWS) return graph;
  const arrows = graph.arrows.filter(isMarked);
  const agents = graph.agents.filter(
    ({ id, wrong }) => wrong || arrows.some(({ from, to }) => id === from || id === to),
  );
  return agents.length > 0 && arrows.length <= MOST_ARROWS ? { agents, arrows } : undefined;
}

/** Each has its own line as well as its own colour. */
function lineOf({ real, places, wrong }: Arrow): string {
  if (wrong) return "wrong";
  if (places.length > 0) return "path";
  return real ? "real" : "unused";
}

function Picture({ graph, words }: { graph: Graph; words: GraphWords }) {
  const { width, height, agents, arrows } = useMemo(() => drawingOf(graph), [graph]);
  const id = useId();
  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    // On a narrow screen, the part that is in view at first is the part that is wrong.
    const scroller = picture.current?.parentElement;
    const { x = width / 2 } = [...arrows, ...agents].find(({ wrong }) => wrong)?.label ?? {};
    scroller?.scrollTo((x / width) * scroller.scrollWidth - scroller.clientWidth / 2, 0);
  }, [arrows]);
  const lines = new Set(arrows.map(lineOf));
  const keys = [
    ["unused", "intended", arrows.some(({ intended }) => intended)],
    ["real", words.real, lines.has("real")],
    ["path", words.path, lines.has("path")],
    ["wrong", "✕ wrong", lines.has("wrong")],
  ] as const;
  return (
    <>
      <Scroller>
        <svg
          ref={picture}
          role="img"
          aria-label={summaryOf(graph)}
          viewBox={`0 0 ${width} ${height}`}
          style={{ "--width": `${width}px` }}
        >
          {[...lines].map((line) => (
            <marker
              key={line}
              id={id + line}
              class={line}
              orient="auto"
              markerUnits="userSpaceOnUse"
              overflow="visible"
            >
              <path d="M-2 -6 L9 0 L-2 6 Z" />
            </marker>
          ))}
          {arrows.map(({ intended, path }, at) => intended && <path key={at} class="intended" d={path} />)}
          {arrows.map((arrow, at) => (
            <path
              key={at}
              class={`line ${lineOf(arrow)} ${arrow.real ? "" : "unmade"}`}
              d={arrow.path}
              marker-end={`url(#${id}${lineOf(arrow)})`}
            />
          ))}
          {arrows.map(
            (arrow, at) => isMarked(arrow) && <Box key={at} label={arrow.label} class={`tag ${lineOf(arrow)}`} />,
          )}
          {agents.map(({ label, ran, wrong }, at) => (
            <Box key={at} label={label} class={`agent ${wrong ? "wrong" : ran ? "real" : "unused"}`} />
          ))}
        </svg>
      </Scroller>
      <ul class="legend">
        {keys.map(
          ([line, text, isUsed]) =>
            isUsed && (
              <li key={line}>
                <svg aria-hidden="true" viewBox="0 0 32 12">
                  {line === "unused" && <path class="intended" d="M0 6 H32" />}
                  <path class={`line ${line}`} d="M0 6 H32" />
                </svg>
                {text}
              </li>
            ),
        )}
        {agents.some(({ ran }) => !ran) && (
          <li>
            <svg aria-hidden="true" viewBox="0 0 32 12">
              <rect class="unused" x={4} y={1} width={24} height={10} rx={3} />
            </svg>
            never ran
          </li>
        )}
      </ul>
    </>
  );
}

function Box({ label: { x, y, width, height, lines }, class: style }: { label: Label; class: string }) {
  return (
    <g class={style} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={8} />
      {lines.map((line, at) => (
        <text key={at} class={line.style} y={(at - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line.text}
        </text>
      ))}
    </g>
  );
}

/** What a screen reader says in place of the picture. */
function summaryOf({ agents, arrows }: Graph): string {
  const wrongs = arrows.flatMap(({ from, to, wrong }) => (wrong ? `${shown(from)} to ${shown(to)}: ${wrong}.` : []));
  const size = `A graph of ${counted(agents.length, "agent")} and ${counted(arrows.length, "hand-off")}.`;
  return [size, ...wrongs.slice(0, 5), arrows.length > 0 ? "The table after it lists each hand-off." : ""]
    .join(" ")
    .trim();
}
