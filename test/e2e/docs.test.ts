import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { routecheck } from "../support/cli.js";

test("the sample output in the README and in reports.md is what the command prints", async () => {
  const { stdout } = await routecheck(["check", "--target", "cambrian"]);
  for (const page of ["README.md", "docs/reports.md"]) {
    const [, sample] = /^```text\n(.*?)\n```$/ms.exec(readFileSync(page, "utf8"));
    for (const line of sample.split("\n")) expect(stdout, page).toContain(line);
  }
});
