import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { fillAgent } from "../scenario/defaults.js";
import { loadFleet } from "./fleet.js";
import { loadPlans } from "./plan.js";
import { loadTasks } from "./tasks.js";

const fields = {
  agent: { region: ["eu"], cost_centre: ["007"], reserved: [false], weight: [1], tenants: [[], ["acme"]], gpus: [[1]] },
  step: { residency: [null, "eu"], level: [1] },
};
const own = { region: "apac", cost_centre: "012", reserved: true, weight: 2.5, tenants: ["acme", "b"], gpus: [8] };
const YAML = "region: apac\ncostCentre: 012\nreserved: yes\nweight: '2.5'\ntenants: acme, b\ngpus: 8\n";
const json = (rest) => JSON.stringify({ ...own, ...rest });

test.each([
  ["f.csv", 'id,capabilities,Region,Cost Centre,reserved,weight,tenants,gpus\na,x,apac,012,TRUE,2.5,"acme, b",8'],
  [
    "f.csv",
    "id;capabilities;attributes.region;cost_centre;reserved;weight;tenants;gpus\na;x;apac;012;1;2,5;acme|b;[8]",
  ],
  ["f.yaml", `name: a\ncapabilities: [x]\n${YAML}`],
  ["f.yaml", `agents:\n  - id: a\n${`capabilities: [x]\n${YAML}`.replace(/^/gm, "    ")}`],
  ["f.yaml", `a:\n${`role: r\ncapabilities: [x]\n${YAML}`.replace(/^/gm, "  ")}`],
  ["f.md", `---\nname: a\ncapabilities: [x]\n${YAML}---\n`],
  ["f.json", `[${json({ id: "a", capabilities: ["x"] })}]`],
  ["f.json", JSON.stringify({ agents: [{ id: "a", capabilities: ["x"], attributes: own }] })],
  ["f.json", json({ name: "a", skills: [{ id: "x" }] })],
  ["a.manifest.json", json({ capabilities: ["x"] })],
])("a fleet's own fields are read and typed: %s %#", (name, text) => {
  const { value, warnings } = loadFleet([fileOf(name, text)], fields);
  expect([value.map(({ id, capabilities, attributes }) => [id, capabilities, attributes]), warnings]).toEqual([
    [["a", ["x"], own]],
    [],
  ]);
});

test("a blank cell is an empty list or an absent value, and a field that nobody has is pointed out", () => {
  const { value, warnings } = loadFleet([fileOf("f.csv", "id,capabilities,tenants,weight\na,x,,")], fields);
  expect(value[0].attributes).toEqual({ tenants: [] });
  expect(warnings).toEqual([expect.stringContaining(`no agent has the contract's "region", "cost_centre"`)]);
});

test("a field named like one of ours is both, where its value suits both", () => {
  const clashing = { agent: { warm: ["very"], slots: [1] }, step: {} };
  const [agent] = loadFleet([fileOf("f.csv", "id,capabilities,warm,slots\na,x,very,3")], clashing).value;
  expect(agent).toMatchObject({ warm: false, slots: 3, attributes: { warm: "very", slots: 3 } });
});

test("a value of another type is refused with its line", () => {
  const path = fileOf("f.csv", "id,capabilities,weight\na,x,1\nb,x,heavy");
  expect(refusal(() => loadFleet([path], fields))).toContain("f.csv:3: weight: expected a number");
});

test("plans and tasks have own fields too, and without a contract nothing has", () => {
  const plan = fileOf("p.yaml", "steps:\n  - { query: q, residency: eu, level: '2' }\n  - { query: r }");
  const { value, warnings } = loadPlans([plan], fields);
  expect([value[0].steps.map(({ attributes }) => attributes), warnings]).toEqual([
    [{ residency: "eu", level: 2 }, undefined],
    [],
  ]);
  expect(loadPlans([plan]).value[0].steps[0]).not.toHaveProperty("attributes");
  expect(loadTasks(fileOf("t.csv", "query,gold,level\nq,a,3"), fields).value[0].attributes).toEqual({ level: 3 });
});

test("another tool's keys that only resemble `session`, `slots` or `attributes` are passed over", () => {
  const plan = fileOf(
    "p.yaml",
    "steps:\n  - { query: q, version: 2, session_id: x, session: { a: 1 }, attributes: [b] }",
  );
  expect(loadPlans([plan]).warnings).toEqual([
    expect.stringContaining('"version", "session_id", "session", "attributes"'),
  ]);
  const files = [
    fileOf("f.yaml", "name: a\ncapabilities: [x]\nslots: [city, date]\nattributes: kind"),
    fileOf("f.csv", "id,capabilities,plots\na,x,2"),
  ];
  for (const file of files) expect(loadFleet([file]).value).toEqual([fillAgent({ id: "a", capabilities: ["x"] })]);
});

test("a word for null in a table is a blank", () => {
  const path = fileOf("f.csv", "id,capabilities,region,weight\na,None,None,NaN\nb,x,NA,NULL");
  expect(loadFleet([path], fields).value.map(({ capabilities, attributes }) => [capabilities, attributes])).toEqual([
    [[], undefined],
    [["x"], { region: "NA" }],
  ]);
});
