import { Command, Option } from "commander";
import { launcher } from "../../report/pasteable.js";
import { shellCommand } from "../../report/text.js";
import { UsageError } from "../../scenario/usage-error.js";
import { refuseFlags } from "../flags.js";
import { frameworkOption, initFramework } from "../init/framework.js";
import { initHandoffs } from "../init/handoffs.js";
import { LAST_STEPS, PYTHON_TOOLCHAIN, shipped, writeProject } from "../init/starter.js";
import { option } from "../options.js";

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
    toolchain: PYTHON_TOOLCHAIN,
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

interface InitOptions {
  lang?: keyof typeof LANGUAGES;
  timeline?: boolean;
  handoffs?: boolean;
  framework?: string;
  app?: string;
  allowHost?: string[];
  timeout: number;
}

export const command: Command = new Command("init")
  .description("write an adapter, routecheck.yaml and a GitHub workflow into this project")
  .addOption(new Option("--lang <language>", "your router's language").choices(Object.keys(LANGUAGES)))
  .option("--timeline", "for a router that lives: agents join and leave, and steps wait, run and fail")
  .addOption(new Option("--handoffs", "for a framework or an app whose model picks the agent").conflicts("timeline"))
  .addOption(frameworkOption.conflicts("timeline"))
  .addOption(option.app().conflicts(["timeline", "framework"]))
  .addOption(option.allowHost())
  .addOption(option.timeout())
  .action(async ({ lang, timeline, handoffs, framework, app, allowHost, timeout }: InitOptions) => {
    if (app !== undefined) return (await import("../init/app.js")).initApp(app, timeout, allowHost);
    refuseFlags(command, "an init that has no --app", ["allow-host", "timeout"]);
    if (framework !== undefined) return initFramework(framework, lang);
    if (handoffs) return initHandoffs(lang);
    if (!lang) throw new UsageError(`Give your router's language: --lang ${Object.keys(LANGUAGES).join(", ")}.`);
    const { example, adapter, router, toolchain, build } = timeline
      ? forTimelines(LANGUAGES[lang])
      : (LANGUAGES[lang] as Language);
    writeProject({
      file: { path: adapter, text: shipped(`probes/adapters/${example}`) },
      config: timeline ? "routecheck-timeline.yaml" : "routecheck.yaml",
      router: [router],
      toolchain: [...toolchain, ...(build ? [`- run: ${build}`] : [])],
    });
    console.log(`
Next:
  1. Run ${build ? `${build} && ` : ""}${shellCommand([...launcher(), "check"])}
     The adapter starts as ${timeline ? "a small pool" : "a plain router"}, which passes.
  2. Make ${timeline ? "each event's function" : "route"} in ${adapter} call your router, and check again.
${LAST_STEPS}`);
  });

/** The TypeScript example imports routecheck, so it must be an ES module, whatever the project is. */
function forTimelines(language: Language): Language {
  const [adapter, router] = [language.adapter, language.router].map((text) => text.replace(/\.ts$/, ".mts")) as [
    string,
    string,
  ];
  return { ...language, example: language.timelineExample, adapter, router };
}
