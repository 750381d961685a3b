import { chmodSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
  .map((file) => `src/${file}`);

// dist/ mirrors src/, so a path relative to the package root is the same from both.
await build({
  entryPoints: sources,
  outdir: "dist",
  outbase: "src",
  format: "esm",
  platform: "node",
  target: "node20",
});
chmodSync("dist/cli/main.js", 0o755);
