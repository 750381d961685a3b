import { expect, test } from "vitest";
import { sampleDefect } from "../../test/support/sample-results.js";
import { inProblems, problemsOf } from "./problems.js";

function defect(id, evidence, fields = {}) {
  const [invariant, symptom, situation] = id.split(".");
  const known = evidence && { evidence: { has: evidence.needs ?? [], needs: [], shrinks_to: [], ...evidence } };
  return sampleDefect({ invariant, symptom, situation, ...known, ...fields });
}
const groupsOf = (...defects) => problemsOf({ defects }).map((problem) => problem.defects.map(({ id }) => id));

const [REFUSED, STRAY, WINNER] = ["hard-gate.step-refused.covered", "pins.pin-ignored.pinned", "pins.wrong-winner.any"];

test("a defect that shrinks to two bugs follows one, and does not join them", () => {
  const has = ["agents.warm", "steps.rejects"];
  const both = defect("hard-gate.eligible-left-out.covered", { has, shrinks_to: [REFUSED, STRAY] });
  const groups = groupsOf(
    both,
    defect(REFUSED, { needs: [has[0]] }, { count: 90 }),
    defect(STRAY, { needs: [has[1]] }),
  );
  expect(groups).toEqual([[REFUSED, both.id], [STRAY]]);
});

test("a case that only lost its tags does not join a bug with untagged steps", () => {
  const untagged = "no-false-refusal.step-refused.untagged";
  expect(groupsOf(defect(STRAY, { shrinks_to: [untagged] }), defect(untagged, {}))).toHaveLength(2);
});

test("one cure joins defects from different parts of a decision, and two cures part the same symptom", () => {
  const needs = ["steps.similarity"];
  expect(groupsOf(defect(REFUSED, { needs }), defect(WINNER, { needs }))).toHaveLength(1);
  expect(
    groupsOf(defect(REFUSED, { needs }), defect("pins.step-refused.pinned", { needs: ["agents.warm"] })),
  ).toHaveLength(2);
});

test("two symptoms that need different events stay apart, though one shrinks to the other", () => {
  const refused = defect("no-false-refusal.step-refused.any", { needs: ["events.leave"] }, { count: 90 });
  const idle = (...needs) => defect("no-idle-wait.left-waiting.any", { needs, shrinks_to: [refused.id] });
  const counts = [idle("events.leave", "events.join"), idle("events.leave")].map(
    (one) => groupsOf(refused, one).length,
  );
  expect(counts).toEqual([2, 1]);
});

test("a defect with needs of its own joins one that it shrinks to only if it is much rarer", () => {
  const ranking = defect("best-merit.wrong-ranking.any", {}, { count: 150 });
  const own = (count) => defect(WINNER, { needs: ["steps.preferred_agent"], shrinks_to: [ranking.id] }, { count });
  expect([15, 110].map((count) => groupsOf(ranking, own(count)).length)).toEqual([1, 2]);
});

test("two rules are one problem only if one thing gets round both", () => {
  const rules = (needs) => ["region", "tenant"].map((id) => defect(`${id}.rule-broken.covered`, needs && { needs }));
  const counts = [undefined, [], ["steps.agent_pin"]].map((needs) => groupsOf(...rules(needs)).length);
  expect(counts).toEqual([2, 2, 1]);
});

test("an option is suggested only if it allows every id of the problem", () => {
  const lawful_with = [{ line: "uncovered: free", meaning: "guess" }];
  const lines = (second) =>
    inProblems([
      defect(REFUSED, undefined, { lawful_with }),
      defect("hard-gate.step-refused.untagged", undefined, second),
    ]).map(({ suggestion }) => suggestion?.line);
  expect([lines({ lawful_with }), lines({})]).toEqual([Array(2).fill("uncovered: free"), [undefined, undefined]]);
});

test("two problems never share a name", () => {
  const defects = [
    defect(REFUSED, { needs: ["agents.warm"] }),
    defect("hard-gate.step-refused.untagged", { needs: ["steps.query"] }),
  ];
  expect(inProblems(defects).map(({ problem }) => problem)).toEqual([
    "hard-gate.step-refused",
    "hard-gate.step-refused-untagged",
  ]);
});

test("with no evidence, ids are joined by the rows that they share or the fields that their shrunk cases set", () => {
  const recorded = (fields) => [
    defect(REFUSED, undefined, { recurs: "unconfirmed" }),
    defect(WINNER, undefined, { recurs: "unconfirmed", ...fields }),
  ];
  const shrunk = (agent) =>
    [REFUSED, WINNER].map((id, at) =>
      defect(id, undefined, { scenario: { agents: [{ id: "a", ...(at ? agent : { warm: true }) }] } }),
    );
  const lists = [
    recorded({ occurs_with: [REFUSED] }),
    recorded({}),
    shrunk({ warm: true }),
    shrunk({ provisional: true }),
  ];
  expect(lists.map((defects) => groupsOf(...defects).length)).toEqual([1, 2, 1, 2]);
});
