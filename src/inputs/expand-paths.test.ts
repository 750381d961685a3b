import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { folderOf, refusal } from "../../test/support/files.js";
import { expandPaths } from "./expand-paths.js";

const NAMES = ["logs/a.10.csv", "logs/a.2.csv", "logs/old/b.csv", "logs/.DS_Store", "x[1].csv", "empty/.keep"];
function expanded(...paths) {
  const folder = folderOf(Object.fromEntries(NAMES.map((name) => [name, ""])));
  return expandPaths(paths.map((path) => join(folder, path))).map((path) => relative(folder, path));
}

test.each([
  [["logs"], ["logs/a.2.csv", "logs/a.10.csv", "logs/old/b.csv"]],
  [["logs/*.csv"], ["logs/a.2.csv", "logs/a.10.csv"]],
  [["**/b.{csv,tsv}"], ["logs/old/b.csv"]],
  [["x[1].csv"], ["x[1].csv"]],
  [
    ["logs/a.10.csv", "logs/*"],
    ["logs/a.10.csv", "logs/a.2.csv"],
  ],
])("%j means %j", (paths, files) => {
  expect(expanded(...paths)).toEqual(files);
});

test("standard input counts once, and a glob or a folder with no file is refused", () => {
  expect(expandPaths(["-", "-"])).toEqual(["-"]);
  expect(refusal(() => expanded("logs", "*.jsonl"))).toBe("*.jsonl: no file matches this.");
  expect(refusal(() => expanded("empty"))).toBe("empty: this folder holds no file.");
});
