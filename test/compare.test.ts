import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { routecheck, scratch } from "./support/cli.js";

const CSV = "query,gold,required_capabilities\nlist the files,terminal_agent,Shell-Execution\n";

test("a frozen baseline passes the same tasks in any format, and fails a worse router", async () => {
  const cwd = scratch();
  const compare = (...args) => routecheck(["compare", "--baseline", "b.json", ...args], { cwd });
  writeFileSync(join(cwd, "tasks.csv"), CSV);
  const task = { required_capabilities: ["Shell-Execution"], gold: ["terminal_agent"], query: "list the files" };
  writeFileSync(join(cwd, "tasks.jsonl"), JSON.stringify(task));

  expect((await compare("--tasks", "tasks.csv", "--freeze")).code).toBe(0);
  const frozen = readFileSync(join(cwd, "b.json"), "utf8");
  const worse = await compare(
    "--tasks",
    "tasks.jsonl",
    "--target",
    "cambrian",
    "--target",
    "fault:verbatim-gate",
    "--json",
  );
  expect(worse.code).toBe(1);
  expect(worse.json().baseline.moved).toEqual([
    { score: "fault:verbatim-gate/dispatch-era/planner", task: 1, query: "list the files", before: 1, now: 0 },
  ]);
  expect(readFileSync(join(cwd, "b.json"), "utf8")).toBe(frozen);
});

test("--freeze keeps a file that is not a baseline", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "mine.json"), '{"notes":1}');
  const { code, stderr } = await routecheck(["compare", "--freeze", "--baseline", "mine.json"], { cwd });
  expect([code, readFileSync(join(cwd, "mine.json"), "utf8")]).toEqual([2, '{"notes":1}']);
  expect(stderr).toContain("was kept");
});
