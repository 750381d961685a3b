import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resultSchema } from "../../src/result/schema.js";
import { routecheck } from "../support/cli.js";

test("the start script audits every published claim, and writes its reports", { timeout: 180_000 }, async () => {
  const script = JSON.parse(readFileSync("package.json", "utf8")).scripts.start;
  const { code, cwd, stdout } = await routecheck(script.split(" ").slice(2));
  expect(stdout).toContain("44 claims: 13 reproduced, 14 qualified, 5 illustrated, 12 not testable here.");
  expect(code).toBe(0);
  const out = join(cwd, "reports/latest");
  expect(readdirSync(out)).toEqual(expect.arrayContaining(["report.md", "report.html", "report.csv", "junit.xml"]));

  const { claims, scope, warnings } = resultSchema.parse(JSON.parse(readFileSync(join(out, "result.json"), "utf8")));
  expect(warnings).toEqual([]);
  expect(scope).toMatch(/1a8e2a5.*33c6b7e/);
  for (const { id, verdict, control, evidence, remark, cites, notes } of claims) {
    expect(cites.length, id).toBeGreaterThan(0);
    // A note moves no verdict, so the limit of one could hide in it.
    if (verdict !== "not testable here") expect(notes, id).toEqual([]);
    if (verdict === "not testable here") expect(remark, id).toBeTruthy();
    else expect(control?.flipped, id).toBe(true);
    // Live probes and exceptions can lapse without moving a verdict.
    if (verdict !== "refuted")
      expect(
        evidence.filter(({ holds }) => !holds),
        id,
      ).toEqual([]);
  }
});
