import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadCases } from "../src/inputs/cases.js";
import { loadFleet } from "../src/inputs/fleet.js";
import { loadPlans } from "../src/inputs/plan.js";
import { loadPolicy } from "../src/inputs/policy.js";
import { openRecording } from "../src/inputs/recording.js";
import { loadScenario } from "../src/inputs/scenario.js";
import { loadTasks } from "../src/inputs/tasks.js";
import { caseText } from "../src/report/case-file.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { scenarioSchema } from "../src/scenario/schema.js";
import { UsageError } from "../src/scenario/usage-error.js";
import { scratch } from "../test/support/cli.js";

const runs = (numRuns) => ({ seed: 1, numRuns });

/** Each gives the scenarios that it read, so that what is accepted can be checked too. */
const READERS = {
  fleet: (path) => [{ agents: loadFleet([path]).value }],
  plans: (path) => loadPlans([path]).value.map(({ steps }) => ({ steps })),
  policy: (path) => [{ policy: loadPolicy(path).value }],
  scenario: (path) => [loadScenario(path).value.scenario],
  cases: (path) => loadCases([path]).value.map(({ scenario }) => scenario),
  tasks: (path) => [{ steps: loadTasks(path).value }],
  recording: async (path) => {
    const scenarios = [];
    for await (const rows of (await openRecording(path)).batches) {
      scenarios.push(...rows.map(({ scenario, step }) => scenario ?? { steps: [step] }));
    }
    return scenarios;
  },
};

const sample = (path, lines) => ({
  name: basename(path),
  text: readFileSync(`fixtures/${path}`, "utf8").split("\n", lines).join("\n"),
});
const inputs = (...names) => names.map((name) => sample(`inputs/${name}`));
const SAMPLES = {
  fleet: inputs(
    "fleet.csv",
    "fleet.yaml",
    "crew.yaml",
    "cards/weather-0.3.json",
    "cambrian/ledger_agent.py",
    "cambrian/pulse_agent.manifest.json",
    "notes/reviewer.md",
    "notes/tester.yaml",
    "oasf-record.json",
    "kubernetes.yaml",
  ),
  plans: inputs("plans.jsonl", "case.yaml"),
  policy: [...inputs("cambrian-config.json", "cambrian-config-blocks.json"), sample("teaching-market.yaml")],
  scenario: [sample("teaching-market.yaml"), sample("recordings/findings.jsonl", 1)],
  cases: inputs("case.yaml"),
  tasks: inputs("tasks.csv", "tasks.jsonl"),
  recording: [sample("recordings/findings.jsonl", 3)],
};

const SYNTAX = [
  ..."\"'{}[],;:#&*!|>%-?\t\n\r\0\u001b\u2028",
  "<<: ",
  "&a ",
  "*a",
  "---\n",
  "null",
  "1e999",
  "__proto__",
];
const KEYS = "agents steps policy scenario skills capabilities id name execution format_version toString __proto__";
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(fc.constantFrom(...KEYS.split(" ")), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 3 }),
);

/** Cut short, or with a stretch replaced by syntax or by any bytes. */
function mangled({ text }) {
  const bytes = Buffer.from(text);
  const place = fc.noBias(fc.nat(bytes.length));
  const patch = fc.oneof(fc.constantFrom(...SYNTAX), fc.uint8Array({ maxLength: 3 }));
  return fc.oneof(
    place.map((end) => bytes.subarray(0, end)),
    fc
      .tuple(place, fc.nat(12), patch)
      .map(([at, cut, put]) => Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + cut)])),
  );
}

/** Still valid syntax, with any value in place of one of its own. */
function misshapen({ name, text }) {
  if (!/\.(json|yaml|jsonl)$/.test(name)) return mangled({ text });
  const value = parse(text.split(name.endsWith(".jsonl") ? "\n" : "\n---\n")[0]);
  const size = JSON.stringify(value).split(/[,:[]/).length;
  return fc.tuple(fc.noBias(fc.nat(size >> 1)), junk).map(([at, put]) => {
    let seen = 0;
    return JSON.stringify(value, (_, part) => (seen++ === at ? put : part));
  });
}

/** Says whether the reader accepted the file. */
async function readsOrRefuses(read, path) {
  let scenarios = [];
  try {
    scenarios = await read(path);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    expect(error.message.startsWith(path), error.message).toBe(true);
    expect(error.message).not.toMatch(/\p{Cc}|\[object Object\]/u);
    return false;
  }
  expect(scenarios).not.toEqual([]);
  for (const scenario of scenarios) scenarioSchema.parse(scenario);
  return true;
}

test.each(Object.keys(READERS))("the %s reader gives valid data or one line that names the file", async (reader) => {
  const folder = scratch();
  const outcomes = new Set();
  const damaged = SAMPLES[reader].map((file) =>
    fc.tuple(fc.constant(file.name), fc.oneof(mangled(file), misshapen(file))),
  );
  const property = fc.asyncProperty(fc.oneof(...damaged), async ([name, content]) => {
    writeFileSync(join(folder, name), content);
    outcomes.add(await readsOrRefuses(READERS[reader], join(folder, name)));
  });
  await fc.assert(property, runs(reader === "fleet" ? 600 : 200));
  expect(outcomes).toEqual(new Set([true, false]));
});

test("every reader does so on every other reader's files", async () => {
  const folder = scratch();
  for (const [owner, files] of Object.entries(SAMPLES)) {
    for (const { name, text } of files) {
      writeFileSync(join(folder, name), text);
      for (const [reader, read] of Object.entries(READERS)) {
        const accepted = await readsOrRefuses(read, join(folder, name));
        if (reader === owner) expect(accepted, name).toBe(name !== "crew.yaml");
      }
    }
  }
});

const AWKWARD = ["__proto__", "constructor", "<<", "007", "1e3", "no", "~", "2031-03-01", "a, b", "80%", " ", "\ud800"];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary", minLength: 1 }),
  fc.string({
    unit: fc.constantFrom(...SYNTAX, ...AWKWARD, "\\", "\u0085", "\uFEFF", "word ".repeat(20)),
    minLength: 1,
  }),
);
const texts = fc.array(text, { maxLength: 3 });
const keyed = (value) => fc.array(fc.tuple(text, value), { maxLength: 3 }).map(Object.fromEntries);
const amount = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });
const byId = (fields) =>
  fc.uniqueArray(fc.record({ id: text, ...fields }), { selector: ({ id }) => id, minLength: 1, maxLength: 2 });
const scenario = fc.record({
  agents: byId({ capabilities: texts, prices: keyed(amount) }),
  steps: byId({ query: text, required_capabilities: texts, preferred_agent: text, similarity: keyed(amount) }),
  policy: fc.record({ capability_aliases: keyed(text) }),
});

test("a case survives a write and a read, with any text in it", () => {
  const path = join(scratch(), "case.yaml");
  const cases = fc.record({
    format_version: fc.constant(1),
    invariant: fc.constant("hard-gate"),
    contract: fc.constant("full"),
    message: text,
    scenario,
    preceded_by: fc.array(scenario, { minLength: 1, maxLength: 1 }),
    expect: fc.record({ step: text, agent: text }),
    waiver: fc.record({ reason: text, expires: fc.constant("2031-03-01") }),
  });
  const property = fc.property(cases, (saved) => {
    writeFileSync(path, caseText(saved));
    const { contract: _, ...read } = loadScenario(path).value;
    expect(read).toEqual({ saved, scenario: withDefaults(saved.scenario) });
  });
  fc.assert(property, runs(150));
});

test("a fleet survives any spreadsheet's way of saving it", () => {
  const path = join(scratch(), "fleet.csv");
  // A cell whose lines would each be a whole row is ambiguous, and refused.
  const id = fc
    .stringMatching(/^[a-c0-9"][a-c0-9 ,;"\t\n]{0,6}[a-c0-9"]$/)
    .filter((text) => !/([,;\t]).*\1.*\n/.test(text));
  const tags = fc.array(fc.stringMatching(/^[a-z]([a-z _-]{0,5}[a-z])?$/), { maxLength: 3 });
  const agents = fc.uniqueArray(fc.tuple(id, tags, fc.nat(100)), { selector: ([name]) => name, minLength: 1 });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    record_delimiter: fc.constantFrom("\n", "\r\n"),
    bom: fc.boolean(),
    quoted: fc.boolean(),
    quoted_match: fc.constant("\n"),
  });
  const spellings = [(n) => `${n / 100}`, (n) => `${n / 100}`.replace(".", ","), (n) => `${n}%`];
  const above = fc.subarray([["Agents, by team"], ["", "", ""]]);
  const property = fc.property(agents, style, fc.constantFrom(...spellings), above, (fleet, options, spell, titles) => {
    const rows = fleet.map(([name, list, rate]) => [name, list.join(", "), spell(rate)]);
    writeFileSync(path, stringify([...titles, ["ID", "Capabilities", "Success rate"], ...rows], options));
    expect(loadFleet([path]).value.map((agent) => [agent.id, agent.capabilities, agent.profile.success_rate])).toEqual(
      fleet.map(([name, list, rate]) => [name, list, rate / 100]),
    );
  });
  fc.assert(property, runs(150));
});
