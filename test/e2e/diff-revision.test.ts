import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { routecheck, scratch } from "../support/cli.js";
import { folderOf } from "../support/files.js";
import { repositoryOf } from "../support/repository.js";

const OWN = {
  "app/fleet.csv": "id,capabilities\na,refund\nb,refund\n",
  "app/plan.json": '{"id": "p1", "steps": [{"id": "s1", "tags": ["refund"]}]}',
  "app/routecheck.yaml": "fleet: fleet.csv\nplan: plan.json\n",
};
const MODULE = "export default ({ agents, steps }) => steps.map(() => ({ agent: agents[place].id }));";
const MOVED = { code: 1, moves: [{ plan: "p1", step: "s1", from: "a", to: "b" }] };

async function diffIn(repository, ...args) {
  const cwd = join(repository, "app");
  const { code, stderr, json } = await routecheck(["diff", "--against-rev", "main", "--json", ...args], { cwd });
  return code === 2 ? { code, stderr } : { code, moves: json().moves };
}

test.for(["python3 adapter.py", "python3 ROOT/app/adapter.py", "python3 LINK/app/adapter.py"])(
  "from a subfolder, `%s` runs with its old files and today's environment",
  async (command, { skip }) => {
    skip(Boolean(spawnSync("python3", ["-V"]).error), "python3 is not installed");
    const { cwd } = repositoryOf({
      ...OWN,
      ".gitignore": ".venv/\n__pycache__/\n",
      ".venv/helper.py": "",
      "app/place.txt": "0",
      "app/adapter.py": `import json, os, sys
sys.path.append("../.venv")
import helper
place = int(open(os.path.join(os.path.dirname(__file__), "place.txt")).read())
for line in sys.stdin:
    request = json.loads(line)
    decisions = [{"agent": request["scenario"]["agents"][place]["id"]} for _ in request["scenario"]["steps"]]
    print(json.dumps({"id": request["id"], "decisions": decisions}), flush=True)`,
    });
    writeFileSync(join(cwd, "app/place.txt"), "1");
    const link = join(scratch(), "link");
    symlinkSync(cwd, link);
    expect(await diffIn(cwd, "--exec", command.replace("ROOT", cwd).replace("LINK", link))).toEqual(MOVED);
  },
);

// These are the two forms that `pip install -e` takes.
const FOLDER_ON_PATH = "sys.path.append(lib)";
const IMPORT_HOOK = `class Finder:
    def find_spec(name, path, target):
        return util.spec_from_file_location(name, lib + "/rank/__init__.py") if name == "rank" else None
sys.meta_path.append(Finder)`;

test.for([
  [FOLDER_ON_PATH, "python3 adapter.py"],
  [IMPORT_HOOK, "python3 adapter.py"],
  [IMPORT_HOOK, "PYTHONPATH=. python3 adapter.py"],
])(
  "a Python package that is installed from the work tree is run as it was: %#",
  async ([install, command], { skip }) => {
    skip(Boolean(spawnSync("python3", ["-V"]).error), "python3 is not installed");
    const { cwd, git } = repositoryOf({ ...OWN, "libs/rank/__init__.py": "", "libs/rank/first.py": "place = 0" });
    writeFileSync(
      join(cwd, "app/adapter.py"),
      `import json, sys
from importlib import util
lib = ${JSON.stringify(join(cwd, "libs"))}
${install}
from rank.first import place
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], "decisions": [{"agent": "ab"[place]}]}), flush=True)`,
    );
    git("add", "-A");
    git("commit", "-m", "Add the adapter");
    writeFileSync(join(cwd, "libs/rank/first.py"), "place = 1");
    expect(await diffIn(cwd, "--exec", command)).toEqual(MOVED);
  },
);

test("a Python package that was copied from the work tree by its installer is run as it was", async ({ skip }) => {
  skip(Boolean(spawnSync("python3", ["-V"]).error), "python3 is not installed");
  const { cwd } = repositoryOf({
    ...OWN,
    "libs/rank/src/rank.py": "place = 0",
    "app/adapter.py": `import json, sys, rank
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "decisions": [{"agent": "ab"[rank.place]}]}), flush=True)`,
  });
  const installed = folderOf({
    "rank.py": "place = 1",
    "rank-1.dist-info/direct_url.json": JSON.stringify({ url: `file://${cwd}/libs/rank` }),
  });
  expect(await diffIn(cwd, "--exec", `PYTHONPATH=${installed} python3 adapter.py`)).toEqual(MOVED);
});

test("a path into the work tree may have an escaped space", async () => {
  const cwd = join(scratch(), "my repo");
  const script = (agent) =>
    `require("readline").createInterface(process.stdin).on("line", (line) =>
      console.log(JSON.stringify({ id: JSON.parse(line).id, decisions: [{ agent: "${agent}" }] })));`;
  renameSync(repositoryOf({ ...OWN, "app/router.cjs": script("a") }).cwd, cwd);
  writeFileSync(join(cwd, "app/router.cjs"), script("b"));
  expect(await diffIn(cwd, "--exec", `node ${cwd.replaceAll(" ", "\\ ")}/app/router.cjs`)).toEqual(MOVED);
});

test("a module gets installed packages as they are, and its workspace's packages as they were", async () => {
  const { cwd } = repositoryOf({
    ...OWN,
    ".gitignore": "node_modules/\n",
    "node_modules/installed/index.js": "",
    "packages/rank/index.js": "exports.place = 0;",
    "app/router.mjs": `import "installed"; import { place } from "@team/rank"; ${MODULE}`,
  });
  mkdirSync(join(cwd, "node_modules/@team"));
  symlinkSync("../../packages/rank", join(cwd, "node_modules/@team/rank"));
  writeFileSync(join(cwd, "packages/rank/index.js"), "exports.place = 1;");
  expect(await diffIn(cwd, "--target", "router.mjs")).toEqual(MOVED);
  expect(existsSync(join(cwd, "node_modules/installed/index.js"))).toBe(true);
});

test.each([
  [["--target", "dist/router.mjs"], /dist\/router.mjs.*does not exist at the revision "main"/],
  [["--exec", "python3 new.py"], /new.py.*does not exist at the revision "main"/],
  [["--target", "uses-build.mjs"], /At the revision main: .*never started/s],
  [["--target", "reference"], /code is in the repository/],
])("%j cannot be run at the revision, and that is named", async (flags, cause) => {
  const { cwd } = repositoryOf({
    ...OWN,
    ".gitignore": "dist/\n",
    "app/dist/router.mjs": `const place = 0; ${MODULE}`,
    "app/uses-build.mjs": 'export { default } from "./dist/router.mjs";',
  });
  writeFileSync(join(cwd, "app/new.py"), "");
  expect(await diffIn(cwd, ...flags)).toEqual({ code: 2, stderr: expect.stringMatching(cause) });
});

test("a folder that is no repository, and a revision that does not exist, are named", async () => {
  const files = { ...OWN, "app/router.mjs": `const place = 0; ${MODULE}` };
  const { cwd, git } = repositoryOf(files);
  git("branch", "-m", "trunk");
  expect((await diffIn(cwd, "--target", "router.mjs")).stderr).toMatch(/"main" does not exist/);
  expect((await diffIn(folderOf(files), "--target", "router.mjs")).stderr).toMatch(/not in a git repository/);
});

test("an interrupted run leaves the repository as it was, and no copy", async () => {
  const [temporary, out] = [scratch(), scratch()];
  const asked = join(out, "asked");
  const { cwd, git } = repositoryOf({
    ...OWN,
    "app/router.mjs": `import { writeFileSync } from "node:fs";
      export default () => new Promise(() => writeFileSync(${JSON.stringify(asked)}, ""));`,
  });
  const state = () => [git("status", "--porcelain", "--ignored"), git("worktree", "list"), git("for-each-ref")];
  const [before, index] = [state(), readFileSync(join(cwd, ".git/index"))];
  const args = [
    "diff",
    "--target",
    "router.mjs",
    "--against-rev",
    "main",
    "--timeout",
    "60000",
    "--out",
    join(out, "run"),
  ];
  const env = { ...process.env, TMPDIR: temporary };
  const run = spawn(process.execPath, [resolve("dist/cli/main.js"), ...args], { cwd: join(cwd, "app"), env });
  await vi.waitUntil(() => existsSync(asked), { timeout: 30_000 });
  expect(readdirSync(temporary)).toEqual([expect.stringContaining("revision")]);
  run.kill("SIGINT");
  expect((await once(run, "exit"))[0]).toBe(3);
  expect([readFileSync(join(cwd, ".git/index")), state(), readdirSync(temporary)]).toEqual([index, before, []]);
});
