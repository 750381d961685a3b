import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { frameworkNamed } from "../src/cli/init/framework.js";
import { routecheck, scratch } from "./support/cli.js";

// The adapters themselves run on the real frameworks in probes/published.

test.for([
  ["openai", "openai-agents"],
  ["@openai/agents", "openai-agents"],
  ["OpenAI Agents SDK", "openai-agents"],
  ["openai_agents_python", "openai-agents", "python"],
  ["openai-agents-js", "openai-agents", "ts"],
  ["LangGraph.js", "langgraph", "ts"],
  ["@langchain/langgraph-swarm", "langgraph"],
  ["langchain", "langgraph"],
  ["adk", "google-adk"],
  ["@google/adk", "google-adk"],
  ["@mastra/core", "mastra"],
])("%s names %s", ([given, name, ending]) => {
  const found = frameworkNamed(given);
  expect([found.name, found.ending]).toEqual([name, ending]);
});

test.for(["crewai", "", "python", "constructor", "langgraph-supervisor"])(
  "%j is answered with the known names",
  (given) => {
    expect(() => frameworkNamed(given)).toThrow("openai-agents, langgraph, google-adk, mastra");
  },
);

test("each adapter in templates/ is one that a name selects", () => {
  for (const file of readdirSync("templates/frameworks")) {
    const [name, extension] = file.split(".");
    expect(frameworkNamed(name).packages).toHaveProperty(extension === "py" ? "python" : "ts");
  }
});

test("a Python project gets the Python adapter, its contract, and a workflow that installs the framework", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "pyproject.toml"), "");
  const { code, stdout } = await routecheck(["init", "--handoffs", "--framework", "openai"], { cwd });
  const written = (file) => readFileSync(join(cwd, file), "utf8");
  expect(code).toBe(0);
  expect(written("routecheck_adapter.py")).toBe(readFileSync("templates/frameworks/openai-agents.py", "utf8"));
  expect(parse(written("routecheck.yaml"))).toMatchObject({
    exec: "python3 routecheck_adapter.py",
    contract: { handoffs: { topology: "graph", disabled: true } },
  });
  for (const text of [stdout, written(".github/workflows/routecheck.yml")]) {
    expect(text).toContain("pip install openai-agents");
  }
});

test.for([
  ["mastra --lang python", "mastra has no ready adapter in python"],
  ["langgraph-js --lang python", "contradicts --lang python"],
])("--framework %s writes nothing", async ([flags, message]) => {
  const { code, stderr, cwd } = await routecheck(["init", "--framework", ...flags.split(" ")]);
  expect({ code, stderr, files: readdirSync(cwd) }).toEqual({
    code: 2,
    stderr: expect.stringContaining(message),
    files: [],
  });
});
