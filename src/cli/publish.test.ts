import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { HOSTILE, hostileResults, sampleAudit, sampleDefect, sampleRun } from "../../test/support/sample-results.js";
import { withdrawReports } from "../report/folder/output-folder.js";
import { publish } from "./publish.js";

const CASE = "cases/spelling-consistency.step-refused.covered.yaml";
let out = "";

beforeEach(() => {
  out = scratch();
  vi.stubEnv("GITHUB_ACTIONS", "");
  vi.stubEnv("GITHUB_STEP_SUMMARY", "");
});

afterEach(() => vi.unstubAllEnvs());

async function published(result, options = {}, sources = []) {
  const spies = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    await publish(result, { out, ...options }, sources);
    const [stdout, stderr] = spies.map((spy) => spy.mock.calls.join("\n"));
    return { stdout, stderr, code: process.exitCode, defect: result.defects?.[0] };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

const read = (name) => readFileSync(join(out, name), "utf8");
const files = () =>
  readdirSync(out, { recursive: true })
    .filter((name) => name !== "cases")
    .sort();
const clean = (fields) => sampleRun({ defects: [], ...fields });
const reworded = (fields) => sampleRun({ defects: [sampleDefect({ message: "Reworded." })], ...fields });

test("it writes the case and the result, and --json prints that result alone", async () => {
  const { stdout, code, defect } = await published(sampleRun(), { json: true, format: ["md"] });
  expect(code).toBe(1);
  expect(files()).toEqual([".routecheck-manifest", CASE, "report.md", "result.json"]);
  expect(`${stdout}\n`).toBe(read("result.json"));
  expect(defect.replay).toBe(`node dist/cli/main.js replay ${join(out, CASE)} --target cambrian --out reports/replay`);
});

test("a diff's ties get cases too, and its command names both routers", async () => {
  const diff = clean({ kind: "diff", against_flags: ["--against", "reference"], ties: [sampleDefect()] });
  expect((await published(diff)).code).toBe(0);
  expect(diff.ties[0].replay).toBe(
    `node dist/cli/main.js diff ${join(out, CASE)} --target cambrian --against reference --out reports/replay`,
  );
});

test("a check clears away an earlier check's cases and reports", async () => {
  await published(sampleRun(), { format: ["md"] });
  await published(reworded({ kind: "replay" }));
  await published(clean());
  expect(files()).toEqual([".routecheck-manifest", "result.json"]);
});

test.each([
  ["a replay", () => published(clean({ kind: "replay" }))],
  ["a probe", () => published(clean({ kind: "probe" }))],
  ["an audit", () => published(sampleAudit())],
  ["an interrupted check", () => published(clean({ partial: "Interrupted." }))],
  ["a check that read it", () => published(clean({ inputs: [{ path: join(out, CASE), sha256: "" }] }))],
  ["a report of the result beside it", () => published(clean(), {}, [join(out, "result.json")])],
])("%s leaves a case where it is", async (_, later) => {
  await published(sampleRun());
  await later();
  expect(existsSync(join(out, CASE))).toBe(true);
});

test("a user's file, link or edit is kept, run after run", async () => {
  await published(sampleRun());
  appendFileSync(join(out, CASE), "# mine now\n");
  writeFileSync(join(out, "report.md"), "my notes");
  symlinkSync("nowhere", join(out, "report.csv"));
  for (const format of ["md", "csv"]) {
    const { stderr, code } = await published(clean(), { format: [format] });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`report.${format} is in the way`)]);
  }
  const { stderr, defect } = await published(reworded());
  expect(stderr).toMatch(/Kept .*covered\.yaml, .* wrote .*covered-2\.yaml/);
  expect(readFileSync(defect.case_file, "utf8")).toContain("Reworded.");
  await published(clean());
  expect(files()).toEqual([".routecheck-manifest", CASE, "report.csv", "report.md", "result.json"]);
  expect([read("report.md"), read(CASE).endsWith("# mine now\n")]).toEqual(["my notes", true]);
});

test("a report that was given notes is kept, run after run", async () => {
  await published(clean(), { format: ["md"] });
  appendFileSync(join(out, "report.md"), "my notes");
  await published(clean());
  expect((await published(clean(), { format: ["md"] })).code).toBe(2);
  expect(read("report.md")).toContain("my notes");
});

test.each([
  ["check", sampleRun(), ["csv", "junit", "sarif", "code-scanning", "md", "html"]],
  ["audit", sampleAudit(), ["csv", "junit", "md", "html"]],
  ["comparison", hostileResults("x").comparison, ["csv", "md", "html"]],
])("the files of a %s are known by their content, once the manifest is lost", async (_, result, format) => {
  await published(result, { format });
  rmSync(join(out, ".routecheck-manifest"));
  await withdrawReports(out, []);
  await published(clean());
  expect(files()).toEqual([".routecheck-manifest", "result.json"]);
});

test("replaying a case neither changes nor copies it", async () => {
  const { defect } = await published(sampleRun());
  const before = read(CASE);
  const cases = [{ file: defect.case_file, outcome: "fails", defects: [defect.id] }];
  expect((await published(reworded({ kind: "replay", cases }))).defect.case_file).toBe(defect.case_file);
  expect([read(CASE), files().length]).toEqual([before, 3]);
  // Under another contract, the old case might not show the defect.
  const wider = await published(reworded({ kind: "replay", cases, contract: "full" }));
  expect([read(CASE), readFileSync(wider.defect.case_file, "utf8")]).toEqual([before, expect.stringContaining("full")]);
});

test("a manifest cannot reach outside its folder", async () => {
  await published(clean());
  const inner = join(out, "inner");
  mkdirSync(inner);
  writeFileSync(join(inner, ".routecheck-manifest"), read(".routecheck-manifest").replace("result", "../result"));
  await published(clean(), { out: inner });
  expect(existsSync(join(out, "result.json"))).toBe(true);
});

test("a folder that cannot be written is reported, and the defects are still printed", async () => {
  writeFileSync(join(out, "file"), "");
  const blocked = { out: join(out, "file", "below") };
  const { stdout, stderr, code } = await published(sampleRun(), blocked);
  expect([code, stderr]).toEqual([1, `routecheck: Cannot write ${blocked.out}: not a directory.`]);
  expect(stdout).toContain("a: file_read");
  expect((await published(clean(), blocked)).code).toBe(2);
});

test("on GitHub Actions it annotates, apart from --json, and appends a summary that fits", async () => {
  const summary = join(scratch(), "summary.md");
  writeFileSync(summary, "x".repeat(990_000));
  vi.stubEnv("GITHUB_ACTIONS", "true");
  vi.stubEnv("GITHUB_STEP_SUMMARY", summary);
  const defects = Array.from({ length: 30 }, (_, index) =>
    sampleDefect({ situation: `n${index}`, problem: `p${index}`, message: "100%" }),
  );
  const { stdout, stderr } = await published(sampleRun({ defects, warnings: ["noisy"] }), { json: true });
  expect(JSON.parse(stdout).defects).toHaveLength(30);
  const lines = stderr.split("\n");
  expect(lines).toHaveLength(11);
  expect(lines[0]).toBe("::error title=routecheck check::30 problems in 5,000 scenarios.");
  expect(lines[1]).toMatch(
    /^::error file=[^,]+n0\.yaml,title=p0::100%25%0Aproblem: p0.*%0Aid: spelling.*%0Areplay: node/,
  );
  expect(lines[10]).toBe("::warning title=routecheck check::noisy");
  expect(readFileSync(summary).length).toBeLessThan(1_001_000);
  expect(readFileSync(summary, "utf8").slice(990_000)).toMatch(/30 problems[\s\S]*Cut to fit/);
});

test.each(HOSTILE)("%j cannot command a terminal, a CI runner or a shell", async (text) => {
  vi.stubEnv("GITHUB_ACTIONS", "true");
  const commands = async (result, json) => {
    const { stdout, stderr } = await published(result, { json });
    const lines = `${stdout}\n${stderr}`.split("\n");
    expect(lines.filter((line) => /[\p{Cc}\u202e\u2028]|##\[/u.test(line))).toEqual([]);
    return lines.flatMap((line) => /^\s*::\w*[ :]/.exec(line) ?? []);
  };
  for (const [kind, result] of Object.entries(hostileResults(text))) {
    const ours = await commands(hostileResults("harmless")[kind], false);
    for (const json of [false, true]) expect(await commands(result, json)).toEqual(ours);
  }
  const word = text.replace("\0", "");
  const { stdout, defect } = await published(hostileResults(word).run, { out: join(out, word.replaceAll("/", "")) });
  const printed = stdout.split("\n").find((line) => line.startsWith("  node dist/cli/main.js replay"));
  const words = execFileSync("bash", ["-c", `node() { shift; printf '%s\\0' "$@"; }\n${printed}`], {
    encoding: "utf8",
  });
  expect(words.split("\0")).toEqual(["replay", defect.case_file, "--exec", word, "--out", "reports/replay", ""]);
  expect(existsSync(defect.case_file)).toBe(true);
});
