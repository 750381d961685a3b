import { expect, test } from "vitest";
import { sampleCall, sampleHandoffRun } from "../../../test/support/sample-handoffs.js";
import { unabridged } from "../../wording/names.js";
import { scenarioLines, storyLines } from "../terminal/scenario.js";
import { conversationFacts } from "./conversation.js";

const DONE = { outcome: "done" };
const texts = (calls, outcome = DONE, wrong = undefined) =>
  conversationFacts({ calls, outcome }, wrong).map(([, text]) => text);

test("a case reads as who spoke, what the model said and who ran", () => {
  expect(storyLines(sampleHandoffRun().defects[0])).toEqual([
    "agents  triage lists sales, refunds",
    "        sales lists nobody",
    "        refunds lists nobody",
    "call 1  triage: the model says to_sales -> sales runs",
    "call 2  sales: the model says to_refunds -> refunds runs   ✗ it went wrong here",
    "call 3  refunds: the model gives a final answer -> the run returns",
  ]);
});

test("of a large fleet, the agents that ran are listed first", () => {
  const [defect] = sampleHandoffRun().defects;
  defect.scenario.agents.unshift(...Array.from({ length: 30 }, (_, at) => ({ id: `idle${at}` })));
  expect(storyLines(defect)[0]).toBe("agents  triage lists sales, refunds");
});

test("a scenario that was not played gives its script", () => {
  expect(scenarioLines(sampleHandoffRun().defects[0].scenario).slice(3)).toEqual([
    "start   triage",
    "moves   the model picks sales",
    "        the model names refunds, which is not allowed",
  ]);
});

test("an agent that is asked again, one that runs again, and each way to end are told apart", () => {
  const calls = [sampleCall("a", "x"), sampleCall("a", "b"), sampleCall("b"), sampleCall("a")];
  const results = (outcome) => texts(calls, outcome).map((text) => text.split(" -> ")[1]);
  expect(results(DONE)).toEqual(["a is asked again", "b runs", "a runs again", "the run returns"]);
  expect(results({ outcome: "threw", kind: "KeyError", message: "x" }).at(-1)).toBe("the run throws KeyError");
  expect(texts([], { outcome: "hung", message: "" })).toEqual(["none from an agent: the run never returns"]);
});

test("a side call is left out, unless it is the one that went wrong", () => {
  const calls = [sampleCall("a", undefined, { side: true }), sampleCall("a")];
  expect(texts(calls)).toHaveLength(1);
  expect(texts(calls, DONE, 0)[0]).toMatch(/^a \(side call\).* went wrong here$/);
});

test("a speaker that is asked again in place of its hand-off is shown to be", () => {
  const pick = sampleCall("a", "b");
  expect(texts([pick, sampleCall("a", undefined, { side: true, offers: pick.offers })], DONE, 0)).toEqual([
    "a: the model says to_b -> a is asked again   ✗ it went wrong here",
    "a (side call): the model gives a final answer -> the run returns",
  ]);
});

test("an answer that is blank, or has spaces round it, can be seen", () => {
  const saying = (text) => texts([sampleCall("a", undefined, { said: { kind: "malformed", picks: [], text } })])[0];
  expect(["", " b "].map(saying)).toEqual([
    expect.stringContaining("says nothing"),
    expect.stringContaining('says " b "'),
  ]);
});

test("a long loop keeps its ends and the wrong call, and counts the rest", () => {
  const calls = Array.from({ length: 60 }, (_, at) => (at % 2 ? sampleCall("b", "a") : sampleCall("a", "b")));
  const rows = () => conversationFacts({ calls, outcome: DONE }, 30).map(([label, text]) => label.slice(5) || text);
  expect(rows().join()).toBe("1,2,3,and 26 more calls,30,31,32,and 25 more calls,58,59,60");
  expect(unabridged(rows)).toHaveLength(60);
});
