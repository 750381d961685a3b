#!/usr/bin/env node
import { VERSION } from "../package.js";

// Nothing else is loaded for --version, which scripts call often.
if (process.argv[2] === "--version") console.log(VERSION);
else await (await import("./program.js")).run(process.argv.slice(2));
