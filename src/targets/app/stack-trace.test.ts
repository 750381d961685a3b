import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { thrownIn } from "./stack-trace.js";

const hasPython = spawnSync("python3", ["-c", "ExceptionGroup"]).status === 0;

test.each([
  ["null.x", "TypeError"],
  [
    'class MaxTurnsError extends Error { name = "MaxTurnsError" }; throw new MaxTurnsError("a\\nTypeError: quoted\\nb")',
    "MaxTurnsError",
  ],
  ['throw new Error("outer", { cause: new TypeError("inner") })', "Error"],
  ['console.error(new TypeError("logged")); setTimeout(() => new URL("").x.y, 0)', "TypeError"],
  ['console.error(new TypeError("logged")); Promise.reject(new SyntaxError("fatal"))', "SyntaxError"],
  ['console.error("Starting"); console.error(new RangeError("caught")); process.exit(1)', "RangeError"],
  ['console.error("TypeError: only words"); process.exit(1)', undefined],
])("Node: %s", (script, kind) => {
  expect(thrownIn(spawnSync(process.execPath, ["-e", script], { encoding: "utf8" }).stderr)?.kind).toBe(kind);
});

test.runIf(hasPython).each([
  ["{}['x']", { kind: "KeyError", message: "'x'" }],
  ["import json; json.loads('')", { kind: "JSONDecodeError" }],
  ["try: {}['x']\nexcept KeyError: raise ValueError('no\\nKeyError: such agent')", { kind: "ValueError" }],
  ["try: [][0]\nexcept Exception as e: raise ExceptionGroup('tasks', [e]) from None", { kind: "IndexError" }],
  ["assert False", { kind: "AssertionError", message: "" }],
])("Python: %s", (script, thrown) => {
  expect(thrownIn(spawnSync("python3", ["-c", script], { encoding: "utf8" }).stderr)).toMatchObject(thrown);
});
