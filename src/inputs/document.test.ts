import { createHash } from "node:crypto";
import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod";
import { scratch } from "../../test/support/cli.js";
import { fileOf, refusal } from "../../test/support/files.js";
import { readDocument } from "./document.js";
import { LIMITS } from "./limits.js";

const schema = z.strictObject({
  name: z.string(),
  share: z.number().max(1).optional(),
  strict: z.boolean().optional(),
  mode: z.enum(["strict", "lenient"]).optional(),
  tags: z.array(z.string()).optional(),
  items: z
    .array(z.union([z.strictObject({ colour: z.string() }), z.strictObject({ a: z.int(), b: z.int() })]))
    .optional(),
  free: z.unknown().optional(),
});
const read = (name, text) => readDocument(fileOf(name, text), schema).value;

test("gives the value, and the hash of the bytes as saved", () => {
  const text = '\uFEFF{"name": "x"}\r\n';
  const path = fileOf("d.json", text);
  const sha256 = createHash("sha256").update(text).digest("hex");
  expect(readDocument(path, schema)).toEqual({ value: { name: "x" }, inputs: [{ path, sha256 }], warnings: [] });
});

test.each([
  ["name: 007\ntags: [1.10, 1e3, true, 0x1F]", { name: "007", tags: ["1.10", "1e3", "true", "0x1F"] }],
  ["name: no\nstrict: Yes\nshare: 7%", { name: "no", strict: true, share: 0.07 }],
  ["name: x\rshare: 0,25\rtags: a, b c; d", { name: "x", share: 0.25, tags: ["a", "b c", "d"] }],
  ["name: x\nshare:\ntags: ['a, b']", { name: "x", tags: ["a, b"] }],
  ["free: &base { name: 010 }\n<<: *base", { name: "010", free: { name: 10 } }],
  ["%YAML 1.1\n---\nname: 2031-03-01\n---\n", { name: "2031-03-01" }],
])("reads %j as it was meant", (text, value) => {
  expect(read("d.yaml", text)).toEqual(value);
});

test("keeps keys as they are spelt", () => {
  const { free } = read("d.yaml", "name: x\nfree: { 007: 1, __proto__: 2, constructor: 3 }");
  expect(Object.keys(free)).toEqual(["007", "__proto__", "constructor"]);
});

test("lets thousands of entries share an anchor", () => {
  expect(read("d.yaml", `name: &n x\ntags:\n${"- *n\n".repeat(3000)}`).tags).toEqual(Array(3000).fill("x"));
});

test.each([
  ["d.yaml", "# note\nnmae: x", 'd.yaml:2: unknown key "nmae". Did you mean "name"?'],
  ["report.html", "<!doctype html>\n<title>a: b</title>", "report.html: this is a web page."],
  ["d.yaml", "name: x\nhashtags: []", 'd.yaml:2: unknown key "hashtags". The nearest known key is "tags"'],
  [
    "d.yaml",
    "name: x\nitems:\n- colour: a\n- color: b",
    'd.yaml:4: items[1]: unknown key "color". Did you mean "colour"?',
  ],
  [
    "d.json",
    { free: [{ a: [1] }], name: "x", share: 80 },
    "d.json:10: share: expected at most 1, found 80. If it is a",
  ],
  ["d.json", { name: "x", tags: ["a", {}] }, "d.json:5: tags[1]: expected text, found a map."],
  ["d.json", '{"name": 1.10}', "d.json:1: name: expected text, found 1.1."],
  ["d.yaml", "name: x\nshare: 1,200", 'd.yaml:2: share: "1,200" is ambiguous'],
  ["d.yaml", "name: x\nmode: leniant", 'd.yaml:2: mode: unknown value "leniant". Did you mean "lenient"?'],
  ["d.yaml", "name: x\nmode: off", 'd.yaml:2: mode: expected "strict" or "lenient", found the text "off".'],
  ["d.yaml", "share: 1", 'd.yaml:1: "name" is missing.'],
  ["d.yaml", "- 1", "d.yaml:1: expected a map, found a list."],
  ["d.yaml", "name: x\nname: y", 'd.yaml:2: the key "name" is given twice.'],
  ["d.json", '{"name": "x",\n"name": "y"}', 'd.json:2: the key "name" is given twice.'],
  ["d.json", '{"name": "x",\n"tags": ["a', "d.json:2: this is not valid JSON: it ends early."],
  ["d.json", '{"name": "x",\n}', 'd.json:2: this is not valid JSON: remove the comma before "}".'],
  ["d.yaml", "name: x\ntags:\n\t- a", "d.yaml:3: this is not valid YAML: Tabs are not allowed"],
  ["d.yaml", "name: !urgent x", 'd.yaml:1: the value of "name" starts with a character that YAML keeps'],
  ["d.yaml", "name: *x", 'd.yaml:1: the alias "*x" has no anchor.'],
  ["d.yaml", "name: x\n---\nname: y", "d.yaml:3: this file holds 2 documents, and one is needed."],
  ["d.yaml", "# only a note\n", "d.yaml: this file is empty."],
  ["d.json", " \n", "d.json: this file is empty."],
  ["d.yaml", Buffer.from("name: café", "latin1"), "d.yaml: this is not UTF-8 text."],
  ["d.yaml", Buffer.from("name: x", "utf16le"), "d.yaml: this is not UTF-8 text."],
  [
    "d.yaml",
    "new: 1\nformat_version: 4",
    "d.yaml:2: this file is in format version 4, and this routecheck reads up to version 3.",
  ],
  ["d.json", { name: "x", "\u001b[2J\u009b\n": 1 }, String.raw`unknown key "\u001b[2J\u009b\n"`],
])("refusal %#: %s", (name, text, message) => {
  expect(refusal(() => read(name, text))).toContain(message);
});

const laughs = Array.from({ length: 20 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);

test.each([
  ["nested JSON", "d.json", `${"[".repeat(50_000)}${"]".repeat(50_000)}`, "nested more than 64 levels"],
  ["JSON nested between siblings", "d.json", `${"[[],".repeat(70)}1${"]".repeat(70)}`, "nested more than 64 levels"],
  ["nested YAML", "d.yaml", `${"- ".repeat(50_000)}a`, "nested more than 64 levels"],
  ["an alias inside its anchor", "d.yaml", "a: &a [*a]", "nested more than 64 levels"],
  ["aliases that multiply", "d.yaml", ["a0: &a0 x", ...laughs].join("\n"), "aliases expand to more than 2,000,000"],
  ["a long YAML list", "d.yaml", `[${"a,".repeat(LIMITS.yamlEntries + 1)}]`, "more than 1,000,000 lines and entries"],
  ["a large YAML file", "d.yaml", "#".repeat(LIMITS.textBytes + 1), "larger than 16 MB"],
])("refuses %s", (_, name, text, message) => {
  expect(refusal(() => read(name, text))).toContain(message);
});

test("refuses a huge file unread, a folder and a missing file", () => {
  const path = fileOf("d.json", "");
  truncateSync(path, LIMITS.jsonBytes + 1);
  expect(refusal(() => readDocument(path, schema))).toContain("larger than 256 MB");
  expect(refusal(() => readDocument(scratch(), schema))).toContain("this is a folder");
  expect(refusal(() => readDocument(`${path}x`, schema))).toBe("d.jsonx: cannot be read: no such file or directory.");
});
