import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { routecheck, scratch } from "../support/cli.js";

const CONTRACT = resolve("probes/dispatcher/contract.yaml");

/** Checks a copy of the dispatcher, with one piece of its source replaced. */
async function checked(runs, sound = "", faulty = "") {
  const cwd = scratch();
  cpSync("probes/dispatcher", cwd, { recursive: true });
  const edit = (name, from, to) => {
    const source = readFileSync(join(cwd, name), "utf8");
    expect(source).toContain(from);
    writeFileSync(join(cwd, name), source.replace(from, to));
  };
  edit("adapter.mts", '"routecheck"', `"${pathToFileURL("dist/index.js")}"`);
  edit("dispatcher.mts", sound, faulty);
  const flags = ["--target", "adapter.mts", "--contract", CONTRACT, "--runs", `${runs}`, "--workers", "1"];
  return routecheck(["check", ...flags], { cwd });
}

test("the dispatcher passes under one contract of at most 40 lines, which skips nothing", async () => {
  const text = readFileSync(CONTRACT, "utf8");
  expect(text.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
  expect(parse(text).skip).toBeUndefined();
  const { code, stdout } = await checked(500);
  expect([code, stdout]).toEqual([0, expect.stringContaining("No defect in 500 scenarios")]);
});

test.each([
  ["within-rate", "length < jobsPerMinute", "length <= jobsPerMinute"],
  ["attempts-capped", "error.retryable && ", ""],
  ["priority-first", "job.failedOn.push(workerId);", "{ job.failedOn.push(workerId); job.spec.priority = 0; }"],
  ["tier-order", "Math.min(...alive.map(", "Math.min(...alive.filter(hasRoom).map("],
])("with a planted bug, it fails %s", async (invariant, sound, faulty) => {
  const { code, stdout } = await checked(150, sound, faulty);
  expect([code, stdout]).toEqual([1, expect.stringMatching(new RegExp(`id +${invariant}\\.`))]);
});
