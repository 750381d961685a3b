import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { routecheck } from "../support/cli.js";
import { repositoryOf } from "../support/repository.js";

const sample = (name) => readFileSync(`fixtures/coverage/${name}`, "utf8");

test("a change is gated against a revision, and report opens the result", async () => {
  const { cwd } = repositoryOf({ "fleet.csv": sample("fleet.csv"), "plans.jsonl": sample("plans.jsonl") });
  const run = (line) => routecheck(line.split(" "), { cwd });
  const gate = "coverage --fleet fleet.csv --plan plans.jsonl --json --against-rev";
  expect((await run(`${gate} main`)).code).toBe(0);

  writeFileSync(join(cwd, "fleet.csv"), sample("fleet-next.csv"));
  const failed = await run(`${gate} main`);
  expect([failed.code, failed.json().lost]).toEqual([1, ["weekly-report", "news-digest"]]);
  expect(failed.json().inputs.map(({ path }) => path)).toEqual(["fleet.csv", "main:fleet.csv", "plans.jsonl"]);

  expect((await run("report reports/latest --format md")).code).toBe(1);
  expect(readFileSync(join(cwd, "reports/latest/report.md"), "utf8")).toContain("2 of 6 plans are lost.");
  expect(await run(`${gate} nope`)).toMatchObject({ code: 2, stderr: expect.stringContaining('"nope"') });
});
