// Saves the bytecode that src/cli/main.ts starts from. V8 compiles a function when it is first called, so this runs
// two short commands first. It is plain JavaScript, as bytecode suits only a Node that was started with the same flags.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

const filename = resolve("dist/cli/bundle.js");
const load = createRequire(filename);
const withFlagsKept = (name) => (name === "node:v8" ? { ...load(name), setFlagsFromString() {} } : load(name));
const script = new Script(readFileSync(filename, "utf8"), { filename });
const { run } = script.runInThisContext()(withFlagsKept, pathToFileURL(filename).href, (name) => import(name));

const [sample, folder] = [resolve("fixtures/teaching-market.yaml"), mkdtempSync(join(tmpdir(), "routecheck-build-"))];
process.env.GITHUB_ACTIONS = "";
await run(["lint", sample]);
await run(["replay", sample, "--target", "market", "--out", folder]);
writeFileSync(`${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`, script.createCachedData());
rmSync(folder, { recursive: true });
process.exit(0);
