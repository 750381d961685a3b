import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/support/files.js";
import { parseDocuments } from "./documents.js";

const parse = (path, text) => parseDocuments({ path, text });

describe("a file inside a Markdown fence", () => {
  test.each([
    ["p.json", '```json\n{"a": 1}\n```\n', 2],
    ["p.json", 'Here is the "plan":\r\n\r\n```\r\n{"a": 1}\r\n```\r\nShall I go on?', 4],
    ["p.yaml", "~~~yaml\na: 1\n~~~", 2],
    ["p.md", "# Plan\n```yaml\na: 1\n", 3],
    ["p.jsonl", '{"a": 1}\n```\n', 1],
  ])("is read, with its own line numbers: %s %j", (path, text, line) => {
    const [source] = parse(path, text);
    expect([source.value, source.lineOf(["a"])]).toEqual([{ a: 1 }, line]);
  });

  test("is refused if there are two, and a fence inside a value is text", () => {
    expect(refusal(() => parse("p.json", "```\n{}\n```\nOr:\n```\n{}\n```"))).toContain(
      "p.json:5: a second Markdown fence",
    );
    expect(parse("p.yaml", "a: |\n  ```\n  x\n  ```\n")[0].value).toEqual({ a: "```\nx\n```\n" });
  });
});

test("a merge key is read as yq writes it", () => {
  expect(parse("f.yaml", "b: &b {x: 1}\na:\n  !!merge <<: *b\n  y: 2")[0].value.a).toEqual({ x: 1, y: 2 });
});

test.each([
  ["a list", (many) => `agents:\n${many((n) => `- id: a${n}\n`)}`],
  ["a map", (many) => `agents:\n${many((n) => `  a${n}: [x]\n`)}`],
  ["one line", (many) => `agents: [${many((n) => `{id: a${n}},`)}]`],
])("too many agents in YAML are refused before the text is parsed: %s", (_, write) => {
  const text = write((entry) => Array.from({ length: 100_001 }, (_, n) => entry(n)).join(""));
  // The parser would stop at this first line, with another message.
  expect(refusal(() => parse("f.yaml", `]\n${text}`))).toBe("f.yaml: 100,001 agents are past the limit of 100,000.");
});

test("each value of a JSON file knows its line", () => {
  const property = fc.property(fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 1 }), (others) => {
    const text = `\n${JSON.stringify({ others, list: [...others, "the last"] }, null, 1)}`;
    const line = text.split("\n").findLastIndex((written) => written.includes("the last")) + 1;
    expect(parse("f.json", text)[0].lineOf(["list", others.length])).toBe(line);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each(['{"a":1,"a":2}', '{"a" :1,"a"\t:2}'])("a repeated key is refused: %s", (text) => {
  expect(refusal(() => parse("f.json", text))).toContain('the key "a" is given twice');
});

test.each(["# plans", "// plans"])("a comment in JSON lines is named as one: %s", (comment) => {
  expect(refusal(() => parse("p.jsonl", `${comment}\n{}\n{}`))).toContain(
    "p.jsonl:1: this is not valid JSON: it has a comment",
  );
});
