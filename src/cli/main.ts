#!/usr/bin/env node
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
// Nothing else is loaded for --version, which scripts call often. The build bundles program.ts as program.cjs.
if (process.argv[2] === "--version") console.log(load("../../package.json").version);
else await (load("./program.cjs") as typeof import("./program.js")).run(process.argv.slice(2));
