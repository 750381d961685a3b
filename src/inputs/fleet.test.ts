import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileOf, folderOf, refusal } from "../../test/support/files.js";
import { loadFleet } from "./fleet.js";

const sample = (...names) => loadFleet(names.map((name) => `fixtures/inputs/${name}`));
const load = (name, content) => loadFleet([fileOf(name, content)]);
const tags = ({ value }) => Object.fromEntries(value.map(({ id, capabilities }) => [id, capabilities]));
const said = ({ warnings }) => warnings.join("\n");

describe("tables", () => {
  test("give what the same fleet in YAML gives", () => {
    expect(sample("fleet.csv")).toMatchObject({ value: sample("fleet.yaml").value, warnings: [] });
    expect(sample("fleet.csv").value[1]).not.toHaveProperty("profile");
  });

  const clean = () => load("f.csv", 'id,capabilities,warm,success_rate,latency_ms\n007,"a b,c",true,0.8,1200').value;
  test.each([
    "\uFEFFID;Capabilities;Warm;Success Rate;Latency (ms)\r\n007;a b, c;TRUE;0,8;1.200\r\n",
    'sep=;\nOur "agents, May\n;;;;\n\nid;capabilities;warm;successRate;latency-ms\n;;;;\n007;"a b;c";yes;80%;1200\n\n',
    "id\tcapabilities\twarm\tprofile.success_rate\tprofile.latency_ms\r007\ta b|c\t1\t0.8\t1,200",
    `,id, capabilities, warm, success_rate, latency_ms,\n0, 007, "['a b', 'c']", True, 0.80, 1200.0,`,
  ])("are read as people save them: %j", (text) => {
    expect(clean()[0]).toMatchObject({ id: "007", capabilities: ["a b", "c"], profile: { latency_ms: 1200 } });
    expect(load("f.csv", text).value).toEqual(clean());
    expect(load("export", text).value).toEqual(clean());
  });

  test("name the columns that are not read", () => {
    expect(said(load("f.csv", "id,capabilities,owner\na,x,ops"))).toContain('these columns are not read: "owner"');
  });

  test.each([
    ["id,capabilities\na,x,y", 'f.csv:2: this row has 3 cells, and the header 2. Put a cell that holds ","'],
    ["id,capabilities,warm\na,x,no\nb,y", "f.csv:3: this row has 2 cells, and the header 3."],
    ['T\r\nid,capabilities\r\na,"x\r\ny"\r\n\r\na,z', 'f.csv:6: two agents have the id "a". The other is on line 3.'],
    ['id,capabilities\na,"x\nb,y', "f.csv:2: a double quote in this row is not closed."],
    ["id,capabilities,sucess_rate\na,x,1", 'f.csv:1: unknown key "sucess_rate". Did you mean "success_rate"?'],
    ["id;capabilities;latency_ms\na;x;1.200", 'f.csv:2: latency_ms: "1.200" is ambiguous'],
    ["id,capabilities,ID\na,x,b", 'f.csv:1: the column "id" is given twice.'],
    ["id,knows\na,x", '"id", "knows". Say which it is, with --map capabilities=COLUMN.'],
    ["id,capabilities\n,x", 'f.csv:2: "id" is missing.'],
    ["id,capabilities\n", "f.csv:1: there is no row under this header."],
    ["query,gold\nq,a", 'f.csv:1: no header row has the columns "id", "capabilities".'],
  ])("are refused with the cause: %j", (text, message) => {
    expect(refusal(() => load("f.csv", text))).toContain(message);
  });
});

test("cards take their tags from skills alone, and a repeated name gets another id", () => {
  const fleet = sample("cards");
  expect(tags(fleet)).toEqual({ Weather: ["forecast", "weather"], "Weather@weather-1.0.json": ["storm-alerts"] });
  expect(said(fleet)).toContain('also has an agent "Weather"');
  expect(fleet.inputs).toHaveLength(2);
});

test("a registry of cards with one name loads whole", () => {
  const cards = ["a", "b", "c"].map((id) => ({ name: "N", skills: [{ id }] }));
  const ids = { N: ["a"], "N@r.json": ["b"], "N@r.json#2": ["c"] };
  expect(tags(load("r.json", cards))).toEqual(ids);
  expect(tags(load("r.json", { agents: cards, total: 3 }))).toEqual(ids);
});

test("manifests are named by their files, and a daemon is not routable", () => {
  expect(sample("cambrian").value).toMatchObject([
    { id: "ledger_agent", capabilities: ["bookkeeping"], routable: true },
    { id: "pulse_agent", capabilities: ["monitoring"], routable: false },
  ]);
  const model = load("llm.manifest.json", { trait: "model", capabilities: ["text"] });
  expect(model.value[0].routable).toBe(false);
  expect(said(model)).toContain("not modelled");
});

test("a JSON manifest wins over the one in the source", () => {
  const folder = folderOf({
    "x_agent.py": 'AGENT_MANIFEST = """{"trait": "tool", "capabilities": ["old"]}"""',
    "x_agent.manifest.json": { trait: "tool", capabilities: ["new"] },
  });
  expect(tags(loadFleet([folder]))).toEqual({ x_agent: ["new"] });
  expect(tags(loadFleet([join(folder, "x_agent.py")]))).toEqual({ x_agent: ["new"] });
});

test("front matter and YAML are named by id, name or type, and another tool's command is dropped", () => {
  expect(tags(sample("notes"))).toEqual({
    reviewer: ["code_review", "security_audit"],
    tester: ["unit-testing", "code-review"],
  });
  const [agent] = load("a.yaml", "name: n\nid: 01\ncapabilities: a, b\nroutable: no\ncommand: run").value;
  expect(agent).toMatchObject({ id: "01", capabilities: ["a", "b"], routable: false });
  expect(agent).not.toHaveProperty("command");
});

test("a case is a fleet too", () => {
  expect(tags(sample("case.yaml"))).toEqual({ a: ["file_read"], b: ["file-read", "sql"] });
});

test("in a folder, nothing is left out or loaded without tags in silence", () => {
  const folder = folderOf({
    "README.md": "# Agents",
    "package.json": { name: "agents", description: "Ours", keywords: ["ai"] },
    "logo.png": Buffer.from([0x89, 0, 0xff]),
    "base_agent.py": "class Agent: pass",
    "tasks.csv": "query,gold\nq,a",
    "crew.yaml": "editor: { role: Editor }",
    "limits.md": "---\nname: boxed\ncapabilities: { max_files: 3 }\n---",
    "plain.md": "---\nname: plain\nskills: [pdf]\n---",
    "shell.manifest.json": { trait: "tool", tools: ["ls"] },
    "team/.well-known/agent-card.json": { name: "card", skills: [{ id: "s" }] },
    "node_modules/x/agent.yaml": "name: x\ncapabilities: [x]",
  });
  symlinkSync(folder, join(folder, "loop"));
  const fleet = loadFleet([folder, join(folder, "shell.manifest.json")]);
  expect(tags(fleet)).toEqual({ editor: [], boxed: [], plain: ["pdf"], shell: [], card: ["s"] });
  for (const words of [
    'passed over, as no agent: "README.md", "base_agent.py", "logo.png", "package.json", "tasks.csv".',
    'declares no capabilities for "editor"',
    'declares no capabilities for "boxed"',
    'declares no capabilities for "shell": loaded with no tags',
  ]) {
    expect(said(fleet)).toContain(words);
  }
});

test("a damaged file in a folder stops the load, since it may be an agent", () => {
  const folder = folderOf({ "a.yaml": "name: a\ncapabilities: [x]", "b.json": '{"skills": [' });
  expect(refusal(() => loadFleet([folder]))).toContain("b.json:1: this is not valid JSON: it ends early");
});

test.each([
  ["crew.yaml", "editor: { role: Editor }", "declares no capabilities"],
  ["f.yaml", "agents:\n- id: a\n  capabilites: [x]", 'f.yaml:3: agents[0]: unknown key "capabilites". Did you mean'],
  ["f.yaml", "agnets:\n- id: a", 'f.yaml:1: unknown key "agnets". Did you mean "agents"?'],
  ["f.yaml", "agents:\n- id: a\n- id: a", 'f.yaml:3: agents[1].id: two agents have the id "a".'],
  ["f.yaml", "agents: []", "there are no agents to load"],
  ["f.yaml", "steps: [{}]", "f.yaml: this is no fleet or agent"],
  ["f.yaml", "capabilities: [x]", 'no "id", "name" or "type"'],
  ["a.md", "---\nname: a\ncapabilities: [{}]\n---", "a.md:3: capabilities[0]: expected text"],
  ["a.md", "---\nname: a\ncapabilities: [x]", 'a.md:1: the front matter that starts here has no closing "---".'],
  ["x_agent.py", '\nAGENT_MANIFEST = """\n{"trait": tool}"""', "x_agent.py:3: this is not valid JSON"],
  ["x_agent.py", "AGENT_MANIFEST = {}", "x_agent.py:1: AGENT_MANIFEST must be JSON between"],
  ["x.py", 'AGENT_MANIFEST = """{}"""', 'only if its name ends in "agent.py"'],
  ["f.json", { agents: Array(100_001).fill(0) }, "100,001 agents are past the limit of 100,000."],
])("refusal %#: %s", (name, content, message) => {
  expect(refusal(() => load(name, content))).toContain(message);
});
