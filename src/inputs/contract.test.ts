import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { compileExpression } from "../contract/expression.js";
import { suiteOf } from "../features/index.js";
import { withDefaults } from "../scenario/defaults.js";
import { contractFrom } from "./contract.js";
import { loadScenario } from "./scenario.js";

const FIELDS = "fields:\n  agent: { region: [eu, us], cap: [null, 1] }\n";
const rule = (id, require = "true") => `  - id: ${id}\n    require: ${require}\n`;

test("a file, JSON text and a map give one contract, however its values are typed", () => {
  const map = {
    extends: "basic,pins",
    prefer: ["agent.warm || agent.provisional ? 1 : 0"],
    timeline: { spread: undefined },
  };
  const text =
    '$schema: x\nextends: [basic, pins]\nprefer: "agent.warm || agent.provisional ? 1 : 0"\nrules:\ntimeline: {}';
  for (const given of [fileOf("c.yaml", text), fileOf("c.json", JSON.stringify(map)), JSON.stringify(map), map]) {
    expect(contractFrom(given).written).toEqual(map);
  }
  expect(contractFrom({ timeline: { spread: 1 }, skip: "pins, hard-gate" })).toMatchObject({
    timeline: { spread: "1" },
    skip: ["pins", "hard-gate"],
  });
});

test.each([
  ["extends: basic\nrule: []", 'c.yaml:2: unknown key "rule". Did you mean "rules"?'],
  ["\nextends: basic,pns", 'c.yaml:2: extends: Unknown contract "pns"'],
  ["tags:\n  match: some", 'c.yaml:2: tags.match: expected "all" or "any"'],
  ["extends: aliases\ntags:\n  match: any", "c.yaml:3: tags.match: `match: any` does not combine with `aliases`"],
  ["fields:\n  agent:\n    region: []", "c.yaml:3: fields.agent.region: this must not be empty"],
  ["fields:\n  step:\n    __proto__: [1]", "c.yaml:3: fields.step.__proto__: a field cannot have this name"],
  ["rules:\n  - id: a", 'c.yaml:2: rules[0]: "require" is missing'],
  [
    `${FIELDS}rules:\n${rule("a")}${rule("b", "agent.regoin == 'eu'")}`,
    "c.yaml:7: rules[1].require: `agent` has no field",
  ],
  [`rules:\n${rule("a")}${rule("Hard-Gate")}`, 'c.yaml:4: rules[1].id: "Hard-Gate" is the id of a built-in'],
  [`rules:\n${rule("a", "!agent.warm")}`, 'Quote the value: require: "!agent.warm"'],
  [`rules:\n${rule("a", "agent.warm ? true : false")}`, 'Quote the value: require: "agent.warm ? true : false"'],
  ["skip:\n  - pins\n  - no-fuzy-match", 'c.yaml:3: skip[1]: "no-fuzy-match" is no invariant or rule'],
  [`rules:\n${rule("a", "! agent.warm")}`, "c.yaml:3: YAML takes a ! before a value for a tag"],
  ["skip: [well-formed]", "cannot be skipped"],
  ["timeline:\n  slots: true\n  on_leave: requeue", "c.yaml:3: timeline.on_leave: `on_leave: requeue` needs a queue"],
  ["format_version: 4", "Upgrade routecheck"],
])("%j is refused with its line", (text, message) => {
  expect(refusal(() => contractFrom(fileOf("c.yaml", text)))).toContain(message);
});

test("a case's own contract is checked, and a failure while running names its line", () => {
  const head = "format_version: 2\ninvariant: a\nscenario: { agents: [{ id: a }], steps: [{}] }\ncontract:\n";
  const caseWith = (require) => fileOf("c.yaml", head + `${FIELDS}rules:\n${rule("a", require)}`.replace(/^/gm, "  "));
  expect(refusal(() => loadScenario(caseWith("agent.cap")))).toContain("c.yaml:9: contract.rules[0].require: ");
  const { contract } = loadScenario(caseWith("agent.cap > 0")).value;
  const { agents, steps } = withDefaults({ agents: [{ id: "x" }], steps: [{}] });
  expect(() => compileExpression("agent.cap > 0", contract, "rule").evaluate(agents[0], steps[0], 0)).toThrow(
    /c.yaml:9: the rule a cannot be evaluated for agent x and step s1/,
  );
});

test.each([
  ["repeatable", { extends: "repeatable" }],
  ["falls-back", { fallback: "agent.warm" }],
])("a rule may be called %s, unless the contract also asks for that invariant", (id, asking) => {
  const rules = [{ id, require: "agent.warm" }];
  const { catalogue, variants } = suiteOf(contractFrom({ rules }));
  expect(catalogue.filter((invariant) => invariant.id === id).map(({ needs }) => needs)).toEqual([undefined]);
  expect(variants.map(({ invariant }) => invariant)).not.toContain(id);
  expect(() => contractFrom({ ...asking, rules })).toThrow("is the id of a built-in invariant");
});
