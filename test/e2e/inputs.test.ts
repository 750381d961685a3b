import { expect, test } from "vitest";
import { routecheck } from "../support/cli.js";
import { folderOf } from "../support/files.js";

const FILES = {
  "workers.csv": "login,knows,zone\nhome,billing,EU\naway,billing,US",
  "plans/a.json": { tasks: [{ needs: ["billing"] }] },
  "plans/b.json": { tasks: [{ needs: ["billing"] }, { needs: ["refund"] }] },
};
const MAP = "agent.id=login,capabilities=knows,tags=needs";

test.each([
  [["workers.csv", "--plan", "plans/a.json", "plans/b.json", "--map", MAP], ""],
  [["--map", MAP, "--plan", "plans/*.json", "workers.csv"], ""],
  [["workers.csv"], `plan: plans\nmap: ${MAP},agent=worker`],
])("lint %j reads every plan through the map", async (args, config) => {
  const cwd = folderOf({ ...FILES, "routecheck.yaml": config });
  expect(await routecheck(["lint", ...args], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/refund.*in 2 agents and 3 steps/s),
  });
});

test("one map serves a log and its fleet, and a value has one meaning in both", async () => {
  const cwd = folderOf({
    ...FILES,
    "log.jsonl": '{"worker":"away","needs":["billing"],"Home":"Eu"}\n{"worker":"away","needs":["billing"],"home":"US"}',
    "contract.json": {
      fields: { agent: { region: ["eu", "us"] }, step: { home: ["eu"] } },
      rules: [{ id: "stays-home", require: "agent.region == step.home" }],
    },
  });
  const files = ["--recording", "log.jsonl", "--fleet", "workers.csv", "--contract", "contract.json"];
  expect(await routecheck(["check", ...files, "--map", `${MAP},agent=worker,region=zone`], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/stays-home.rule-broken +1 of 2 rows/),
  });
});
