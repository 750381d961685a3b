import { lstatSync, readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { packageFile } from "../../package.js";
import { launcher } from "../../report/pasteable.js";
import { shellCommand } from "../../report/text.js";
import { writeAtomically, writing } from "../../report/write-atomically.js";

interface Language {
  example: string;
  timelineExample: string;
  adapter: string;
  /** The line of routecheck.yaml that names the adapter. */
  router: string;
  /** The lines of the workflow step that installs the language. */
  toolchain: string[];
  /** Run before the first check, since a build with an empty cache can outlast the time allowed for a first answer. */
  build?: string;
}

const LANGUAGES = {
  ts: {
    example: "router.ts",
    timelineExample: "timeline.mts",
    adapter: "routecheck-adapter.ts",
    router: "target: routecheck-adapter.ts",
    toolchain: [],
  },
  python: {
    example: "router.py",
    timelineExample: "timeline.py",
    adapter: "routecheck_adapter.py",
    router: "exec: python3 routecheck_adapter.py",
    toolchain: ["- uses: actions/setup-python@v7", "  with:", '    python-version: "3.x"'],
  },
  go: {
    example: "router.go",
    timelineExample: "timeline.go",
    // A folder of its own, since it is a second main package.
    adapter: "routecheck-adapter/main.go",
    router: "exec: go run routecheck-adapter/main.go",
    toolchain: ["- uses: actions/setup-go@v7", "  with:", "    go-version: stable"],
    build: "go build -o /dev/null routecheck-adapter/main.go",
  },
} satisfies Record<string, Language>;

export const command = new Command("init")
  .description("write an adapter, routecheck.yaml and a GitHub workflow into this project")
  .addOption(
    new Option("--lang <language>", "your router's language").choices(Object.keys(LANGUAGES)).makeOptionMandatory(),
  )
  .option("--timeline", "for a router that lives: agents join and leave, and steps wait, run and fail")
  .action(({ lang, timeline }: { lang: keyof typeof LANGUAGES; timeline?: boolean }) => {
    const { example, adapter, router, toolchain, build } = timeline
      ? forTimelines(LANGUAGES[lang])
      : (LANGUAGES[lang] as Language);
    const config = timeline ? "routecheck-timeline.yaml" : "routecheck.yaml";
    const steps = [...toolchain, ...(build ? [`- run: ${build}`] : [])];
    create(adapter, shipped(`probes/adapters/${example}`));
    const configured = create("routecheck.yaml", filled(config, "ROUTER", [router]));
    create(".github/workflows/routecheck.yml", filled("workflow.yml", "TOOLCHAIN", steps));
    if (!configured) console.log(`\nTo check ${adapter}, routecheck.yaml needs the line\n  ${router}`);
    if (!configured && timeline)
      console.log(`and a contract with a timeline, as in ${packageFile(`templates/${config}`)}`);
    console.log(`
Next:
  1. Run ${build ? `${build} && ` : ""}${shellCommand([...launcher(), "check"])}
     The adapter starts as ${timeline ? "a small pool" : "a plain router"}, which passes.
  2. Make ${timeline ? "each event's function" : "route"} in ${adapter} call your router, and check again.
  3. Add node_modules/, reports/latest/, reports/replay/ and shards/ to .gitignore.
  4. The workflow runs this project's own copy of routecheck. Unless you have, install it from a packed file in the project:
       npm install --save-dev ./vendor/routecheck-*.tgz
     Commit the file, package.json and package-lock.json. The bare name on a registry is not ours.`);
  });

/** The TypeScript example imports routecheck, so it must be an ES module, whatever the project is. */
function forTimelines(language: Language): Language {
  const [adapter, router] = [language.adapter, language.router].map((text) => text.replace(/\.ts$/, ".mts")) as [
    string,
    string,
  ];
  return { ...language, example: language.timelineExample, adapter, router };
}

function shipped(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

/** A template with `lines` in place of each line `# MARK`, at the same depth. */
function filled(template: string, mark: string, lines: string[]): string {
  return shipped(`templates/${template}`).replace(new RegExp(`^( *)# ${mark}\\r?\\n`, "gm"), (_, indent) =>
    lines.map((line) => `${indent}${line}\n`).join(""),
  );
}

/** Writes a file unless one is there, and says which. */
function create(path: string, text: string): boolean {
  const exists = writing(path, () => lstatSync(path, { throwIfNoEntry: false }));
  if (!exists) writeAtomically(path, text);
  console.log(exists ? `Kept  ${path}, which is already there` : `Wrote ${path}`);
  return !exists;
}
