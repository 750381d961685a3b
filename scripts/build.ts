import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { buildLibraries, buildPageLibraries, englishOnly, onDemand, optionalInAPage } from "./libraries.js";

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts") && !/^report.page/.test(file))
  .map((file) => `src/${file}`);

/** What the command starts as a process, a thread or a module hook. No other module may import one of these. */
const programs = new Set([
  "dist/targets/own-package.js",
  ...sources.flatMap((file) => readFileSync(file, "utf8").match(/(?<=packageFile\(")dist\/[\w/-]+\.js/g) ?? []),
]);
programs.delete("dist/cli/main.js");

rmSync("dist", { recursive: true, force: true });

// dist/ mirrors src/ for the bench and the tests. The bundles below replace a few of these files, and are what ships.
const forNode = { outdir: "dist", format: "esm", platform: "node", target: "node20" } as const;
await build({ ...forNode, entryPoints: sources, outbase: "src" });

// Node spends most of a short run on finding and reading files, so each way in is one file.
const libraries = await buildLibraries();
const bundle = {
  ...forNode,
  outbase: "dist",
  allowOverwrite: true,
  bundle: true,
  minify: true,
  lineLimit: 200,
  mainFields: ["module", "main"],
  plugins: [onDemand(), englishOnly],
  // The first three need their own files. Every other library is bundled, and is a dependency only if our types name it.
  external: ["open", "tinypool", "tsx", "fast-check"],
  // Libraries that are written as CommonJS call `require` for Node's own modules.
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  metafile: true,
} satisfies BuildOptions;

// The command is one function, so that src/cli/main.ts can start it from bytecode.
const command = await build({
  ...bundle,
  entryPoints: [{ in: "dist/cli/program.js", out: "cli/bundle" }],
  format: "cjs",
  // Each module is wrapped in a function that runs when it is first imported. V8 skims a function, but parses an arrow in full.
  supported: { arrow: false },
  banner: { js: '(function(require,ownUrl,importModule){"use strict";const module={};' },
  footer: { js: "return module.exports})" },
  define: { "import.meta.url": "ownUrl" },
});
// Code that was loaded from bytecode cannot use `import()` itself.
const text = readFileSync("dist/cli/bundle.js", "utf8");
writeFileSync("dist/cli/bundle.js", text.replace(/\bimport\((?=\s*["'`])/g, "importModule("));
execFileSync(process.execPath, ["scripts/compile-ahead.js"], { stdio: "pipe" });

// The library shares its user's fast-check, since they pass arbitraries to each other.
const library = await build({
  ...bundle,
  entryPoints: ["dist/index.js"],
  plugins: [onDemand(["fast-check"]), englishOnly],
});
const started = await build({ ...bundle, entryPoints: [...programs] });
// An app's own Node loads this one, which may be too old to require an ES module.
const guard = await build({
  ...forNode,
  entryPoints: ["src/targets/app/node-guard.ts"],
  outbase: "src",
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  metafile: true,
});
chmodSync("dist/cli/main.js", 0o755);

// The HTML report inlines the styles and the scripts that it needs.
const pageLibraries = await buildPageLibraries();
const page = await build({
  entryPoints: [
    { in: "src/report/page/main.ts", out: "page" },
    { in: "src/report/page/with-faults.ts", out: "page-with-faults" },
    { in: "src/report/page/with-handoffs.ts", out: "page-with-handoffs" },
    { in: "src/report/page/styles/index.css", out: "page" },
  ],
  outdir: "dist/report",
  bundle: true,
  minify: true,
  target: "es2023",
  plugins: [optionalInAPage, englishOnly],
  metafile: true,
});

// The licence of each library that is bundled in goes with it. A page is passed around alone, so it holds its own.
for (const [script, own] of Object.entries(page.metafile.outputs))
  if (script.endsWith(".js")) appendFileSync(script, `/*\n${licencesOf([own, ...pageLibraries])}*/\n`);
const bundles = [
  ...libraries,
  ...pageLibraries,
  ...[command, library, started, guard, page].map(({ metafile }) => metafile),
];
writeFileSync("dist/LICENSES.txt", licencesOf(bundles));

const shipped = ["dist/cli/main.js", "dist/cli/*.bytecode", ...bundles.flatMap(({ outputs }) => Object.keys(outputs))];
const kept = [...shipped.map((path) => path.replace("dist", "")), "/LICENSES.txt", "*.d.ts", "*/"];
writeFileSync("dist/.npmignore", `*\n${kept.map((path) => `!${path}\n`).join("")}`);

function licencesOf(bundles: { inputs: object }[]): string {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return Array.from(folders, (folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(`${folder}/${licence}`, "utf8").replaceAll("\r", "");
    return `Includes ${folder.split("node_modules/").at(-1)}.\n${text}\n`;
  }).join("");
}
