import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { routecheck } from "../support/cli.js";

test("every link between the docs leads somewhere", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/${file}`),
  ];
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)]
      .filter(([, path]) => !existsSync(join(dirname(page), path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(broken).toEqual([]);
});

test("the sample output in the README and in reports.md is what the command prints", async () => {
  const { stdout } = await routecheck(["check", "--target", "cambrian"]);
  for (const page of ["README.md", "docs/reports.md"]) {
    const [, sample] = /^```text\n(.*?)\n```$/ms.exec(readFileSync(page, "utf8"));
    for (const line of sample.split("\n")) expect(stdout, page).toContain(line);
  }
});
