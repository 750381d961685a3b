import { expect, test } from "vitest";
import { assertRouter, judge, router, scenarios, withDefaults } from "../src/index.js";

test.each(["basic", "adr-0100", "full"])("the reference passes under %s", (contract) =>
  assertRouter(router("reference"), { contract, runs: 500 }),
);

test("a router may be asynchronous, and may change what it is given", () =>
  assertRouter(
    async (scenario) => {
      const decisions = router("reference")(scenario);
      scenario.agents.length = 0;
      return decisions;
    },
    { runs: 100 },
  ));

test("a defect is thrown with its id and its minimal scenario", async () => {
  const error = await assertRouter(router("fault:similarity-veto")).catch((thrown) => thrown);
  expect(error.message).toContain("hard-gate.step-refused.covered");
  expect(JSON.parse(error.message.split("\n").at(-1))).toEqual({
    agents: [{ id: "a", capabilities: ["file_read"] }],
    steps: [{ query: "q", required_capabilities: ["file_read"], similarity: {} }],
  });
});

test("a run that judged too little does not pass", async () => {
  await expect(assertRouter(router("reference"), { runs: 50, require: ["pins"] })).rejects.toThrow(
    "pins is required and never judged",
  );
  const pinned = scenarios().map((scenario) => ({
    ...scenario,
    steps: scenario.steps.map((step) => ({ ...step, preferred_agent: "a" })),
  }));
  await expect(assertRouter(router("reference"), { runs: 50, arbitrary: pinned })).rejects.toThrow(
    "nothing but well-formed",
  );
});

test("a mistyped option is refused, and a router's own error is kept as the cause", async () => {
  await expect(assertRouter(router("reference"), { contracts: "full" })).rejects.toThrow('Unknown option "contracts"');
  const own = new RangeError("mine");
  await expect(assertRouter(() => Promise.reject(own))).rejects.toMatchObject({ cause: own });
});

test("one answer can be judged alone", () => {
  const { verdicts, failures } = judge({ agents: [{ id: "a" }], steps: [{ required_capabilities: ["sql"] }] }, [
    { agent: "a" },
  ]);
  expect(verdicts).toMatchObject({
    "well-formed": "holds",
    "single-agent-coverage": "fails",
    "best-merit": "not-judged",
  });
  expect(failures).toMatchObject([{ id: "single-agent-coverage.ineligible-winner.unknown-tag", step: "s1" }]);
});

test("own fields may be written flat", async () => {
  const contract = {
    fields: { agent: { zone: ["n", "s"] }, step: { zone: ["n", "s"] } },
    rules: [{ id: "near", require: "agent.zone == step.zone" }],
  };
  const agents = [
    { id: "a", zone: "n" },
    { id: "b", zone: "s" },
  ];
  const flat = { agents, steps: [{ zone: "s" }] };
  const first = ({ steps }) => steps.map(() => ({ agent: "a" }));
  await expect(assertRouter(first, { contract, ...flat })).rejects.toThrow('`agent.zone` is "n", `step.zone` is "s"');
  expect(judge(flat, [{ agent: "a" }], contract).verdicts.near).toBe("fails");
  expect(router("contract", contract)(withDefaults(flat))).toMatchObject([{ agent: "b" }]);
});

test.each([
  ["true", "never shut an agent out"],
  ["false", "shut out every agent"],
])("a rule that is always %s is no pass", async (require, habit) => {
  const contract = { rules: [{ id: "idle", require }] };
  await expect(assertRouter(router("contract", contract), { contract, runs: 20 })).rejects.toThrow(habit);
});

test("a crash is shrunk though the contract cannot be evaluated there", async () => {
  const contract = { rules: [{ id: "near", require: "step.similarity[agent.id] > 0" }] };
  const crashes = ({ agents, steps }) => (agents.length > 1 ? undefined : steps.map(() => ({ agent: null })));
  const agents = ["a", "b", "c", "d"].map((id) => ({ id }));
  const error = await assertRouter(crashes, { contract, agents, steps: [{}] }).catch((thrown) => thrown);
  const agentsIn = ({ message }) => JSON.parse(message.split("\n").at(-1)).agents;
  expect(agentsIn(error)).toHaveLength(4);
  const generated = await assertRouter(crashes, { contract, steps: [{}] }).catch((thrown) => thrown);
  expect(agentsIn(generated)).toHaveLength(2);
});
