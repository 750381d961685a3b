import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkFormats } from "../../src/report/formats/index.js";
import { save } from "../../src/report/save.js";
import { routecheck, scratch, start } from "../support/cli.js";
import { sampleRun } from "../support/sample-results.js";

/** A project whose folder `out` holds an earlier check's reports, and a file of the user's. */
async function project(fields = { defects: [] }) {
  const cwd = scratch();
  await save(sampleRun(fields), join(cwd, "out"), checkFormats("check", { format: ["junit"] }), []);
  writeFileSync(join(cwd, "out/report.md"), "my notes");
  return { cwd, left: () => readdirSync(join(cwd, "out")).filter((name) => !name.startsWith(".")) };
}

test.each([
  ["a router that never starts", 2, "check --target missing.mjs --out out"],
  ["a bad flag before --out", 2, "check --runs many --out out"],
  ["another command's bad input", 2, "replay missing.yaml --target reference --out=out"],
  ["a merge with no shards", 2, "report missing --out out"],
])("after %s, no earlier pass is left", async (_, code, command) => {
  const { cwd, left } = await project();
  expect((await routecheck(command.split(" "), { cwd })).code).toBe(code);
  expect(left()).toEqual(["report.md"]);
});

test("nor after a mistake in the file that names the folder", async () => {
  const { cwd, left } = await project();
  writeFileSync(join(cwd, "routecheck.yaml"), "out: out\nruns: many\n");
  expect([(await routecheck(["check"], { cwd })).code, left()]).toEqual([2, ["report.md"]]);
});

test("a result that is being read stays, and another command's failure goes", async () => {
  const passed = await project();
  await routecheck("report . --format pdf --out out".split(" "), passed);
  expect(passed.left()).toEqual(["junit.xml", "report.md", "result.json"]);
  const failed = await project({});
  await routecheck("replay missing.yaml --out out".split(" "), failed);
  expect(failed.left()).toEqual(["cases", "report.md"]);
});

test("a stranger's file with a report's name is exit 2, before the router is started", async () => {
  const { cwd, left } = await project();
  const { code, stderr } = await routecheck(
    ["check", "--exec", "touch out/started", "--format", "md", "--out", "out"],
    { cwd },
  );
  expect([code, stderr, left()]).toEqual([2, expect.stringContaining("out/report.md is in the way"), ["report.md"]]);
});

test("a second run waits for the first, and a run that is killed leaves nothing in its way", async () => {
  const { cwd, left } = await project();
  const first = start("check --target reference --time 1h --out out".split(" "), { cwd });
  onTestFinished(() => first.child.kill("SIGKILL"));
  await vi.waitFor(() => expect(left()).toEqual(["report.md"]), 20_000);
  const draft = `.routecheck-${crypto.randomUUID()}.tmp`;
  writeFileSync(join(cwd, "out", draft), "half a rep");
  const second = start("check --target reference --runs 20 --out ./out/".split(" "), { cwd });
  await vi.waitFor(() => expect(second.output.stderr).toContain("Waiting for another run"), 20_000);
  expect(left()).toEqual(["report.md"]);
  first.child.kill("SIGKILL");
  await second.done;
  expect(readdirSync(join(cwd, "out"))).toEqual([".routecheck-manifest", "report.md", "result.json"]);
});
