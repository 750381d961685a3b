import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOSTILE } from "../../test/support/sample-results.js";
import { jsonText, percent, printable, shellCommand, shown } from "./text.js";

const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: "binary-ascii" }),
  fc.constantFrom(...HOSTILE),
);

test.each([
  ["größe 日本語 🙂", "größe 日本語 🙂"],
  ["a\nb\x1b[0m\x9b", "a\\nb\\u001b[0m\\u009b"],
  ["\u202eabc\ud800", "\\u202eabc\\ud800"],
  ["  ::error::x", "  \\u003a:error::x"],
  ["std::vector", "std::vector"],
  ["x ##[group]", "x ##\\u005bgroup]"],
])("printable %j", (text, expected) => expect(printable(text)).toBe(expected));

test.each([
  ["file_read", "file_read"],
  ["größe", "größe"],
  ["", '""'],
  ["file read ", '"file read "'],
  ["a,b", '"a,b"'],
  ["a\u00a0b", '"a\\u00a0b"'],
  ["a\u200bb", '"a\\u200bb"'],
  ["cafe\u0301", '"cafe\\u0301"'],
])("shown %j", (name, expected) => expect(shown(name)).toBe(expected));

test("a quoted name and printed JSON read back as they were", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(shown(text) === text ? text : JSON.parse(shown(text))).toBe(text);
      expect(JSON.parse(jsonText({ [text]: [text] }))).toEqual({ [text]: [text] });
      expect(printable(printable(text))).toBe(printable(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("an ordinary command is left readable", () => {
  expect(shellCommand(["routecheck", "--exec", "python3 router.py"])).toBe("routecheck --exec 'python3 router.py'");
});

// No argument can hold a NUL, and only shells with $'...' can end one in a newline.
test.each([
  ["sh", (word) => word.replace(/\0|\n+$/g, "")],
  ["bash", (word) => word.replaceAll("\0", "")],
])("%s splits a printed command back into its words", (shell, possible) => {
  const words = [...HOSTILE, "", "-\n-", "\n\n", "=x", ...fc.sample(anyText, { seed: 1, numRuns: 100 })].map(possible);
  const command = shellCommand(["printf", "%s\\0", ...words]);
  expect(printable(command)).toBe(command);
  expect(execFileSync(shell, ["-c", command], { encoding: "utf8" }).split("\0")).toEqual([...words, ""]);
});

test("a percentage is never rounded to none or all", () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map(percent)).toEqual(["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]);
});
