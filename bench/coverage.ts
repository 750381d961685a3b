import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCoverage } from "../dist/coverage/run.js";
import { contractFrom } from "../dist/inputs/contract.js";
import { fieldsToRead } from "../dist/inputs/declared/fields.js";
import { streamPlans } from "../dist/inputs/plan.js";
import { median, printTable, times, whole } from "./figures.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const REGIONS = ["eu", "us", "asia"];
const RULES = {
  extends: "aliases",
  fields: {
    agent: { region: REGIONS, limit: [100, 1000] },
    step: { residency: [null, ...REGIONS], amount: [1, 1000] },
  },
  rules: [
    { id: "in-region", require: "step.residency == null || agent.region == step.residency" },
    { id: "within-limit", require: "step.amount <= agent.limit" },
  ],
};

let state = 1;
function below(most) {
  state = (state * 48271) % 2147483647;
  return state % most;
}

/** Low numbers are commoner, so some tags have dozens of agents and some have one. */
const someTag = () => `skill_${below(1 + below(1500))}`;
const agents = Array.from({ length: 1000 }, (_, at) => ({
  id: `agent_${at}`,
  capabilities: [...new Set(Array.from({ length: 8 }, someTag))],
  attributes: { region: REGIONS[below(3)], limit: 100 * (5 + below(6)) },
}));

/** One to three tags of some agent. One step in 50 has a misspelt tag, and one in 50 a tag of another agent. */
function someStep(withFields) {
  const { capabilities, attributes } = agents[below(agents.length)];
  const tags = [...new Set(Array.from({ length: 1 + below(3) }, () => capabilities[below(capabilities.length)]))];
  const slip = below(50);
  if (slip < 2) tags.push(slip === 0 ? someTag().replace("_", "-") : someTag());
  return { tags, ...(withFields && { residency: below(2) ? attributes.region : null, amount: below(60_000) / 100 }) };
}

function linesOf(count, kinds, withFields) {
  const plans = Array.from({ length: Math.min(count, kinds) }, () =>
    Array.from({ length: 1 + below(5) }, () => someStep(withFields)),
  );
  return Array.from({ length: count }, (_, at) => JSON.stringify({ id: `p${at}`, steps: plans[at % plans.length] }));
}

async function processorSeconds(work) {
  const taken = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(began);
    taken.push((user + system) / 1e6);
  }
  return median(taken);
}

/** `coverage` on 1,000 agents, from the files to the result, against only reading the same plans. */
export async function coverage() {
  const folder = mkdtempSync(join(tmpdir(), "routecheck-bench-"));
  const rows = [];
  try {
    const [fleet, few, many] = ["fleet.json", "few.jsonl", "many.jsonl"].map((name) => join(folder, name));
    for (const [name, kinds, written] of [
      ["repeats of 200", 200, "aliases"],
      ["each drawn afresh", Infinity, "aliases"],
      ["each drawn afresh, under two rules", Infinity, RULES],
    ]) {
      const contract = contractFrom(written);
      const lines = linesOf(100_000, kinds, written === RULES);
      writeFileSync(fleet, JSON.stringify({ agents }));
      writeFileSync(many, lines.join("\n"));
      writeFileSync(few, lines.slice(0, 10_000).join("\n"));
      let result: Awaited<ReturnType<typeof runCoverage>>;
      const run = (plan) => async () => (result = await runCoverage({ contract, fleet: [fleet], plan: [plan] }));
      const [small, large] = [await processorSeconds(run(few)), await processorSeconds(run(many))];
      const read = await processorSeconds(() => {
        for (const _ of streamPlans([many], fieldsToRead(contract)).value);
      });
      const bare = await processorSeconds(() => {
        for (const line of lines) JSON.parse(line);
      });
      const found = [result.counts.dead, result.critical.length, result.fixes.length].map(whole).join(", ");
      rows.push([name, found, `${large.toFixed(2)} s`, times(large / read), times(large / bare), times(large / small)]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(
    ["100,000 plans", "dead, critical, fixes", "coverage", "to reading them", "to JSON.parse", "to 10,000 plans"],
    rows,
  );
}
