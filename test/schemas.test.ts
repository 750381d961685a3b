import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { schemaFiles } from "../scripts/schemas.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { rowsOf } from "./support/recordings.js";

const text = (path) => readFileSync(path, "utf8");
const ajv = new Ajv({ validateFormats: false });
const accepts = Object.fromEntries(
  ["scenario", "decision", "case"].map((name) => [name, ajv.compile(JSON.parse(text(`schemas/${name}.schema.json`)))]),
);
const saved = parse(text("fixtures/inputs/case.yaml"));

test("the shipped schemas are current (npm run generate)", () => {
  const shipped = readdirSync("schemas").map((name) => [`schemas/${name}`, text(`schemas/${name}`)]);
  expect(Object.fromEntries(shipped)).toEqual(schemaFiles());
});

test("they accept real scenarios, decisions and cases", () => {
  const rows = [...rowsOf("dispatcher"), ...rowsOf("auction")];
  const market = { $schema: "x", ...parse(text("fixtures/teaching-market.yaml")) };
  const scenarios = [market, ...rows.flatMap(({ scenario }) => [scenario, withDefaults(scenario)])];
  expect(scenarios.filter((scenario) => !accepts.scenario(scenario))).toEqual([]);
  const decisions = [{ agent: null, trace_id: 7 }, ...rows.flatMap((row) => row.decisions)];
  expect(decisions.filter((decision) => !accepts.decision(decision))).toEqual([]);
  expect(accepts.case({ ...saved, ticket: "OPS-7" })).toBe(true);
});

test.each([
  ["scenario", { agent: [] }],
  ["scenario", { agents: [{ capabilities: [] }] }],
  ["scenario", { agents: [{ id: "a", profile: { success_rate: 2 } }] }],
  ["scenario", { agents: [{ id: "a", profile: { capability_stats: { x: { samples: 1 } } } }] }],
  ["scenario", { steps: [{ similarity: { a: "high" } }] }],
  ["scenario", { policy: { max_candidates: 1.5 } }],
  ["decision", {}],
  ["decision", { agent: "a", tier: "close" }],
  ["case", { ...saved, format_version: 4 }],
  ["case", { ...saved, contract: undefined }],
  ["case", { ...saved, waiver: { reason: "r", expires: "2031-02-30" } }],
])("refusal %#: a wrong %s", (name, value) => {
  expect(accepts[name](value)).toBe(false);
});
