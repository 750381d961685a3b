import { expect, test } from "vitest";
import { assertRouter, judge, router, scenarios } from "../src/index.js";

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
    "pins was required and never judged",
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
