import { describe, expect, test } from "vitest";
import { examineRecorded } from "../src/engine/examine.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { judge } from "../src/judge/judge.js";
import { builtIn } from "../src/routers/built-in.js";
import { REASONS, REFUSALS, TIERS } from "../src/scenario/decision.js";
import { registrations } from "../src/scenario/events.js";
import { tagsOf } from "../src/scenario/rename.js";

const OWN_RULES = {
  extends: "pins,recovery",
  tags: { spelling: "case" },
  uncovered: "free",
  fields: { agent: { region: ["eu", "us"], weight: [1, 2] }, step: { residency: [null, "eu"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
  prefer: ["agent.weight"],
  retries: { max_attempts: 2 },
};

/** Other answers for one step, in no field that this one lacks. */
function otherAnswers(decision, scenario) {
  const ids = scenario.agents.map(({ id }) => id);
  const lists = (items) => [[], items, ...items.map((item) => [item])];
  const { refusal, attempts, ...rest } = decision;
  const outcomes = [null, ...ids].map((agent) => ({
    ...rest,
    agent,
    ...(rest.eligible && agent !== null && { eligible: [agent] }),
    ...(attempts && { attempts: agent === null ? [] : [{ agent, accepted: true, carried: [] }] }),
  }));
  const values = {
    refusal: [...REFUSALS.map((kind) => ({ kind })), { ...refusal, missing: [] }, { ...refusal, vocabulary: ["zzz"] }],
    tier: TIERS,
    reason: REASONS,
    resolved: lists(tagsOf(scenario)),
    eligible: lists(ids),
    boots: [...lists(ids), [...ids, ...ids]],
    ranking: lists(ids).map((some) => some.map((agent) => ({ agent, merit: -7 }))),
    attempts: lists(ids).map((some) => some.map((agent) => ({ agent, accepted: false, carried: ids }))),
    bids: lists(ids).map((some) => some.map((agent) => ({ agent, confidence: -7 }))),
    offers: [[]],
  };
  const changed = (base) =>
    Object.keys(base).flatMap((field) => (values[field] ?? []).map((value) => ({ ...base, [field]: value })));
  const unlisted = [null, ...ids].map((agent) => ({ ...rest, agent }));
  const respelt =
    decision.eligible && decision.resolved
      ? [{ ...decision, eligible: [], resolved: decision.resolved.map((tag) => ` ${tag.toUpperCase()}`) }]
      : [];
  return [...respelt, ...outcomes, ...unlisted, ...changed(decision), ...outcomes.flatMap(changed), { agent: 7 }];
}

const REPORTING = { "full decisions": (decision) => decision, "`agent` alone": ({ agent }) => ({ agent }) };

describe.each(Object.entries(REPORTING))("with %s", (_, report) => {
  test.each([
    ["reference", "basic"],
    ["reference", "full"],
    ["reference", "pins,recovery"],
    ["auction", "auction"],
    ["market", "market"],
    ["contract", OWN_RULES],
  ])("what holds for %s under %j would have failed for some other answer", (name, written) => {
    const contract = parseContract(written);
    const { route } = builtIn(name, contract);
    const at = randomScenarios(suiteOf(contract), 1);
    const held = new Set();
    for (let index = 0; index < 200; index++) {
      const scenario = { ...at(index), steps: at(index).steps.slice(0, 1) };
      if (scenario.agents.length > 4 || tagsOf(scenario).length > 8) continue;
      const decision = report(route(scenario)[0]);
      const left = new Set(examineRecorded(scenario, [decision], contract).judgement.verdicts.judged.keys());
      for (const id of left) held.add(id);
      for (const other of otherAnswers(decision, scenario)) {
        if (left.size === 0) break;
        for (const [id, failed] of examineRecorded(scenario, [other], contract).judgement.verdicts.judged) {
          if (failed) left.delete(id);
        }
      }
      expect([...left], JSON.stringify({ scenario, decision })).toEqual([]);

      // With a target to ask again, a wrong answer can also be put down to a cause that can be taken away.
      const suite = suiteOf(contract);
      const [view] = judge(scenario, { decisions: [decision] }, suite).views;
      for (const cause of suite.causes.filter(({ atStake }) => view && atStake?.(view, false))) {
        const couldBeBlamed = (other) =>
          judge(scenario, { decisions: [other] }, suite).failures.some(
            (failure) => cause.parts.includes(failure.part) && cause.remove(failure.view, failure.symptom),
          );
        expect(
          otherAnswers(decision, scenario).some(couldBeBlamed),
          `${cause.invariant} ${JSON.stringify({ scenario, decision })}`,
        ).toBe(true);
      }
    }
    expect(held.size).toBeGreaterThan(3);
  });
});

/** Other answers to a timeline, which agree with this one up to some decision and differ there. */
function* otherHistories(decisions, scenario) {
  const agents = [null, ...new Set(registrations(scenario).map(({ id }) => id))];
  for (const [at, decision] of decisions.entries()) {
    const before = decisions.slice(0, at);
    for (const agent of agents) yield [...before, { ...decision, agent }];
    for (const { id } of scenario.steps) yield [...before, { ...decision, step: id }];
    yield before;
    yield [...before, decision, decision];
  }
  yield [{ agent: 7, step: 7, event: 0 }];
}

test.each([
  "pool",
  { timeline: { events: ["join", "leave", "fail"], slots: true, queue: "any", patience_ms: 100, on_fail: "retry" } },
  { ...OWN_RULES, extends: "pins", retries: undefined, timeline: { slots: true, breaker: {}, sessions: "hashed" } },
  { fields: { agent: { weight: [1, 0] } }, timeline: { events: ["update"], spread: "agent.weight" } },
  {
    fields: { agent: { tier: [1, 2], rpm: [null, 1] }, step: { cores: [1, 2] } },
    timeline: {
      events: ["restart"],
      slots: true,
      size: "step.cores",
      tiers: { by: "agent.tier", when: "down" },
      rate: { limit: "agent.rpm", per_ms: 1000, window: "sliding" },
    },
  },
])("what holds in a timeline under %j would have failed for some other answer", (written) => {
  const contract = parseContract(written);
  const [suite, { route }] = [suiteOf(contract), builtIn("pool", contract)];
  const at = randomScenarios(suite, 1);
  const held = new Set();
  for (let index = 0; index < 150; index++) {
    const scenario = at(index);
    if (scenario.events.length > 25 || scenario.agents.length > 4) continue;
    const decisions = route(scenario);
    const left = new Set(judge(scenario, { decisions }, suite).verdicts.judged.keys());
    for (const id of left) held.add(id);
    for (const other of otherHistories(decisions, scenario)) {
      if (left.size === 0) break;
      for (const [id, failed] of judge(scenario, { decisions: other }, suite).verdicts.judged)
        if (failed) left.delete(id);
    }
    expect([...left], `timeline ${index}`).toEqual([]);
  }
  const ofTimelines = suite.invariants.filter(({ needs }) => needs?.startsWith("timeline")).map(({ id }) => id);
  expect([...held]).toEqual(expect.arrayContaining(ofTimelines));
});
