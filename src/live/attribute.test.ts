import { expect, test } from "vitest";
import { withDefaults } from "../scenario/defaults.js";
import { attribute } from "./attribute.js";

const { steps } = withDefaults({ steps: [{}, { rejects: ["r"] }] });
const life = (agent, step) => ({ agent, messages: step ? [{ step }] : [] });
const [a, b] = [{ agent: "a" }, { agent: "b" }];

test.each([
  ["the step that reports it", [life("x", "s1")], [a, { ...b, boots: ["x"] }], [1]],
  ["the step that its first message names", [life("x", "s2")], [a, b], [1]],
  ["the step that it won, in whatever order they started", [life("b"), life("a")], [a, b], [1, 0]],
  ["each step that it won, if it started twice", [life("a"), life("a")], [a, a], [0, 1]],
  ["the step whose checker rejects it", [life("r")], [a, b], [1]],
  ["the step that ranked it", [life("x")], [a, { ...b, ranking: [{ agent: "x", merit: 1 }] }], [1]],
  ["the step of the start before it, when nothing else tells", [life("b"), life("x")], [a, b], [1, 1]],
])("a start goes to %s", (_, lives, decisions, places) => {
  expect(attribute(lives, steps, decisions)).toEqual(places);
});
