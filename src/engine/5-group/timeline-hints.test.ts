import { expect, test } from "vitest";
import { parse } from "yaml";
import { played, slotted } from "../../../test/support/timelines.js";
import { parseContract } from "../../features/index.js";
import { examineRecorded } from "../examine.js";
import { optionsAllowing } from "./hints.js";

const fields = { step: { rank: [0, 1] } };
const queued = ["submit s1 > a", "submit s2"];
const retrying = (attempts) => ({ on_fail: "retry", attempts });

/** The lines that a report would suggest for this history. */
function hints(lines, timeline = {}, { agents = [slotted("a", 1)], steps = {} } = {}) {
  const contract = parseContract({ extends: "pool", fields, timeline });
  const { scenario, decisions } = played(lines, { agents, steps: { all: { attributes: { rank: 0 } }, ...steps } });
  const [failure] = examineRecorded(scenario, decisions, contract).counterexamples;
  return optionsAllowing(failure, contract)
    .map(({ line }) => line)
    .filter((line) => line.startsWith("timeline"));
}

test("a router that is accused for want of a key is told the key, with its own value", () => {
  const jumped = [...queued, "submit s3", "finish s1 > s3:a"];
  expect(hints(jumped, {}, { steps: { s3: { attributes: { rank: 1 } } } })).toEqual([
    "timeline: { priority: 'step.rank' }",
  ]);
  expect(hints([...queued, "wait 2500 > s2:-"])).toEqual(["timeline: { queue_timeout_ms: 2500 }"]);
  expect(hints(["submit s1 > a", "wait 30001", "join b > s1:b"])).toEqual(["timeline: { on_silence: requeue }"]);
  expect(hints(queued, {}, { agents: ["a"], steps: { s2: { after: ["s1"] } } })).toEqual([
    "timeline: { dependencies: true }",
  ]);
});

test("a part of `attempts` is added to those that the contract has", () => {
  const cast = { agents: ["a", "b", "c"] };
  expect(hints(["submit s1 > a", "fail s1 > s1:b", "fail s1 > s1:-"], retrying({ owed: true }), cast)).toEqual([
    "timeline: { on_fail: retry, attempts: { owed: true, max: 2 } }",
    "timeline: { on_fail: retry, attempts: { owed: false } }",
  ]);
});

test("a key that the contract has is given the router's own value, and the new part is told apart", () => {
  const contract = parseContract({ extends: "pool", timeline: { queue_timeout_ms: 3000, on_fail: "retry" } });
  const { scenario, decisions } = played([...queued, "wait 2500 > s2:-"], { agents: [slotted("a", 1)] });
  const [failure] = examineRecorded(scenario, decisions, contract).counterexamples;
  expect(optionsAllowing(failure, contract)[0]).toMatchObject({
    line: "timeline: { queue_timeout_ms: 2500, on_fail: retry }",
    change: "timeline: { queue_timeout_ms: 2500 }",
  });
});

test("a suggested line gives back what the contract had, text that looks like a number included", () => {
  const timeline = { events: ["wait", "join"], slots: [1, 2], queue: "any", spread: "1" };
  const { scenario, decisions } = played([...queued, "wait 2500 > s2:-"], { agents: [slotted("a", 1)] });
  const contract = parseContract({ timeline });
  const [failure] = examineRecorded(scenario, decisions, contract).counterexamples;
  expect(parse(optionsAllowing(failure, contract)[0].line)).toEqual({
    timeline: { ...timeline, queue_timeout_ms: 2500 },
  });
});

test("no key is named unless it makes that very case lawful", () => {
  expect(hints([...queued, "submit s3", "finish s1 > s3:a"])).toEqual([]);
  expect(hints(["submit s1 > a", "submit s2 > -"])).toEqual([]);
  expect(hints(["submit s1 > a", "wait 100", "join b > s1:b"])).toEqual([]);
});
