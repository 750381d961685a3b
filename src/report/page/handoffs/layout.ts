import { Graph as Dagre, layout } from "@dagrejs/dagre";
import { shown } from "../../text.js";
import type { AgentBox, Arrow, Graph } from "./graph.js";

interface Point {
  x: number;
  y: number;
}

/** Lines of text, centred on a point. */
export interface Label extends Point {
  lines: { text: string; style: "id" | "note" | "wrong" | "place" }[];
  width: number;
  height: number;
}

export interface Drawing {
  width: number;
  height: number;
  agents: (AgentBox & { label: Label })[];
  arrows: (Arrow & { label: Label; path: string })[];
}

export const LINE_HEIGHT = 17;
/** In pixels, of one character of the picture's font, whose characters are all as wide. */
const CELL = 7.9;
const CELLS_IN_A_LINE = 22;
const MOST_LINES = 6;
const MOST_PLACES = 3;
/** The room that an arrow leaves for its head. */
const HEAD = 9;

export function drawingOf({ agents, arrows }: Graph): Drawing {
  const dagre = new Dagre({ multigraph: true }).setGraph({
    nodesep: 28,
    edgesep: 32,
    ranksep: 58,
    marginx: 12,
    marginy: 12,
  });
  // The library keeps its nodes in a plain object, so it is given positions and never ids.
  const nodes = new Map(agents.map(({ id }, at) => [id, `n${at}`]));
  const boxes = agents.map((agent) => {
    const lines = [...wrapped(shown(agent.id), "id"), ...wrapped(agent.notes.join(", "), "note"), ...wrongLines(agent)];
    const label = labelOf(lines, 12, 8);
    dagre.setNode(nodes.get(agent.id) as string, label);
    return { ...agent, label };
  });
  const lines = arrows.flatMap((arrow, at) => {
    const [from, to] = [nodes.get(arrow.from), nodes.get(arrow.to)];
    if (!from || !to) return [];
    const places = arrow.places.slice(0, MOST_PLACES).join(", ") + (arrow.places.length > MOST_PLACES ? ", …" : "");
    const label = labelOf([...wrapped(places, "place"), ...wrongLines(arrow)], 7, 2);
    // A heavy edge is kept short and straight.
    const edge = Object.assign(label, { labelpos: "c" as const, weight: places ? 4 : 1, points: [] as Point[] });
    // An arrow into the start agent is laid out the other way round, which keeps that agent at the top.
    const isTurned = arrow.to === agents[0]?.id;
    dagre.setEdge(isTurned ? to : from, isTurned ? from : to, edge, `e${at}`);
    return [{ ...arrow, label: edge, isTurned }];
  });
  layout(dagre);
  const { width = 0, height = 0 } = dagre.graph();
  return {
    width,
    height,
    agents: boxes,
    arrows: lines.map((arrow) => ({
      ...arrow,
      path: curve(arrow.isTurned ? arrow.label.points.toReversed() : arrow.label.points),
    })),
  };
}

function wrongLines({ wrong }: { wrong?: string }): Label["lines"] {
  return wrapped(wrong ? `✕ ${wrong}` : "", "wrong");
}

function labelOf(lines: Label["lines"], padX: number, padY: number): Label {
  if (lines.length === 0) return { lines, x: 0, y: 0, width: 0, height: 0 };
  const width = Math.max(...lines.map(({ text }) => cellsOf(text))) * CELL + 2 * padX;
  return { lines, x: 0, y: 0, width, height: lines.length * LINE_HEIGHT + 2 * padY };
}

/** A letter with its accents. */
const lettersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

/** Chinese, Japanese and Korean letters and emoji take two cells, and all start after U+2E7F. */
function cellsOf(text: string): number {
  return lettersOf(text).reduce((cells, letter) => cells + (letter > "\u2e7f" ? 2 : 1), 0);
}

/** Breaks after a space or an underscore where it can. Long ids often differ only at the end, so it is the middle that is cut. */
function wrapped(text: string, style: Label["lines"][number]["style"]): Label["lines"] {
  const lines: string[] = [];
  for (const word of text.match(/[^ _]+[ _]*|[ _]+/g) ?? []) {
    for (const piece of cellsOf(word) > CELLS_IN_A_LINE ? lettersOf(word) : [word]) {
      if (lines.length > 0 && cellsOf(lines.at(-1) + piece) <= CELLS_IN_A_LINE) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  }
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES / 2, lines.length - MOST_LINES + 1, "…");
  return lines.map((line) => ({ text: line, style }));
}

/** An SVG path that rounds each corner, and stops short of its last point by the length of an arrow's head. */
function curve(points: Point[]): string {
  const towards = (a: Point, b: Point, share: number): string =>
    `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`;
  const [first, before, last] = [points[0], points.at(-2), points.at(-1)] as [Point, Point, Point];
  const corners = points.slice(1, -1).map((corner, at) => {
    const [previous, next] = [points[at], points[at + 2]] as [Point, Point];
    return `L${towards(corner, previous, 0.5)} Q${corner.x} ${corner.y} ${towards(corner, next, 0.5)}`;
  });
  const short = Math.min(HEAD / Math.hypot(last.x - before.x, last.y - before.y), 0.45);
  return `M${first.x} ${first.y} ${corners.join(" ")} L${towards(last, before, short)}`;
}
