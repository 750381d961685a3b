import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { shellIn } from "../support/shell.js";

test("every command of the tutorial does what the page says", ({ skip }) => {
  if (spawnSync("python3", ["--version"]).error) skip("python3 is not installed");
  const run = shellIn(scratch());
  const blocks = [...readFileSync("docs/tutorial.md", "utf8").matchAll(/^```(sh|text)\n(.*?)^```$/gms)];
  expect(blocks.length).toBeGreaterThan(8);
  let output = "";
  for (const [, kind, text] of blocks) {
    if (kind === "text") for (const line of text.trim().split("\n")) expect(output).toContain(line);
    else {
      const { status, stdout, stderr } = run(text);
      expect(status, `${text}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)/.exec(text)?.[1] ?? 0));
      output = stdout;
    }
  }
});
