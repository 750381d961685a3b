import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Option } from "commander";
import { packageFile } from "../../package.js";
import { launcher } from "../../report/pasteable.js";
import { shellCommand } from "../../report/text.js";
import { UsageError } from "../../scenario/usage-error.js";
import { named } from "../../wording/names.js";
import { LAST_STEPS, PYTHON_TOOLCHAIN, shipped, writeProject } from "./starter.js";

/** A published framework whose adapters are in templates/frameworks/, under its name. */
interface ReadyFramework {
  /** The names that users would guess, in lower case and without punctuation: `@google/adk` is `googleadk`. */
  known: RegExp;
  /** The languages that it has an adapter in, and the packages that each needs. */
  packages: { ts: string; python?: string };
  /** The lines under `handoffs:`. */
  contract: string[];
}

const FRAMEWORKS: Record<string, ReadyFramework> = {
  "openai-agents": {
    known: /^(openai(agents?)?(sdk)?|agentssdk)$/,
    packages: { ts: "@openai/agents zod", python: "openai-agents" },
    contract: [
      "# From the SDK's guides to handoffs and to running agents: https://openai.github.io/openai-agents-js/guides/handoffs",
      "topology: graph",
      "control: transfer",
      "parallel: one",
      "max_turns: true",
      "disabled: true",
    ],
  },
  langgraph: {
    known: /^(langchain|(langchain)?langgraph(swarm)?)$/,
    packages: {
      ts: "@langchain/langgraph @langchain/langgraph-swarm @langchain/core @langchain/openai",
      python: "langgraph langchain langchain-openai",
    },
    contract: [
      "# From the swarm's README, and https://docs.langchain.com/oss/python/langchain/multi-agent/handoffs",
      "topology: graph",
      "control: transfer",
      "parallel: one",
      "max_turns: true",
    ],
  },
  "google-adk": {
    known: /^(google|(google)?(adk|agentdevelopmentkit))$/,
    packages: { ts: "@google/adk" },
    contract: [
      "# From https://google.github.io/adk-docs/agents/multi-agents, and the reference for RunConfig.maxLlmCalls",
      "topology: tree",
      "control: transfer",
      "parallel: one",
      "max_turns: true",
    ],
  },
  mastra: {
    known: /^mastra(ai|core)?$/,
    packages: { ts: "@mastra/core zod" },
    contract: [
      "# From https://mastra.ai/docs/capabilities/subagents. `maxSteps` binds one agent, so no limit binds the run.",
      "topology: tree",
      "control: return",
      "parallel: all",
    ],
  },
};

const NAMES = Object.keys(FRAMEWORKS).join(", ");
const ENDINGS = { ts: /(ts|js|typescript|javascript)$/, python: /(py|python)$/ };
const WRITE_YOUR_OWN = "start an adapter of your own with init --handoffs --lang ts or python.";
const PYTHON_PROJECT_FILES = ["pyproject.toml", "requirements.txt", "environment.yml"];

export const frameworkOption = new Option("--framework <name>", `write a ready adapter for one of ${NAMES}`);

/** `init --framework`. The language is `--lang`, or the name's ending, as in `langgraph-python`, or else the project's. */
export function initFramework(given: string, lang?: string): void {
  const { name, packages, contract, ending } = frameworkNamed(given);
  if (lang && ending && lang !== ending)
    throw new UsageError(`--framework ${named(given)} contradicts --lang ${lang}.`);
  const isPythonProject = packages.python && PYTHON_PROJECT_FILES.some((file) => existsSync(file));
  const language = lang ?? ending ?? (isPythonProject ? "python" : "ts");
  const needed = packages[language as keyof typeof packages];
  if (!needed) {
    const languages = Object.keys(packages).join(" or ");
    throw new UsageError(`${name} has no ready adapter in ${language}. Give --lang ${languages}, or ${WRITE_YOUR_OWN}`);
  }
  const inPython = language === "python";
  const path = inPython ? "routecheck_adapter.py" : "routecheck-adapter.mts";
  const install = `${inPython ? "python3 -m pip" : "npm"} install ${needed}`;
  writeProject({
    file: { path, text: shipped(`templates/frameworks/${name}${extname(path)}`) },
    config: "routecheck-handoffs.yaml",
    router: [inPython ? `exec: python3 ${path}` : `target: ${path}`],
    contract,
    toolchain: inPython ? [...PYTHON_TOOLCHAIN, `- run: ${install}`] : [],
  });
  console.log(`
Next:
  1. Unless the project has them, install the framework's packages${inPython ? "" : ", on Node 22 or later"}:
       ${install}
  2. Run ${shellCommand([...launcher(), "check"])}
     It needs no key, and calls no real model. It tests the framework itself, so it may well fail: the defects that we know of are in
     ${packageFile("docs/findings-frameworks.md")}
${LAST_STEPS}`);
}

export function frameworkNamed(given: string): ReadyFramework & { name: string; ending?: "ts" | "python" } {
  const plain = given.toLowerCase().replace(/[^a-z\d]/g, "");
  for (const [name, framework] of Object.entries(FRAMEWORKS)) {
    if (framework.known.test(plain)) return { name, ...framework };
    for (const ending of ["ts", "python"] as const) {
      if (framework.known.test(plain.replace(ENDINGS[ending], ""))) return { name, ...framework, ending };
    }
  }
  throw new UsageError(`There is no ready adapter for ${named(given)}. Name one of ${NAMES}, or ${WRITE_YOUR_OWN}`);
}
