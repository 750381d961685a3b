import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { routecheck } from "../support/cli.js";
import { folderOf } from "../support/files.js";

const row = (id, day, agent) => `${id},2026-${day}T10:00:00Z,refund,${agent},Ann wants her money back\n`;
const HEAD = "id,time,tags,agent,query\n";
const committed = (cwd) =>
  readdirSync(join(cwd, "routecheck-cases")).map((file) => readFileSync(join(cwd, "routecheck-cases", file), "utf8"));

test("a log's waiver covers its rows wherever they turn up, and no others", async () => {
  const cwd = folderOf({
    "fleet.csv": "id,capabilities\nbilling,refund\nsearch,search\n",
    "march.csv": HEAD + row("m1", "03-02", "billing") + row("m2", "03-03", "search"),
    "april.csv": HEAD + row("a1", "04-02", "billing") + row("a2", "04-03", "search"),
  });
  const check = (...logs) =>
    routecheck(["check", "--fleet", "fleet.csv", "--json", ...logs.flatMap((log) => ["--recording", log])], { cwd });
  const waive = () => routecheck(["waive", "single-agent-coverage.ineligible-winner", "--reason", "known"], { cwd });

  expect([(await check("march.csv")).code, (await waive()).code, (await check("march.csv")).code]).toEqual([1, 0, 0]);
  expect(committed(cwd).join()).not.toContain("Ann");
  const both = await check("march.csv", "april.csv");
  expect([both.code, both.json().defects]).toMatchObject([1, [{ new_since: {}, occurrences: { ids: ["a2"] } }]]);

  expect([(await check("april.csv")).code, (await waive()).code]).toEqual([1, 0]);
  expect((await check("april.csv", "march.csv")).code).toBe(0);
  const rows = readdirSync(join(cwd, "routecheck-cases")).filter((file) => file.endsWith(".rows"));
  for (const file of rows) rmSync(join(cwd, "routecheck-cases", file));
  expect([rows.length, (await check("march.csv")).code]).toEqual([2, 1]);
});

test("a waiver whose case needs the user's query is written without it, and can be renewed with no check", async () => {
  const cwd = folderOf({
    "plan.json": JSON.stringify({ steps: [{ query: "Ann wants her money back" }] }),
    "router.mjs": `export default ({ agents, steps }) => steps.map(({ query }) => {
      if (query.includes("money")) throw new Error("cannot route " + query);
      return { agent: agents.find((agent) => agent.routable)?.id ?? null };
    });`,
  });
  const check = () =>
    routecheck(["check", "--target", "router.mjs", "--plan", "plan.json", "--runs", "5", "--json"], { cwd });
  const waive = (...more) => routecheck(["waive", "well-formed.error.any", "--reason", "known", ...more], { cwd });
  expect([(await check()).code, (await waive()).code]).toEqual([1, 0]);
  expect(committed(cwd).join()).not.toContain("Ann");
  expect((await check()).json()).toMatchObject({
    defects: [{ waiver: {} }],
    cases: [{ waiver: { status: "active" } }],
  });

  expect((await waive("--expires", "2020-01-01", "--out", "nowhere")).code).toBe(0);
  expect(committed(cwd)).toEqual([expect.stringContaining("record:")]);
  const expired = await check();
  expect([expired.code, expired.json().cases[0].waiver.status]).toEqual([1, "expired"]);
});
