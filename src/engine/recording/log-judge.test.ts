import { expect, test } from "vitest";
import { CONTRACT, fleetOf, rowsOf } from "../../../test/support/logs.js";
import { soundContractRouters } from "../../../test/support/routers/contracts/index.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { withDefaults } from "../../scenario/defaults.js";
import { asSent } from "../../targets/as-sent.js";
import { LogJudge } from "./log-judge.js";
import { logSuite } from "./log-suite.js";

const essence = ({ judgement, counterexamples }) =>
  JSON.stringify([[...judgement.verdicts.judged].sort(), judgement.outside, counterexamples.map(({ id }) => id)]);

test.each([
  ["rules", CONTRACT],
  ["every preset feature", { ...CONTRACT, extends: "full" }],
  [
    "any tag and a fallback",
    { ...CONTRACT, tags: { match: "any", spelling: "case" }, uncovered: "free", untagged: "free" },
  ],
])("a remembered verdict is the one that the judge gives: %s", (_, written) => {
  const contract = parseContract(written);
  const scenarioAt = randomScenarios(suiteOf(contract), 1);
  const counts = { rows: 0, judged: 0 };
  for (let index = 0; index < 25; index++) {
    const scenario = scenarioAt(index);
    const agents = scenario.agents.slice(0, 8);
    const keep = (examination) => {
      counts.judged++;
      return essence(examination);
    };
    const judge = new LogJudge({ ...scenario, agents }, logSuite(contract, agents, []).suite, keep);
    const fields = [1, 2, 3]
      .flatMap((offset) => scenarioAt(index + offset).steps.slice(0, 2))
      .map(({ attributes }) => attributes);
    for (const { similarity: _, rejects: __, ...asked } of scenario.steps.slice(0, 2)) {
      for (const step of fields.map((attributes) => ({ ...asked, rejects: [], attributes }))) {
        for (const { id } of agents) expect(judge.verdictOn(step, id)).toBe(essence(judge.examine(step, id)));
        counts.rows += agents.length;
      }
    }
  }
  expect(counts.rows - counts.judged).toBeGreaterThan(200);
});

test("with its allowance spent, it misses no failure, and never says that a rule held where it did not", () => {
  // Which agent this shuts out differs from row to row.
  const rules = [{ id: "within-limit", require: "step.amount <= agent.limit || step.amount > agent.limit + 10" }];
  const [contract, fleet] = [parseContract({ ...CONTRACT, rules }), fleetOf(60)];
  const { agents, ...rest } = withDefaults({
    agents: fleet.map(({ id, capabilities, ...attributes }) => ({ id, capabilities, attributes })).reverse(),
    steps: [{}],
  });
  const verdictOf = ({ judgement }) => judgement.verdicts.of("within-limit");
  const judge = new LogJudge({ ...rest, agents }, logSuite(contract, agents, []).suite, verdictOf, -1e6);
  const pairs = new Set();
  for (const { agent, tags, residency, tenant, amount } of rowsOf(fleet, 2600, { share: 0.2 })) {
    const step = { ...rest.steps[0], required_capabilities: tags, attributes: { residency, tenant, amount } };
    if (agent) pairs.add(`${verdictOf(judge.examine(step, agent))} as ${judge.verdictOn(step, agent)}`);
  }
  expect([...pairs].sort()).toEqual([
    "fails as fails",
    "holds as holds",
    "holds as not-judged",
    "not-judged as not-judged",
  ]);
  expect(judge.undercounted).toContain("within-limit");
});

test.each(soundContractRouters)(
  "the log of a sound router shows no defect: $name",
  async ({ contract: written, route }) => {
    const contract = parseContract(written);
    const scenarioAt = randomScenarios(suiteOf(contract), 1);
    const found = [];
    for (let index = 0; index < 25; index++) {
      const scenario = scenarioAt(index);
      const decisions = await route(asSent(contract)(scenario));
      const judge = new LogJudge(scenario, logSuite(contract, scenario.agents, []).suite, (all) => all.counterexamples);
      for (const [at, { similarity: _, ...step }] of scenario.steps.entries()) {
        const { agent } = decisions[at];
        if (agent !== null) found.push(judge.verdictOn({ ...step, rejects: [] }, agent).map(({ message }) => message));
      }
    }
    expect(found.length).toBeGreaterThan(5);
    expect(found.flat()).toEqual([]);
  },
);
