import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { MAIN, scratch } from "../support/cli.js";
import { pages } from "../support/manual.js";
import { shellIn } from "../support/shell.js";

// A page's `sh` blocks run in order, in one project. A line exits 0 unless it says "# exits N". The lines of a `text`
// block must be in what the block before it printed, and so must those after the "$ " of a `console` block.

const blocksOf = (text) =>
  [...text.matchAll(/^```(sh|console|text)\n(.*?)^```$/gms)].map(([, kind, body]) => ({ kind, body }));

/** These install, build or measure, for minutes. install.test.ts and start.test.ts run the README's. */
const NPM = /^(\w+=\S+ )*npm .*|^test -f package\.json.*/gm;

function project() {
  const folder = scratch();
  for (const name of ["fixtures", "probes", "test/support"]) cpSync(name, join(folder, name), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(resolve("."), join(folder, "node_modules/routecheck"));
  symlinkSync(MAIN, join(folder, "node_modules/.bin/routecheck"));
  return folder;
}

// npx would add half a second to each command, and --open would start the reader's browser.
const PRELUDE = `npx() { PATH="$PATH:${resolve("node_modules/.bin")}" "$@"; }\nexport BROWSER=true\n`;

const withExitCodes = (script) =>
  script
    .replaceAll("\\\n", "")
    .replace(
      /^(.*?) +# exits (\d).*/gm,
      'code=0; $1 || code=$$?; [ $$code = $2 ] || { echo "exit $$code, not $2"; exit 1; }',
    );

const withCommands = Object.keys(pages).filter((page) =>
  blocksOf(pages[page].replace(NPM, "")).some(({ body }) => /routecheck/.test(body)),
);

test.for(withCommands)("every command in %s does what the page says", { timeout: 600_000 }, (page, { skip }) => {
  if (/python/.test(pages[page]) && spawnSync("python3", ["--version"]).error) skip("python3 is not installed");
  let run = shellIn(project());
  let output = "";
  for (const { kind, body } of blocksOf(pages[page])) {
    // Such a block is for a checkout, which has no routecheck.yaml.
    if (body.startsWith("npm ci")) run = shellIn(project());
    let shown = kind === "sh" ? "" : body;
    if (kind !== "text") {
      const [first, ...rest] = body.split("\n");
      if (kind === "console") shown = rest.join("\n");
      const script = kind === "sh" ? body.replace(NPM, "") : first.slice("$ ".length);
      const { status, stdout, stderr } = run(PRELUDE + withExitCodes(script));
      output = stdout + stderr;
      expect(status, `${script}\n${output}`).toBe(0);
    }
    for (const line of shown.split("\n")) expect(output).toContain(line.trim());
  }
});

test("every npm script that the manual names exists", () => {
  const named = Object.values(pages).flatMap((text) => [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name));
  expect(Object.keys(JSON.parse(readFileSync("package.json", "utf8")).scripts)).toEqual(expect.arrayContaining(named));
});

test("the guide to logs shows the sample files as they are", () => {
  for (const file of ["fleet.csv", "contract.yaml"])
    expect(pages["docs/guides/audit-a-log.md"]).toContain(readFileSync(`fixtures/logs/${file}`, "utf8"));
});

test("the README shows the failure that the guide to pools gets", () => {
  const [, sample] = /\n\n```\n(.*?)^```$/ms.exec(pages["README.md"]);
  for (const line of sample.split("\n")) expect(pages["docs/guides/test-a-pool.md"]).toContain(line);
});
