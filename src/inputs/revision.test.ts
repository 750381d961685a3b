import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { repositoryOf } from "../../test/support/repository.js";
import { UsageError } from "../scenario/usage-error.js";
import { atRevision } from "./revision.js";

const FILES = { "fleet.csv": "old", "team/agents/a.json": "a", "team/other.txt": "other" };
const everything = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
const textAt = (path, cwd, rev = "HEAD") =>
  atRevision(rev, ({ pathOf }) => readFileSync(pathOf(path), "utf8"), { cwd, only: [path] });

test("the whole tree is copied as it was, the repository is untouched, and the copy is removed", async () => {
  const { cwd, git } = repositoryOf(FILES);
  git("config", "core.splitIndex", "true");
  writeFileSync(join(cwd, "fleet.csv"), "new");
  const before = everything(cwd);
  const read = ({ root, commit }) => [
    root,
    commit,
    Object.keys(FILES).map((name) => `${readFileSync(join(root, name))}`),
  ];
  const [root, commit, texts] = await atRevision("main", read, { cwd });
  expect([existsSync(root), commit, texts]).toEqual([false, git("rev-parse", "HEAD").trim(), Object.values(FILES)]);
  expect(everything(cwd)).toEqual(before);
});

test("only what is asked for is copied, also from a subfolder and when it has since been deleted", async () => {
  const { cwd } = repositoryOf(FILES);
  rmSync(join(cwd, "team/agents"), { recursive: true });
  const list = ({ pathOf }) => readdirSync(pathOf("."), { recursive: true });
  for (const only of [["agents"], ["agents/*.json"]])
    expect(await atRevision("HEAD", list, { cwd: join(cwd, "team"), only })).toEqual(["agents", "agents/a.json"]);
});

test("a link is followed within the revision, and never to today's file", async () => {
  const { cwd, commit } = repositoryOf(FILES);
  symlinkSync("fleet.csv", join(cwd, "near.csv"));
  symlinkSync(join(cwd, "fleet.csv"), join(cwd, "far.csv"));
  commit();
  writeFileSync(join(cwd, "fleet.csv"), "new");
  expect(await textAt("near.csv", cwd)).toBe("old");
  await expect(textAt("far.csv", cwd)).rejects.toThrow(/far.csv.*a link/);
});

test("what is wrong is named", async () => {
  const { cwd } = repositoryOf(FILES);
  writeFileSync(join(cwd, "new.csv"), "");
  for (const rev of ["nope", "--all", "^HEAD", "HEAD:fleet.csv", "a".repeat(40)])
    await expect(textAt("fleet.csv", cwd, rev)).rejects.toThrow(/The revision ".*" does not exist/);
  await expect(textAt("new.csv", cwd)).rejects.toThrow('new.csv: this does not exist at the revision "HEAD".');
  await expect(textAt("../out.csv", cwd)).rejects.toThrow("../out.csv: this is outside the repository");
  const plain = scratch();
  await expect(textAt("fleet.csv", plain)).rejects.toThrow(`${plain} is not in a git repository`);
  const fail = ({ pathOf }) => Promise.reject(new UsageError(`${pathOf("fleet.csv")}:3: bad.`));
  await expect(atRevision("main", fail, { cwd })).rejects.toThrow(/^main:fleet.csv:3: bad.$/);
});

test.each([
  ['process.kill(process.pid, "SIGINT")', { signal: "SIGINT" }],
  ["process.exit(7)", { status: 7 }],
])("nothing is left behind after %s", (ending, end) => {
  const [{ cwd }, TMPDIR] = [repositoryOf(FILES), scratch()];
  const script = `import(${JSON.stringify(resolve("dist/inputs/revision.js"))}).then((m) => m.atRevision("HEAD", () => ${ending}))`;
  expect(spawnSync(process.execPath, ["-e", script], { cwd, env: { ...process.env, TMPDIR } })).toMatchObject(end);
  expect(readdirSync(TMPDIR)).toEqual([]);
});
