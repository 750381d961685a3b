import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadFrozen } from "../src/audit/frozen.js";
import { loadLedger } from "../src/audit/ledger.js";
import { loadBaseline } from "../src/compare/baseline.js";
import { SYMPTOMS } from "../src/features/index.js";
import * as library from "../src/index.js";
import { contractFrom } from "../src/inputs/contract.js";
import { readDocument } from "../src/inputs/document.js";
import { loadScenario } from "../src/inputs/scenario.js";
import { SITUATIONS } from "../src/judge/symptoms.js";
import { caseOf } from "../src/report/case-file.js";
import { mergeResults } from "../src/result/merge.js";
import { resultSchema } from "../src/result/schema.js";
import { faults } from "../src/routers/faults/index.js";
import { UsageError } from "../src/scenario/usage-error.js";
import { routecheck, scratch } from "./support/cli.js";

// Nothing in test/stored/ is ever edited or removed: users have files just like these.
const STORED = "test/stored/format-1";

const promised = (row) =>
  readFileSync("docs/compatibility.md", "utf8")
    .split("\n")
    .find((line) => line.startsWith(`| ${row} |`))
    .split("|")[2]
    .match(/(?<=`)[\w-]+(?=`)/g);

test("the library exports what is promised, and no more", () => {
  expect(Object.keys(library).sort()).toEqual(promised("values").sort());
  const types = readFileSync("src/index.ts", "utf8").match(/\b[A-Z]\w+(?=[,\s][^\n]*from)/g);
  expect(types.filter((name) => !(name in library)).sort()).toEqual(promised("types"));
});

test.each(readdirSync("src/cli/commands").filter((file) => !file.includes(".test.")))(
  "%s has the flags that are promised",
  async (file) => {
    const { command } = await import(`../src/cli/commands/${basename(file, ".ts")}.ts`);
    expect(command.options.map(({ long }) => long).sort()).toEqual(promised(`\`${command.name()}\``));
  },
);

test("no name that an id or a command line may hold has gone", () => {
  const now = {
    invariants: library.invariants.map(({ id }) => id),
    symptoms: Object.values(SYMPTOMS).flatMap(Object.keys),
    situations: Object.keys(SITUATIONS),
    faults: faults.map(({ name }) => name),
  };
  const released = JSON.parse(readFileSync(join(STORED, "names.json"), "utf8"));
  for (const kind of Object.keys(now)) expect(now[kind]).toEqual(expect.arrayContaining(released[kind]));
});

function storedCopy() {
  const cwd = scratch();
  cpSync(STORED, cwd, { recursive: true });
  return cwd;
}

const readResult = (path) => readDocument(path, resultSchema);

const COMPARE = "compare --target reference --fleet scenario.yaml --tasks tasks.csv --baseline baseline.json";

describe("a stored file", () => {
  const idsOf = ({ defects }) => defects.map(({ id }) => id);

  test.each([
    ["replay case.yaml", 1, idsOf, ["hard-gate.step-refused.covered"]],
    ["replay case-with-history.yaml --target fault:stale-profiles", 1, idsOf, ["no-leaked-state.verdict-changed.any"]],
    ["replay case-with-expectation.yaml scenario.yaml", 1, idsOf, ["expected-agent.other-winner.lower-merit"]],
    ["check", 0, ({ runs, cases }) => [runs, cases[0].waiver.status], [100, "active"]],
    ["check --recording recording.jsonl", 1, idsOf, ["single-agent-coverage.ineligible-winner.unknown-tag"]],
    ["audit ledger.yaml", 0, ({ changes, warnings }) => [changes, warnings], [[], []]],
    [COMPARE, 0, ({ baseline }) => baseline.status, "same"],
  ])("works with `%s`", async (line, code, part, expected) => {
    const run = await routecheck([...line.split(" "), "--json"], { cwd: storedCopy() });
    expect([run.code, part(run.json())], run.stderr).toEqual([code, expected]);
  });

  test.each(["check", "diff", "probe", "audit", "comparison"])("%s-result.json is read whole", (kind) => {
    const path = join(STORED, `${kind}-result.json`);
    expect(readResult(path).value).toEqual(JSON.parse(readFileSync(path, "utf8")));
  });

  test.each([
    ["case.yaml", loadScenario],
    ["check-result.json", readResult],
    ["ledger.yaml", loadLedger],
    ["ledger.verdicts.json", loadFrozen],
    ["baseline.json", loadBaseline],
  ])("%s from a later version is refused", (file, load) => {
    const path = join(storedCopy(), file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/(format_version"?: )1/, "$14"));
    expect(() => load(path)).toThrow(UsageError);
    expect(() => load(path)).toThrow(new RegExp(`${file}.*upgrade`, "i"));
  });
});

describe("a stored file of version 2", () => {
  const FOLDER = "test/stored/format-2";
  const ID = "in-region.rule-broken.untagged";

  test.each([
    ["replay case.yaml --target reference", 1, { defects: [{ id: ID }] }],
    ["check --plan scenario.yaml --cases waivers", 0, { cases: [{ id: ID, waiver: { status: "active" } }] }],
    ["audit ledger.yaml", 0, { claims: [{ verdict: "illustrated", control: { flipped: true } }] }],
  ])("works with `%s`", async (line, code, expected) => {
    const args = [...line.split(" "), "--json", "--out", scratch()];
    const run = await routecheck(args, { cwd: FOLDER });
    expect([run.code, run.json()], run.stderr).toMatchObject([code, expected]);
  });

  test("is read whole", () => {
    const stored = (file) => parse(readFileSync(join(FOLDER, file), "utf8"));
    expect(readResult(join(FOLDER, "check-result.json")).value).toEqual(stored("check-result.json"));
    expect(contractFrom(join(FOLDER, "contract.yaml")).written).toEqual(stored("contract.yaml"));
    expect(loadScenario(join(FOLDER, "pool-case.yaml")).value.saved).toEqual(stored("pool-case.yaml"));
  });

  test.each(readdirSync(join(FOLDER, "published")))("the waiver %s is read whole", (file) => {
    const path = join(FOLDER, "published", file);
    expect(loadScenario(path).value.saved).toEqual(parse(readFileSync(path, "utf8")));
  });

  test("a failure that was new since its waiver still leads the report", () => {
    const result = readResult(join(FOLDER, "check-result.json")).value;
    const beyond_waiver = { waiver: "w.yaml", message: "The new one.", scenario: { steps: [{}] } };
    const stored = { ...result, defects: [{ ...result.defects[0], beyond_waiver }] };
    const { defects } = mergeResults([{ path: "result.json", result: stored }]);
    expect(defects).toMatchObject([{ message: "The new one.", new_since: { waiver: "w.yaml" } }]);
  });

  test("is written only where version 1 would not do", () => {
    const { saved } = loadScenario(join(STORED, "case.yaml")).value;
    const versionOf = (change, contract = "full") => caseOf({ ...saved, contract, ...change }, contract).format_version;
    const own = { scenario: { steps: [{ attributes: { a: 1 } }] } };
    expect([versionOf({}), versionOf({}, {}), versionOf(own), versionOf({ scenario: { events: [] } }, "pool")]).toEqual(
      [1, 2, 2, 2],
    );
  });
});
