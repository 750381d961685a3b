// These run the source and not dist/, since they share the sound designs and the way of playing with properties/.
import { soundDesigns } from "../properties/frameworks/designs.js";
import { judgementsOn, runsToCatch } from "../properties/frameworks/without-sockets.js";
import { check } from "../src/engine/check.js";
import { DEFAULT_HANDOFF_RUNS } from "../src/engine/extent.js";
import { groupBy } from "../src/explain/group.js";
import { parseContract } from "../src/features/index.js";
import { problemsOf } from "../src/result/problems.js";
import { frameworkFaults } from "../src/routers/faults/framework/index.js";
import { framework } from "../src/routers/framework/framework.js";
import { median, printTable, whole } from "./figures.js";

const SEEDS = Number(process.env.SEEDS ?? 30);
const DESIGNS = Number(process.env.DESIGNS ?? 640);
/** As many judged scenarios as this for each design. Those that it turns down are not counted. */
const EACH = 160;

/** Whether a default run fails each fault under its own invariant. Nothing is shrunk, and no socket is used. */
async function caught() {
  const rows = [];
  for (const fault of frameworkFaults) {
    const contract = parseContract(fault.contract);
    const runs = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const extent = { runs: DEFAULT_HANDOFF_RUNS, seed };
      runs.push(await runsToCatch(framework(contract, [fault]), contract, fault.invariant, extent));
    }
    rows.push({
      name: fault.name,
      seeds: runs.filter(Number.isFinite).length,
      usual: median(runs),
      worst: Math.max(...runs),
    });
  }
  const always = rows.filter(({ seeds }) => seeds === SEEDS).length;
  printTable(
    ["faults of the framework", `caught on ${SEEDS} seeds of ${SEEDS}`, "scenarios to the first catch: median fault"],
    [[rows.length, always, median(rows.map(({ usual }) => usual))]],
  );
  const hardest = rows
    .sort((a, b) => a.seeds - b.seeds || b.worst - a.worst)
    .slice(0, Math.max(5, rows.length - always));
  printTable(
    ["the hardest faults", "seeds caught", "median scenarios", "worst seed"],
    hardest.map(({ name, seeds, usual, worst }) => [`\`${name}\``, seeds, usual, whole(worst)]),
  );
}

/** One whole default check of each fault, over sockets. */
async function cases() {
  const rows = [];
  for (const { name, contract, invariant } of frameworkFaults) {
    const run = await check({ spec: { target: `fault:${name}` }, contract: parseContract(contract) });
    const problems = problemsOf(run);
    const own = problems.find(({ lead }) => lead.invariant === invariant)?.lead.scenario;
    if (!own || problems.length > 1) console.log(`${name}: ${problems.map((one) => one.name).join(", ") || "missed"}`);
    rows.push({ problems: problems.length, agents: own?.agents.length, moves: own?.moves.length });
  }
  const named = rows.filter(({ agents }) => agents !== undefined);
  const spread = (of) => `${median(named.map(of))} (at most ${Math.max(...named.map(of))})`;
  printTable(
    ["faults", "reported under their invariant", "as one problem", "problems", "median agents", "median moves"],
    [
      [
        rows.length,
        named.length,
        rows.filter(({ problems }) => problems === 1).length,
        rows.reduce((sum, { problems }) => sum + problems, 0),
        spread(({ agents }) => agents),
        spread(({ moves }) => moves),
      ],
    ],
  );
}

/** Sound designs of every dialect and API, with no socket. */
async function falseAlarms() {
  const rows = [];
  for (const [at, design] of soundDesigns(DESIGNS, Number(process.env.SEED ?? 1000)).entries()) {
    const contract = parseContract(design.contract);
    const row = { dialect: design.dialect, judged: 0, alarms: 0 };
    const extent = { runs: 3 * EACH, seed: 1000 + at };
    for await (const { failures, unplayable, scenario } of judgementsOn(
      framework(contract, design.changes),
      contract,
      extent,
    )) {
      if (failures.length > 0 && ++row.alarms === 1) {
        const { invariant, seen } = failures[0];
        console.log(`${design.name}: ${invariant}: ${seen}\n  ${JSON.stringify([design.contract, scenario.moves])}`);
      }
      if (!unplayable && ++row.judged === EACH) break;
    }
    rows.push(row);
  }
  const total = (some, field) => whole(some.reduce((sum, row) => sum + row[field], 0));
  printTable(
    ["dialect", "sound designs", "scenarios judged", "false alarms"],
    [...groupBy(rows, ({ dialect }) => dialect), ["all", rows]].map(([dialect, some]) => [
      dialect,
      some.length,
      total(some, "judged"),
      total(some, "alarms"),
    ]),
  );
}

export const handoffParts = { "handoff-caught": caught, "handoff-cases": cases, "handoff-false-alarms": falseAlarms };
