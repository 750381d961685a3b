#!/usr/bin/env node
import { createRequire } from "node:module";

// Importing `node:fs` would make Node load every part of it.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync } = require("node:fs") as typeof import("node:fs");
const { Script } = require("node:vm") as typeof import("node:vm");

/**
 * The build bundles program.ts as one function, and saves V8's bytecode for it, which saves a third of a short run.
 * The bytecode is named after the Node that built it. Any other compiles the text as usual.
 */
function loadProgram(): typeof import("./program.js") {
  const filename = require.resolve("./bundle.js");
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  return script.runInThisContext()(require, import.meta.url, (name: string) => import(name));
}

// Nothing else is loaded for --version, which scripts call often.
if (process.argv[2] === "--version") console.log(require("../../package.json").version);
else await loadProgram().run(process.argv.slice(2));
