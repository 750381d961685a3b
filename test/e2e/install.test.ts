import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";

const SLOW = 1_200_000;
const root = mkdtempSync(join(tmpdir(), "routecheck-install-"));
const checkout = join(root, "checkout");
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const packed = `routecheck-${version}.tgz`;

/** A user's shell: nothing of the npm that runs these tests, but for its settings. */
function sh(script, cwd, bin = []) {
  const kept = Object.entries(process.env).filter(([key]) => !/^npm_(?!config_(registry|cache)$)/.test(key));
  const PATH = [...bin, ...process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"))];
  const quiet = { npm_config_audit: "false", npm_config_prefer_offline: "true", GITHUB_ACTIONS: "" };
  const env = { ...Object.fromEntries(kept), ...quiet, PATH: PATH.join(delimiter) };
  const { status, stdout, stderr } = spawnSync("sh", ["-e", "-c", script], { cwd, env, encoding: "utf8" });
  expect(status, `${script}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

function folder(...names) {
  const path = join(root, ...names);
  mkdirSync(path, { recursive: true });
  return path;
}

const COMMIT = "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm first";

beforeAll(() => {
  sh(
    `git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "${folder("checkout")}"`,
    ".",
  );
  sh(`${COMMIT} && npm ci && npm pack`, checkout);
}, SLOW);
afterAll(() => rmSync(root, { recursive: true, force: true }), SLOW);

test("the packed declarations type a contract's keys and its own fields", { timeout: SLOW }, () => {
  const project = folder("typed");
  copyFileSync("test/support/typed-program.mts", join(project, "program.mts"));
  sh(`npm init -y && npm install "${join(checkout, packed)}" @types/node@20`, project);
  const tsc = join(checkout, "node_modules/.bin/tsc");
  sh(`"${tsc}" --noEmit --strict --module nodenext --target es2023 --types node program.mts`, project);
});

// npm 12 does not run on Node 20. There, NEWER_NODE names the folder of a Node that it does run on.
const newerNode = process.env.NEWER_NODE;
const canRun = (major) => major < 12 || newerNode || !process.version.startsWith("v20.");

for (const major of [10, 11, 12]) describe.runIf(canRun(major))(`npm ${major}`, () => installTests(major));

function installTests(major) {
  const tools = folder(`npm-${major}`);
  const bin = [join(tools, "node_modules/.bin"), ...(major === 12 && newerNode ? [newerNode] : [])];
  beforeAll(() => {
    sh(`echo {} > package.json && npm install npm@${major}`, tools);
    expect(sh("npm --version", tools, bin)).toMatch(new RegExp(`^${major}\\.`));
  }, SLOW);

  test("follows the README, and then runs the workflow in a fresh clone", { timeout: SLOW }, () => {
    const project = folder(`project-${major}`);
    copyFileSync(join(checkout, packed), join(folder(`project-${major}`, "vendor"), packed));
    const steps = /```sh\n([^`]*npm install --save-dev[^`]*)```/.exec(readFileSync("README.md", "utf8"))[1];
    // A TypeScript adapter needs esbuild, whose install script npm 12 does not run.
    sh(steps.replace("--lang python", "--lang ts"), project, bin);
    expect(JSON.parse(readFileSync(join(project, "reports/latest/result.json"), "utf8")).runs).toBeGreaterThan(0);

    writeFileSync(join(project, ".gitignore"), "node_modules\nreports\n");
    sh(`${COMMIT} && git clone -q . ../ci-${major}`, project);
    const clone = join(root, `ci-${major}`);
    const { check } = parse(readFileSync(join(clone, ".github/workflows/routecheck.yml"), "utf8")).jobs;
    for (const { run } of check.steps) if (run) sh(run.replace(/\$\{\{ matrix.shard }}/g, "1"), clone, bin);
    expect(existsSync(join(clone, "shards/1/result.json"))).toBe(true);
  });

  test("starts npx routecheck in a checkout without building again", { timeout: SLOW }, () => {
    const builtAt = () => statSync(join(checkout, "dist/cli/main.js")).mtimeMs;
    const before = builtAt();
    expect(sh("npx routecheck --version", checkout, bin)).toContain(version);
    expect(builtAt()).toBe(before);
  });

  // npm 12 blocks this by default. It builds routecheck twice, so it is tried on one npm only.
  test.runIf(major === 11)("installs from a git URL", { timeout: SLOW }, () => {
    const project = folder(`from-git-${major}`);
    sh(`npm init -y && npm install --save-dev "git+file://${checkout}"`, project, bin);
    expect(sh("npx --no-install routecheck --version", project, bin)).toContain(version);
    expect(existsSync(join(project, "node_modules/routecheck/dist/index.d.ts"))).toBe(true);
  });
}
