// A program: `node host.js MODULE` offers a module's default export over the wire protocol.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { answerLines, type Handler } from "./answering.js";
import { LOADED } from "./wire.js";

async function load(path: string): Promise<Handler> {
  // A hook costs a thread, and a module is started afresh many times, so only one that may need it pays:
  // one that imports routecheck, or another file of its project, which may do so.
  if (/(from|import|import\() ?["'](routecheck["']|\.)/.test(readFileSync(path, "utf8")))
    register("./own-package.js", import.meta.url);
  const url = pathToFileURL(path).href;
  const { default: exported } = /\.[cm]?ts$/.test(path)
    ? await (await import("tsx/esm/api")).tsImport(url, import.meta.url)
    : await import(url);
  // A module compiled to CommonJS has its default export one level down.
  const route = typeof exported === "function" ? exported : exported?.default;
  if (typeof route === "function") return route;
  throw new Error("its default export must be a function, (scenario) => decisions, or (scenario, model) for hand-offs");
}

const path = process.argv.splice(2)[0] ?? "";
const write = process.stdout.write.bind(process.stdout);
// Whatever the module prints is log, even half a line or something that looks like an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);

const route = await load(path).catch((error) => {
  console.error(`Cannot load ${path}: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
});
write(`\n${LOADED}\n`);
await answerLines(process.stdin, write, route);
// The module may have left a timer or a socket open.
process.exit(0);
