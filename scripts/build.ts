import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts") && !/^report.page/.test(file))
  .map((file) => `src/${file}`);

rmSync("dist", { recursive: true, force: true });

const forNode = { outdir: "dist", format: "esm", platform: "node", target: "node20" } as const;

// dist/ mirrors src/, for the workers, the child processes and the bench.
await build({ ...forNode, entryPoints: sources, outbase: "src" });

// Node spends a third of a short run on finding some hundreds of files, so the two ways in are bundled.
await build({
  ...forNode,
  entryPoints: ["dist/cli/main.js", "dist/index.js"],
  outbase: "dist",
  allowOverwrite: true,
  bundle: true,
  packages: "external",
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
});
chmodSync("dist/cli/main.js", 0o755);

// The HTML report inlines the styles and one of the scripts.
const { metafile } = await build({
  entryPoints: [
    { in: "src/report/page/main.tsx", out: "page" },
    { in: "src/report/page/with-faults.ts", out: "page-with-faults" },
    { in: "src/report/page/styles/index.css", out: "page" },
  ],
  outdir: "dist/report",
  bundle: true,
  minify: true,
  target: "es2023",
  metafile: true,
});

// The licence of each library that is bundled in goes with it.
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
for (const folder of new Set(bundled)) {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = readFileSync(`${folder}/${licence}`, "utf8");
  const notice = `/* Includes ${folder.split("node_modules/").at(-1)}.\n${text.replaceAll("\r", "")}*/\n`;
  for (const script of ["page", "page-with-faults"]) appendFileSync(`dist/report/${script}.js`, notice);
}
