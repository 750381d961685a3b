import { describe, expect, test } from "vitest";
import { fileOf, folderOf, refusal } from "../../../test/support/files.js";
import { loadFleet } from "../fleet.js";
import { KeyMap } from "../records/key-map.js";

const load = (name, content, map?, fields?) => loadFleet([fileOf(name, content)], fields, { map: new KeyMap(map) });
const tags = ({ value }) => Object.fromEntries(value.map(({ id, capabilities }) => [id, capabilities]));
const BOTH = { a: ["x"], b: ["y"] };

test.each([
  [
    "f.json",
    [
      { id: "a", skills: ["x"] },
      { id: "b", skills: "y" },
    ],
  ],
  [
    "f.json",
    {
      agents: [
        { Name: "a", Tags: ["x"] },
        { agentId: "b", capabilities: { streaming: true }, skills: ["y"] },
      ],
    },
  ],
  ["f.yaml", "version: '3.1'\nagents:\n  a: { name: Desk A, tags: [x] }\n  b: [y]"],
  ["f.yaml", "name: a\nmetadata: { capabilities: [x] }\n---\nname: b\nskills: [{ name: y }]"],
  ["f.csv", "Agent\nAgent Name,Skills\na,x\nb,y"],
  ["f.csv", "```csv\nid,capabilities\na,x\nb,y\n```"],
  ["f.md", "# Ours\n\n| id | capabilities |\n| --- | :-: |\n| a | x |\n| b | y |\n"],
  ["f.csv", "id,capabilities,success_rate\na,x,0.9\nb,y,0.8\nTotal,2,1.7\nAverage:,,0.85"],
  ["f.csv", "id,capabilities,slots\na,x,1\nb,y,2\nGrand total"],
  ["f.csv", "Worker,Knows,Tags\na,x,old\nb,y,new", { id: "worker", capabilities: "knows" }],
  [
    "f.json",
    {
      data: {
        pool: [
          { key: "a", can: { do: ["x"] } },
          { key: "b", can: { do: "y" } },
        ],
      },
    },
    { agents: "data.pool", id: "key", tags: "can.do" },
  ],
])("a fleet is found in %s %j", (name, content, map) => {
  expect(tags(load(name, content, map))).toEqual(BOTH);
});

test("an agent that has tags is no total, whatever its name", () => {
  expect(tags(load("f.csv", "id,capabilities\nsum,math\ntotal,billing"))).toEqual({
    sum: ["math"],
    total: ["billing"],
  });
});

test("agents with no skills are loaded, and a custom resource that is not is named", () => {
  const resource = (kind, apiVersion = "kagent.dev/v1alpha2") => ({
    apiVersion,
    kind,
    metadata: { name: kind },
    spec: {},
  });
  const card = { name: "card", supportedInterfaces: [], capabilities: { streaming: true } };
  const resources = [
    resource("SandboxAgent"),
    resource("DatadogAgent", "datadoghq.com/v2"),
    resource("Job", "batch/v1"),
  ];
  const fleet = loadFleet([
    folderOf({ "k.jsonl": resources.map((one) => JSON.stringify(one)).join("\n"), "c.json": card }),
  ]);
  expect(tags(fleet)).toEqual({ card: [], SandboxAgent: [] });
  expect(fleet.warnings.join()).toContain('no kind of agent: "DatadogAgent".');
});

describe("an agent that is out of service", () => {
  const roster = (keys) => ({ agents: [{ id: "a", type: "desk", capabilities: ["x"], command: "run", ...keys }] });

  test.each([{ enabled: false }, { isActive: "no" }, { disabled: true }, { status: "Retired" }])(
    "is not routable: %j",
    (keys) => {
      const { value, warnings } = load("f.json", roster(keys));
      expect(value).toMatchObject([{ routable: false }]);
      expect(value[0]).not.toHaveProperty("command");
      expect(warnings).toEqual([
        expect.stringContaining('not read: "type", "command".'),
        expect.stringContaining("not routable"),
      ]);
    },
  );

  test("is left to the contract that declares the key, and to --map", () => {
    const fields = { agent: { enabled: [true, false] }, step: {} };
    expect(load("f.json", roster({ enabled: false }), {}, fields).value).toMatchObject([
      { routable: true, attributes: { enabled: false } },
    ]);
    expect(load("f.json", roster({ active: 3 }), { active: "-" }).value).toMatchObject([{ routable: true }]);
  });
});

test("figures may stand on the agent itself, and a rate that nobody has is no gap", () => {
  const { value } = load("f.json", [
    { name: "a", tags: ["x"], successRate: "90%" },
    { name: "b", tags: ["x"] },
  ]);
  expect(value.map(({ profile }) => profile?.success_rate)).toEqual([0.9, undefined]);
});

test("a name that two files have is refused where a log must name one of them", () => {
  const folder = folderOf({ "a.yaml": "name: n\ntags: [x]", "b.yaml": "name: n\ntags: [y]" });
  expect(refusal(() => loadFleet([folder], undefined, { forLog: true }))).toContain(
    'two agents have the id "n". The other is in a.yaml',
  );
});

test.each([
  [
    "f.csv",
    "id,capabilities,success_rate,trust_score\na,x,0.3,0.5\nb,x,,0.9",
    'f.csv:3: success_rate is blank for "b"',
  ],
  [
    "f.yaml",
    "agents:\n- { id: a, profile: { trust_score: 1 } }\n- { id: b, profile: { trust_score: } }",
    "f.yaml:3: agents[1]: trust_score is blank",
  ],
  ["f.json", [{ id: "a", expertise: ["x"] }], "--map capabilities=expertise."],
  ["f.md", "---\nname: a\nrouting: { skills: [x] }\n---", "--map capabilities=routing.skills."],
  ["f.json", [{ id: "a", skills: ["x"], tags: ["y"] }], '"skills" and "tags" differ'],
  ["f.json", { workers: [{ id: "a", tags: ["x"] }] }, "--map agents=workers."],
  ["f.json", [{ id: "a", tags: ["x"], active: 3 }], "--map active=-."],
  ["f.json", [{ id: "a", tags: ["x"], enabeld: false }], 'Did you mean "enabled"?'],
  ["f.json", [{ id: "a", tags: ["x"], routable: true, enabled: false }], '"enabled" says otherwise'],
  ["f.json", [{ id: "a", tags: ["x"], regoin: "eu" }], 'Did you mean "region"?'],
  ["f.json", [{ id: "a", tags: ["x"], region: "eu", Region: "us" }], '"region" and "Region" differ'],
  ["f.json", { agents: [{ id: "a", slots: "many" }] }, "agents[0].slots: expected a number"],
])("refusal %#: %s", (name, content, message) => {
  expect(refusal(() => load(name, content, {}, { agent: { region: ["eu"] }, step: {} }))).toContain(message);
});
