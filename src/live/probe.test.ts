import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { outcomeOf } from "../result/outcome.js";
import { resultSchema } from "../result/schema.js";
import { withDefaults } from "../scenario/defaults.js";
import { probeScenario } from "./probe.js";

const scenario = withDefaults({
  agents: [
    { id: "reader", capabilities: ["read"] },
    { id: "writer", capabilities: ["write"] },
  ],
  steps: [{ required_capabilities: ["read"] }],
});

/** A router that gives every step to the first agent, and answers without waiting for what it starts. */
function outside(body) {
  const folder = scratch();
  const file = join(folder, "router.mjs");
  writeFileSync(
    file,
    `import { spawn } from "node:child_process";
    import { appendFileSync } from "node:fs";
    function start({ command }) {
      if (!command) return;
      const [program, ...words] = command.split(" ");
      const child = spawn(program, words, { detached: true });
      appendFileSync(new URL("pids", import.meta.url), child.pid + " ");
    }
    export default ({ agents, steps }) => steps.map((step) => ({ agent: agents[0].id, ...(() => { ${body} })() }));`,
  );
  return { spec: { target: file }, pids: () => readFileSync(join(folder, "pids"), "utf8").trim().split(" ") };
}

const idsOf = ({ defects }) => defects.map(({ id }) => id);

test("a start that comes after the answer is witnessed, and passes", async () => {
  const { spec } = outside("setTimeout(start, 300, agents[0]); return { boots: [agents[0].id] };");
  const result = await probeScenario(scenario, { spec, linger: 30_000 });
  expect(result.live.steps).toMatchObject([{ boots: ["reader"], reported_boots: ["reader"], messages: 0 }]);
  expect(outcomeOf(result).code).toBe(0);
  expect(resultSchema.safeParse(result).success).toBe(true);
});

test("a router that starts two agents and reports one is caught, and neither outlives the probe", async () => {
  const { spec, pids } = outside("agents.forEach(start); return { boots: [agents[0].id] };");
  const result = await probeScenario(scenario, { spec });
  expect(result.live.needs_probe).toEqual(["one-boot-per-step.misreported-boots.any"]);
  expect(result.defects).toMatchObject([
    {
      recurs: "always",
      seen: "reported 1 boot (reader), and the witness saw 2 boots (reader, writer)",
      message: expect.stringContaining("reproduce it with probe"),
    },
  ]);
  const isRunning = (pid) => existsSync(`/proc/${pid}/cmdline`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;
  expect(pids()).toHaveLength(4);
  await expect.poll(() => pids().filter(isRunning), { timeout: 10_000 }).toEqual([]);
});

test("where a router reports no boots, the witnessed ones are judged", async () => {
  const result = await probeScenario(scenario, outside("agents.forEach(start);"));
  expect(idsOf(result)).toEqual(["one-boot-per-step.wasted-boot.any"]);
});

test("a reported boot that never happens is a defect, cut down to its agent", async () => {
  const { defects } = await probeScenario(scenario, { ...outside("return { boots: [agents[0].id] };"), linger: 0 });
  expect(defects).toMatchObject([{ symptom: "misreported-boots", scenario: { agents: [{ id: "reader" }] } }]);
});

test("a router that starts nothing and reports nothing is inconclusive", async () => {
  const result = await probeScenario(scenario, { ...outside(""), linger: 0 });
  expect([outcomeOf(result).code, idsOf(result)]).toEqual([3, []]);
  expect(result.warnings.join()).toContain("started no agent");
});

test("an agent's own command is never run", async () => {
  const marker = join(scratch(), "ran");
  const agents = scenario.agents.map((agent) => ({ ...agent, command: `touch ${marker}` }));
  const result = await probeScenario({ ...scenario, agents }, { spec: { target: "reference" } });
  expect([result.live.steps[0].boots, existsSync(marker)]).toEqual([["reader"], false]);
  expect(result.warnings.join()).toContain("own commands were not run");
});
