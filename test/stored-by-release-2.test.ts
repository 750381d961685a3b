// Commit d78ac88 wrote every result, waiver, baseline and verdict in this folder. None is ever edited or removed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readDocument } from "../src/inputs/document.js";
import { loadScenario } from "../src/inputs/scenario.js";
import { checkFormats } from "../src/report/formats/index.js";
import { mergeResults } from "../src/result/merge.js";
import { resultSchema } from "../src/result/schema.js";

const FOLDER = "test/stored/release-2";
const inside = (folder) =>
  readdirSync(join(FOLDER, folder), { recursive: true }).map((name) => join(FOLDER, folder, name));
const resultAt = (path) => readDocument(path, resultSchema).value;

test.each(inside("results"))("%s is read whole, and can be reported", async (path) => {
  const result = resultAt(path);
  expect(result).toEqual(JSON.parse(readFileSync(path, "utf8")));
  for (const { render } of checkFormats(result.kind, { format: ["md"] }))
    expect(await render(result)).toContain("0.1.0");
});

test.each(inside("waivers").filter((path) => path.endsWith(".yaml")))("%s is read whole", (path) => {
  expect(loadScenario(path).value.saved).toMatchObject(parse(readFileSync(path, "utf8")));
});

test("its shards merge", () => {
  const shards = inside("results").filter((path) => path.includes("shard"));
  expect(mergeResults(shards.map((path) => ({ path, result: resultAt(path) }))).runs).toBe(200);
});
