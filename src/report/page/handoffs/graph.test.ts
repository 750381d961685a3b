import { expect, test } from "vitest";
import { sampleCall } from "../../../../test/support/sample-handoffs.js";
import { HOSTILE } from "../../../../test/support/sample-results.js";
import { parseContract } from "../../../features/index.js";
import { conversationOf } from "../../../judge/handoffs/conversation.js";
import { withDefaults } from "../../../scenario/defaults.js";
import { appGraph, runGraph } from "./graph.js";
import { drawingOf } from "./layout.js";

const FLEET = [{ id: "a", handoffs: ["b", "c"] }, { id: "b" }, { id: "c" }];

function graphOf(calls, wrong, handoffs = {}) {
  const scenario = withDefaults({ agents: FLEET, moves: [] });
  return runGraph(
    conversationOf(scenario, { calls, outcome: { outcome: "done" } }, parseContract({ handoffs })),
    wrong,
  );
}

const inWords = ({ arrows }) =>
  arrows.map(({ from, to, real, places, wrong }) =>
    [from + to, real && "real", ...places, wrong].filter(Boolean).join(" "),
  );

test("going back to a caller is no hand-off, and the path ends at the wrong call", () => {
  const calls = [sampleCall("a", "b"), sampleCall("b"), sampleCall("a", "c"), sampleCall("c")];
  expect(inWords(graphOf(calls, undefined, { control: "return" }))).toEqual(["ab real 1", "ac real 3"]);
  expect(inWords(graphOf(calls, 0, { control: "return" }))).toEqual(["ab real 1 went wrong", "ac real"]);
});

test("a pick that never arrived is marked, and is not drawn as made", () => {
  expect(inWords(graphOf([sampleCall("a", "b")], 0))).toEqual(["ab picked, and never ran", "ac"]);
});

test("a flawed request marks its agent, and not the hand-off that follows", () => {
  const graph = graphOf([sampleCall("a", "b", { flaws: [{ kind: "tool-name", message: "" }] }), sampleCall("b")], 0);
  expect([inWords(graph), graph.agents[0].wrong]).toEqual([["ab real 1", "ac"], "went wrong at call 1"]);
});

test("hostile ids each get a box of their own, inside the picture, with the start at the top", () => {
  const agents = ["constructor", ...HOSTILE, "账单".repeat(40), "x".repeat(5000)];
  const handoffs = agents.slice(1).map((from) => ({ from, to: agents[0], intended: true, real: true }));
  const drawing = drawingOf(appGraph({ agents, handoffs, unreached: [] }));
  const boxes = drawing.agents.map(({ label }) => label);
  expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(agents.length);
  expect(boxes.filter(({ x, width, height }) => x + width / 2 > drawing.width || width > 220 || height > 130)).toEqual(
    [],
  );
  expect(boxes.slice(1).every(({ y }) => y > boxes[0].y)).toBe(true);
  expect(drawing.arrows.map(({ path }) => path).join()).not.toContain("NaN");
});
