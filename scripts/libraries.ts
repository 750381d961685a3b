// How the bundles hold the libraries that they use, so that a command reads only those that it needs.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";

/** The large libraries that many runs never call, each with the modules of it that we import. */
const ON_DEMAND: Record<string, string[]> = {
  cel: ["@marcbachmann/cel-js", "@marcbachmann/cel-js/evaluator"],
  "fast-check": ["fast-check"],
  re2js: ["re2js"],
  "string-width": ["string-width"],
};

const fileOf = (name: string): string => `dist/libraries/${name}.cjs`;

function exportsOf(name: string): string {
  const [main, ...others] = ON_DEMAND[name] as string[];
  return others.length > 0 ? `{${[...others, main].map((path) => `...require("${path}")`)}}` : `require("${main}")`;
}

/** Gives each of those libraries a file of its own. */
export function buildLibraries(): Promise<Metafile[]> {
  const built = Object.keys(ON_DEMAND).map((name) => {
    const contents = `module.exports = ${exportsOf(name)}`;
    const options = { bundle: true, minify: true, platform: "node", target: "node20", metafile: true } as const;
    return build({ ...options, stdin: { contents, resolveDir: "." }, outfile: fileOf(name) });
  });
  return Promise.all(built).then((results) => results.map(({ metafile }) => metafile));
}

/**
 * Puts a stand-in in place of each, which reads the library's file when one of its exports is first used. The source
 * can so import them in the ordinary way, and call them without awaiting. Those in `except` are left alone.
 */
export function onDemand(except: string[] = []): Plugin {
  return {
    name: "on-demand",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^[@\w]/ }, ({ path, importer }) => {
        // Commander starts processes only for subcommands that are programs, and we have none.
        if (path === "node:child_process" && importer.includes("commander")) return { path, namespace: "unused" };
        const name = Object.keys(ON_DEMAND).find((key) => ON_DEMAND[key]?.includes(path) && !except.includes(key));
        return name ? { path: name, namespace: "on-demand" } : undefined;
      });
      onLoad({ filter: /^/, namespace: "unused" }, () => ({ contents: "" }));
      onLoad({ filter: /^/, namespace: "on-demand" }, ({ path }) => ({ contents: standIn(path), resolveDir: "src" }));
    },
  };
}

function standIn(name: string): string {
  const library = createRequire(import.meta.url)(resolve(fileOf(name)));
  return `
    let library;
    const load = () => (library ??= require(require("../dist/package.js").packageFile("${fileOf(name)}")));
    module.exports = (...args) => load().default(...args);
    for (const key of ${JSON.stringify(Object.keys(library))})
      Object.defineProperty(module.exports, key, { enumerable: true, get: () => load()[key] });`;
}

/** The libraries that a page holds only if its contract needs them. src/report/html.ts decides. */
const OPTIONAL_IN_A_PAGE = ["cel", "re2js"];

const globalOf = (name: string): string => `globalThis.routecheck_${name}`;

/** Gives each a script of its own, which leaves the library in a global for the page's script to find. */
export function buildPageLibraries(): Promise<Metafile[]> {
  const built = OPTIONAL_IN_A_PAGE.map((name) => {
    const stdin = { contents: `${globalOf(name)} = ${exportsOf(name)}`, resolveDir: "." };
    return build({
      stdin,
      outfile: `dist/report/${name}.js`,
      bundle: true,
      minify: true,
      target: "es2023",
      metafile: true,
    });
  });
  return Promise.all(built).then((results) => results.map(({ metafile }) => metafile));
}

export const optionalInAPage: Plugin = {
  name: "optional-in-a-page",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[@\w]/ }, ({ path }) => {
      const name = OPTIONAL_IN_A_PAGE.find((key) => ON_DEMAND[key]?.includes(path));
      return name ? { path: name, namespace: "optional" } : undefined;
    });
    onLoad({ filter: /^/, namespace: "optional" }, ({ path }) => ({
      contents: `module.exports = ${globalOf(path)} ?? {}`,
    }));
  },
};

/** zod exports its messages in fifty languages, which would be a fifth of all that is read on every start. */
export const englishOnly: Plugin = {
  name: "english-only",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export { default as en } from "./en.js";' })),
};
