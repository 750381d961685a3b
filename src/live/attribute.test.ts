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
  ["no step, when only the order of the starts would tell", [life("b"), life("x")], [a, b], [1, undefined]],
])("a start goes to %s", async (_, lives, decisions, places) => {
  expect(await attribute(lives, steps, decisions)).toEqual(places);
});

test.each([
  ["the first step", ["", "ax", "axb"], [a, b], 0],
  ["the second step", ["", "a", "axb"], [a, b], 1],
  ["no step, if it needs none", ["x", "ax", "axb"], [a, b], undefined],
  ["no step, if it never comes again", ["", "a", "ab"], [a, b], undefined],
  ["no step, if the router chooses differently the next time", ["", "bx", "bxa"], [b, a], undefined],
])("running part of the plan charges a wasted start to %s", async (_, started, again, place) => {
  const watchFirst = async (n) => ({ lives: [...started[n]].map((id) => life(id)), decisions: again.slice(0, n) });
  expect(await attribute([life("a"), life("b"), life("x")], steps, [a, b], watchFirst)).toEqual([0, 1, place]);
});
