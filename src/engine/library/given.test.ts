import fc from "fast-check";
import { expect, test } from "vitest";
import { fileOf } from "../../../test/support/files.js";
import { assertRouter, fleets, judge, plans, scenarios } from "../../index.js";

const byTags = ({ agents, steps }) =>
  steps.map((step) => ({
    agent:
      agents.find((one) => one.routable && step.required_capabilities.every((tag) => one.capabilities.includes(tag)))
        ?.id ?? null,
  }));
const drawOne = (options) => fc.sample(scenarios(options), { seed: 1, numRuns: 1 })[0];

test.each([
  [{ agents: [{ id: "a", capabilites: ["x"] }] }, 'agents[0]: unknown key "capabilites". Did you mean "capabilities"?'],
  [{ steps: [{ required_capabilites: ["x"] }] }, 'steps[0]: unknown key "required_capabilites"'],
  [{ policy: { max_candidtes: 1 } }, 'Did you mean "max_candidates"?'],
  [{ agents: [] }, '"agents" is empty'],
  [{ steps: [] }, '"steps" is empty'],
  [{ agents: { a: ["x"] } }, "agents: expected a list"],
  [{ agents: [{ id: "a" }, { id: "a" }] }, 'two agents have the id "a"'],
  [{ agents: [{ id: "billing" }], steps: [{ preferred_agent: "biling" }] }, 'Did you mean "billing"?'],
  [{ runs: 0 }, '"runs" must be a whole number'],
  [{ require: "hard-gate" }, '"require" must be a list'],
  [{ agents: [{ id: "a" }], arbitrary: scenarios() }, '"agents" would be ignored'],
  [{ arbitrary: fc.constant({ agents: [{ id: "a", tags: ["x"] }], steps: [{}] }) }, 'unknown key "tags"'],
])("assertRouter refuses %j", async (options, message) => {
  await expect(assertRouter(byTags, options)).rejects.toThrow(message);
});

test("every function refuses a mistyped option", () => {
  for (const make of [scenarios, fleets, (options) => plans([], options)]) {
    expect(() => make({ contrcat: "full" })).toThrow('Did you mean "contract"?');
  }
  expect(() => judge({ agents: [{ id: "a" }], steps: [{ tags: ["x"] }] }, [{ agent: "a" }])).toThrow(
    'unknown key "tags"',
  );
  expect(judge({ agents: [{ id: "a", url: "u" }], steps: [{}] }, [{ agent: "a" }]).failures).toEqual([]);
});

test("scenarios of one's own making get their defaults", async () => {
  const agents = [{ id: "a", capabilities: ["x"], routable: undefined }, { id: "b" }];
  await assertRouter(byTags, {
    runs: 3,
    arbitrary: fc.constant({ agents, steps: [{ required_capabilities: ["x"] }] }),
  });
});

test("a fleet, a plan and a policy may be files", () => {
  const [agents, steps, policy] = [
    fileOf("f.csv", "id,knows\na,x"),
    fileOf("p.json", [{ tags: "x" }]),
    fileOf("p.yaml", "seed: 4"),
  ];
  expect(drawOne({ agents, steps: [steps], policy, map: { capabilities: "knows" } })).toMatchObject({
    agents: [{ id: "a", capabilities: ["x"] }],
    steps: [{ required_capabilities: ["x"] }],
    policy: { seed: 4 },
  });
});

test("own fields are read as in a file, and what was given is not changed", () => {
  const contract = { fields: { agent: { region: ["us"], external: [false] } } };
  const agents = Object.freeze([
    Object.freeze({ id: "a", warm: "yes", attributes: { Region: "US", external: "true" } }),
  ]);
  expect(drawOne({ contract, agents }).agents).toMatchObject([
    { warm: true, attributes: { region: "us", external: true } },
  ]);
});

test("whatever an arbitrary draws, also an empty fleet, may be given to another", () => {
  const drawn = fc.sample(
    fleets().chain((agents) => scenarios({ agents })),
    { seed: 1, numRuns: 200 },
  );
  expect(drawn.some(({ agents }) => agents.length === 0)).toBe(true);
});
