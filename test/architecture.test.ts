import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { generatedFiles } from "../scripts/generated-files.js";
import { invariants, KEY_FILES, parseContract } from "../src/features/index.js";
import { REASONS } from "../src/scenario/decision.js";

const LAYERS = [
  "package.js",
  "wording",
  "secrets",
  "scenario",
  "contract",
  "judge",
  "shrink",
  "generate",
  "features",
  "routers",
  "explain",
  "result",
  "inputs",
  "coverage",
  "stand-ins",
  "targets",
  "adapter",
  "engine",
  "live",
  "compare",
  "audit",
  "report",
  "cli",
  "index.js",
];
const RUNS_IN_A_BROWSER = [
  "wording",
  "secrets",
  "scenario",
  "contract",
  "routers",
  "judge",
  "shrink",
  "features",
  "explain",
  "result",
];

const moduleOf = (file) => file.replace(/\.tsx?$/, "");
const layerOf = (path) => relative("src", path).split("/")[0].replace(/\.ts$/, ".js");

const imports = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file) && !file.includes(".test."))
  .map((file) => join("src", file))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/^(?:import|export|\}) [^"\n]*from "([^"]+)"|\bimport\("([^"]+)"\)/gm)].map(
      (match) => {
        const specifier = match[1] ?? match[2];
        const to = specifier.startsWith(".") ? layerOf(join(dirname(file), specifier)) : undefined;
        const target = to && join(dirname(file), specifier).replace(/\.js$/, "");
        return { file, target, specifier, from: layerOf(file), to };
      },
    ),
  );

test("a folder imports only those before it", () => {
  expect([...new Set(imports.map(({ from }) => from))].sort()).toEqual(LAYERS.toSorted());
  const upwards = ({ from, to }) => to !== undefined && !LAYERS.slice(0, LAYERS.indexOf(from) + 1).includes(to);
  expect(imports.filter(upwards)).toEqual([]);
});

test("no file imports itself by way of others, even for types alone", () => {
  const importsOf = new Map(imports.map(({ file }) => [moduleOf(file), []]));
  for (const { file, target } of imports) if (target) importsOf.get(moduleOf(file)).push(target);
  const circles = [];
  const done = new Set();
  const visit = (module, path) => {
    if (path.includes(module)) circles.push(path.slice(path.indexOf(module)).join(" -> "));
    else if (!done.has(module)) {
      for (const target of importsOf.get(module) ?? []) visit(target, [...path, module]);
      done.add(module);
    }
  };
  for (const { file } of imports) visit(moduleOf(file), []);
  expect(circles).toEqual([]);
});

test("routers take nothing from the judge's side but the reader of contracts", () => {
  const crosses = ({ to, file }) =>
    ["judge", "shrink", "generate"].includes(to) ||
    (to === "features" && /\b(suiteOf|invariants)\b/.test(codeOf(file)));
  expect(imports.filter((found) => found.from === "routers" && crosses(found))).toEqual([]);
});

test("invariants share no code with routers, so that one mistake cannot hide in both", () => {
  expect(imports.filter(({ from, to }) => ["judge", "features"].includes(from) && to === "routers")).toEqual([]);
});

test("what the page runs touches no Node API", () => {
  const usesNode = ({ specifier, to }) => specifier.startsWith("node:") || to === "package.js";
  expect(imports.filter((found) => RUNS_IN_A_BROWSER.includes(found.from) && usesNode(found))).toEqual([]);
});

const featureFiles = readdirSync("src/features", { recursive: true }).filter((file) => file.includes("/"));
const CORE = ["judge", "shrink", "generate", "explain", "result", "engine", "live", "report", "cli"];
const coreFiles = [...new Set(imports.filter(({ from }) => CORE.includes(from)).map(({ file }) => file))];
const codeOf = (file) => readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");

test("only the list imports a feature", () => {
  const intoFeature = ({ from, specifier }) => from !== "features" && /features\/[^/]+\//.test(specifier);
  expect(imports.filter(intoFeature)).toEqual([]);
});

test("every feature is on the list", () => {
  const listed = [...readFileSync("src/features/index.ts", "utf8").matchAll(/from "\.\/([\w-]+)\//g)];
  expect(new Set(listed.map(([, folder]) => folder))).toEqual(new Set(featureFiles.map(dirname)));
});

test("the core names no invariant of a feature, and asks no contract whether it has one", () => {
  // `well-formed` is the judge's own, and `cheapest-competent` is also a `reason` that a decision may give.
  const ids = invariants.map(({ id }) => id).filter((id) => id !== "well-formed" && !REASONS.includes(id));
  const flags = Object.entries(parseContract("full,auction")).flatMap(([key, set]) => (set === true ? key : []));
  const naming = new RegExp(`["'\`](${ids.join("|")})["'\`]|contract\\.(${[...flags, "prices"].join("|")})\\b`);
  expect(coreFiles.filter((file) => naming.test(codeOf(file)))).toEqual([]);
});

test("the core reads no key of `timeline`", () => {
  const keys = KEY_FILES.flatMap(({ keys }) => keys).flatMap(({ name }) => /^timeline\.(.+)/.exec(name)?.[1] ?? []);
  const key = `(${keys.join("|")})\\b`;
  // As `timeline.queue`, `{ queue } = contract.timeline` or `{ timeline: { queue } }`. A string may name one.
  const forms = [
    `(?<!["\`])timeline[?!]?\\.${key}`,
    `\\b${key}[^{}]*\\} = [\\w.]*timeline\\b`,
    `timeline: \\{[^}]*\\b${key}`,
  ];
  const reading = new RegExp(forms.join("|"));
  expect(["a = contract.timeline?.queue;", "{ slots, queue } = timeline;"].every((code) => reading.test(code))).toBe(
    true,
  );
  expect(coreFiles.filter((file) => reading.test(codeOf(file)))).toEqual([]);
});

test("every key.ts is on the list of keys", async () => {
  const files = featureFiles.filter((file) => basename(file) === "key.ts");
  const declared = await Promise.all(files.map((file) => import(resolve("src/features", file))));
  const namesIn = (modules) => modules.flatMap(({ keys }) => keys.map(({ name }) => name)).sort();
  expect(namesIn(KEY_FILES)).toEqual(namesIn(declared));
});

test("each invariant has a file and a test of its name", () => {
  const names = [...featureFiles, ...readdirSync("src/judge")].map((file) => basename(file));
  expect(names).toEqual(expect.arrayContaining(invariants.flatMap(({ id }) => [`${id}.ts`, `${id}.test.ts`])));
});

test.each(Object.entries(generatedFiles()))("%s is current: run `npm run generate`", (path, text) => {
  expect(readFileSync(path, "utf8")).toBe(text);
});
