import { expect, test } from "vitest";
import { parseContract } from "../features/index.js";
import { withDefaults } from "../scenario/defaults.js";
import { UsageError } from "../scenario/usage-error.js";
import { compileExpression, valueAt } from "./expression.js";

const fields = {
  agent: {
    region: ["eu", "us"],
    weight: [1, 2.5],
    cap: [null, 1],
    tenants: [[], ["acme"]],
    limits: [{ gpu: 1 }],
    warm: ["no", "very"],
    constructor: [null, "x"],
    "cost-centre": ["c1"],
  },
  step: { residency: [null, "eu"], tenant: ["acme"] },
};
const contract = parseContract({ fields });
const attributes = { region: "us", weight: 2, tenants: ["acme", "b"], limits: { gpu: 2 }, warm: "very" };
const {
  agents: [agent],
  steps: [step],
} = withDefaults({
  agents: [{ id: "a", capabilities: ["x"], attributes: { ...attributes, "cost-centre": "c1" } }],
  steps: [{ query: "Hello", attributes: { tenant: "acme" } }],
});
const run = (source, kind = "rule", who = agent) => compileExpression(source, contract, kind).evaluate(who, step, 3);

test.each([
  "step.residency == null || agent.region == step.residency",
  "size(agent.tenants) == 2 && agent.tenants.size() > 1.5 && step.tenant in agent.tenants",
  "agent.load / agent.weight == 1.5 && 1 / 2 == 0.5 && 7 % 4 == 3u && agent.weight in [1, 2.0]",
  "agent.tenants[1] == 'b' && agent.tenants[size(agent.tenants) - 2] == 'acme' && agent.limits['gpu'] == 2",
  "agent.warm == 'very' && agent.routable && agent.profile == null && agent.slots == null",
  "agent.constructor == null && agent['cost-centre'] == 'c1' && !('constructor' in agent.limits)",
  "has(agent.region) && !has(agent.cap) && !has(agent.profile.trust_score) && !has(agent.limits.tpu)",
  "agent.cap > 1 || true",
  "(0 / 0 < 1 || true) && !(0 / 0 < 1 && false) && 1 / 0 > 1",
  "!(agent.cap > 1 && false)",
  "agent.tenants.all(t, size(t) > 0) && agent.tenants.exists_one(t, t == 'b') && agent.limits.exists(k, k == 'gpu')",
  "agent.tenants.filter(t, t != 'b').map(t, t + '!') == ['acme!'] && [1, 2].map(n, n > 1, n * 2) == [4]",
  "[null, 2].exists(n, n > 1) && [[1], [2]].all(agent, agent.all(step, step > 0))",
  "cel.bind(n, agent.weight * 2, n == 4) && {'us': 1, 'eu': 2}[agent.region] == 1 && {1: 'a'}[1] == 'a'",
  "step.query.lowerAscii().substring(1, 3) == 'el' && step.query.indexOf('l') / 4 == 0.5",
  "step.query.matches('(?i)^hel+o$') && matches(agent.id, 'a') && 'a' < 'b'",
  "int(2.7) == 2 && double('1.5') == 1.5 && string(2) == '2' && type(agent.weight) == int && type('') == string",
  "duration('90s') > duration('1m') && timestamp('2020-01-01T00:00:00Z').getFullYear() == 2020",
  `!'${"a".repeat(60)}!'.matches('^(a+)+$')`,
])("%s", (source) => {
  expect(run(source)).toBe(true);
  expect(run(`!(${source})`)).toBe(false);
});

test("an expression tells what it reads, and its constants", () => {
  const { reads, readsLoad, constants } = compileExpression(
    "agent.region in ['eu'] && agent.load > -2 || step.tenant == null",
    contract,
    "rule",
  );
  expect({ reads, readsLoad, constants }).toEqual({
    reads: ["agent.region", "agent.load", "step.tenant"],
    readsLoad: true,
    constants: ["eu", -2],
  });
  expect(reads.map((path) => valueAt(path, agent, step, 3, contract))).toEqual(["us", 3, "acme"]);
  expect(run("-agent.load / 0", "number")).toBe(-Infinity);
});

test.each([
  ["agent.profile == null || agent.profile.trust_score > 0", "`agent.profile.trust_score` is 0"],
  ["agent.tenants[size(agent.id)] == 'c'", '`agent.id` is "a", `agent.tenants[size(agent.id)]` is "b"'],
  ["size(agent.limits) > 1 && agent.limits.gpu > 0", '`agent.limits` is {"gpu":2}, `agent.limits.gpu` is 2'],
  ["step.similarity[agent.id] > 0", '`agent.id` is "a", `step.similarity` is null'],
  ["[0].all(n, agent.tenants[n == 0 ? 0 : 1] == 'b')", '`agent.tenants` is ["acme","b"]'],
])("%s shows the parts that it reads", (source, shown) => {
  const [profiled] = withDefaults({ agents: [{ ...agent, profile: {} }] }).agents;
  expect(compileExpression(source, contract, "rule").valuesRead(profiled, step, 0)).toBe(shown);
});

const TEN = "[0,1,2,3,4,5,6,7,8,9]";

test.each([
  ["agent.region = 'eu'", /not valid CEL.*Write ==/],
  ["agent.routable and true", /Write &&/],
  ["agent.regoin == 'eu'", /no field "regoin". The nearest is "region"/],
  ["agent.profile.trust > 0", /no field "trust"/],
  ["region == 'eu'", /Did you mean `agent.region`/],
  ["agent.region == eu", /write "eu" with its quotes/],
  ["agent.region == 1", /text on one side and a number on the other/],
  ["agent.weight in agent.tenants", /a list of text/],
  ["agent.region && true", /is text, where true or false is needed/],
  ["agent.weight", /must give true or false/],
  ["agent.weight.startsWith('a')", /cannot take a number and text/],
  ["eval('1')", /no function "eval"/],
  ["agent.__proto__ == null", /no field/],
  ["agent.id.constructor == null", /is text, where a map/],
  ["step.gold == null", /no field/],
  ["agent.id.matches('(')", /not an RE2/],
  ["agent.id.matches('a{900}b{900}')", /past the limit/],
  [`${TEN}.all(a, ${TEN}.all(b, ${TEN}.all(c, ${TEN}.all(d, true))))`, /would cost more/],
  [`size([agent.id]${".map(s, s + s)".repeat(20)}) > 0`, /would cost more/],
  [`${"(".repeat(99)}true${")".repeat(99)}`, /past a limit/],
  [`${"!".repeat(3990)}true`, /nested/],
  [`true${" || true".repeat(600)}`, /longer than 4,000/],
])("is refused before it runs: %#", (source, message) => {
  expect(() => compileExpression(source, contract, "rule")).toThrow(message);
});

test.each([
  ["agent.cap > 1", "rule", /agent a and step s1: `agent.cap` is null.*There, `agent.cap` is null/],
  ["agent.cap > 1 || false", "rule", /is null/],
  ["agent.limits.toString == 1", "rule", /no key "toString"/],
  ["agent.tenants[0.5] == 'a'", "rule", /no item 0.5/],
  ["(agent.load - 3) / 0", "number", /gives NaN/],
  ["0 / (agent.load - 3) < 1", "rule", /gives NaN/],
  ["1 / 0 - 1 / 0 < 1 || false", "rule", /gives NaN/],
  ["double('NaN') != 1", "rule", /gives NaN/],
  ["agent.cap", "number", /gives null/],
  ["-agent.weight", "weight", /gives -2/],
])("%s fails as a mistake of the user's", (source, kind, message) => {
  expect(() => run(source, kind)).toThrow(UsageError);
  expect(() => run(source, kind)).toThrow(message);
});

test("long lists in a user's file meet the limit on cost, which no || discards", () => {
  const large = { ...agent, capabilities: Array.from({ length: 2000 }, String) };
  const source = "agent.capabilities.all(a, a in agent.capabilities) || true";
  expect(() => run(source, "rule", large)).toThrow(/more than 1,000,000 operations/);
});
