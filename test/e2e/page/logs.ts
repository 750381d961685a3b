import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { routecheck, scratch } from "../../support/cli.js";
import { shellIn } from "../../support/shell.js";
import { passesAxe } from "./access.js";
import { downloaded, fitsAPhone, press, texts, visit, WAIT } from "./browser.js";

const sample = (name) => resolve("fixtures/logs", name);

export function logTests() {
  test("plots a problem over the whole log, on named axes, and says what the log cannot show", async () => {
    const files = [
      "--recording",
      sample("router.csv"),
      "--fleet",
      sample("fleet.csv"),
      "--contract",
      sample("contract.yaml"),
    ];
    const { cwd } = await routecheck(["check", ...files, "--format", "html"]);
    const page = await visit(readFileSync(join(cwd, "reports/latest/report.html"), "utf8"));
    expect(await page.locator(".over-time rect title").allTextContents()).toEqual([
      "2 from 2026-03-02 10:00",
      "1 from 2026-03-02 10:30",
    ]);
    expect(await page.locator(".over-time text").allTextContents()).toEqual(
      expect.arrayContaining([
        "occurrences",
        "time (UTC), 15 minutes to a bar",
        "2026-03-02 08:00",
        "2026-03-02 13:15",
      ]),
    );
    const [all] = await texts(page, "body");
    for (const fact of ["10:03:30", "10:31:20", "r-105", "second choice", "search-canary"]) expect(all).toContain(fact);
    await page.getByText("Each bar, as a table").first().press("Enter");
    await expect
      .poll(() => texts(page, ".over-time tbody tr"), WAIT)
      .toEqual(["2026-03-02 10:00 2026-03-02 10:15 2", "2026-03-02 10:30 2026-03-02 10:45 1"]);
    await fitsAPhone(page);
    await passesAxe(page);
  });

  test("gives the rows of a whole problem, counts a stray time apart, and offers a command that runs", async () => {
    const cwd = scratch();
    const rule = { id: "in-eu", require: 'agent.region == "eu"' };
    const contract = JSON.stringify({ fields: { agent: { region: ["eu", "us"] } }, rules: [rule] });
    const days = Array.from({ length: 20 }, (_, day) => `ok${day},2026-03-${10 + day}T10:00:00Z,x,a`);
    const breaches = ["r1,2026-03-01T10:00:00Z,,b", "r2,2026-03-02T10:00:00Z,x,b", "r3,1970-01-02T10:00:00Z,x,b"];
    const more = Array.from({ length: 12 }, (_, at) => `=m${at},2026-03-15T10:00:00Z,x,b`);
    writeFileSync(join(cwd, "fleet.csv"), "id,capabilities,region\na,x,eu\nb,x,us\n");
    writeFileSync(join(cwd, "log.csv"), ["id,time,tags,agent", ...breaches, ...days, ...more, ""].join("\n"));
    await routecheck(
      ["check", "--recording", "log.csv", "--fleet", "fleet.csv", "--contract", contract, "--format", "html"],
      { cwd },
    );
    const page = await visit(readFileSync(join(cwd, "reports/latest/report.html"), "utf8"));
    const [all] = await texts(page, "body");
    for (const fact of ["r1, r2, r3", "Not drawn: 1 more"]) expect(all).toContain(fact);
    await press(page, "Show more rows");
    const rows = await texts(page, ".rows tbody tr");
    expect([rows.length, rows.at(-1)]).toEqual([15, expect.stringMatching(/^36 =m11 2026-03-15.* b$/)]);
    expect(await downloaded(page, "Download these rows")).toBe(
      readFileSync(join(cwd, "reports/latest/occurrences.csv"), "utf8"),
    );
    const [command] = await texts(page, ".replay .command code");
    expect(shellIn(cwd)(command)).toMatchObject({ status: 1, stdout: expect.stringContaining("in-eu.rule-broken") });
  });
}
