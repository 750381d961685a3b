import { withClient } from "../dist/engine/client.js";
import { examine, variantRota } from "../dist/engine/examine.js";
import { count, emptyTally } from "../dist/engine/tally.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { exhaustiveScenarios } from "../dist/generate/exhaustive.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { bySeverity } from "../dist/result/severity.js";
import { builtIn } from "../dist/routers/built-in.js";
import { faults } from "../dist/routers/faults/index.js";
import { compact } from "../dist/scenario/compact.js";
import { withDefaults } from "../dist/scenario/defaults.js";
import { fieldsOf } from "../dist/shrink/fields.js";
import { median, printTable, share, whole } from "./figures.js";
import { firstDefect } from "./first-defect.js";
import { plainCheck } from "./plain.js";

const RUNS = 5000;

/** Agents, then steps, then every tag and every field that is not at its default. */
function sizeOf(scenario) {
  const full = withDefaults(scenario);
  return [full.agents.length, full.steps.length, fieldsOf(full).length];
}
const bySize = (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

const spaces = new Map();

/** The size of each of the enumerator's scenarios, smallest first. */
function enumerated(contract) {
  if (!spaces.has(contract.name)) {
    const { count: length, at } = exhaustiveScenarios(suiteOf(contract));
    const sizes = Array.from({ length }, (_, index) => ({ index, size: sizeOf(at(index)) }));
    spaces.set(
      contract.name,
      sizes.sort((a, b) => bySize(a.size, b.size)),
    );
  }
  return spaces.get(contract.name);
}

/** Runs scenarios as `check` does, up to the first counterexample that is wanted. */
async function sweepUntil(wanted, scenarioAt, runs, client, contract) {
  const variantsAt = variantRota(contract);
  const rerun = (index, ask) => examine(scenarioAt(index), ask, contract, variantsAt(index));
  const tally = emptyTally();
  let first: number | undefined;
  await client.target.restart();
  for (let index = 0; index < runs; index++) {
    const examination = await rerun(index, client.ask);
    count(tally, examination, index);
    if (examination.counterexamples.length > 0) first ??= index + 1;
    if (examination.counterexamples.some(wanted)) break;
  }
  return { tally, first, rerun };
}

async function measureFault({ name, invariant }, seeds) {
  const target = `fault:${name}`;
  const contract = parseContract(builtIn(target).contract);
  return withClient({ spec: { target } }, async (client) => {
    // A fault may show as several defects. Shrinking is measured on the one that a report leads with.
    const survey = await sweepUntil(() => false, randomScenarios(suiteOf(contract), 0), RUNS, client, contract);
    const all = [...survey.tally.firstSeen.values()].map(({ counterexample }) => counterexample).sort(bySeverity);
    const lead = all.find((counterexample) => counterexample.invariant === invariant)?.id;
    const isLead = ({ id }) => lead === undefined || id === lead;

    const [ours, plain] = [[], []];
    for (let seed = 1; seed <= seeds; seed++) {
      const { tally, first, rerun } = await sweepUntil(
        isLead,
        randomScenarios(suiteOf(contract), seed),
        RUNS,
        client,
        contract,
      );
      const firstSeen = [...tally.firstSeen].filter(([, { counterexample }]) => isLead(counterexample));
      if (firstSeen.length > 0) tally.firstSeen = new Map(firstSeen.slice(0, 1));
      const defect = await firstDefect(tally.firstSeen.values(), client, contract, rerun);
      if (defect) ours.push({ scenarios: first, scenario: defect.scenario, calls: defect.calls });

      await client.target.restart();
      const found = await plainCheck(client.ask, contract, { seed, runs: RUNS });
      if (found) plain.push({ ...found, scenario: compact(found.scenario) });
    }

    // The plain harness may slip to another of the fault's defects, and is given the credit if that is smaller.
    const [shrunk] = ours.map(({ scenario }) => sizeOf(scenario)).sort(bySize);
    const smaller = enumerated(contract).filter(({ size }) => bySize(size, shrunk) < 0);
    let smallest = shrunk;
    const beats = (counterexample) => {
      // The counterexample may be on a variant, which can be larger than the scenario that it came from.
      if (isLead(counterexample) && bySize(sizeOf(counterexample.scenario), shrunk) < 0)
        smallest = sizeOf(counterexample.scenario);
      return smallest !== shrunk;
    };
    await sweepUntil(
      beats,
      (at) => exhaustiveScenarios(suiteOf(contract)).at(smaller[at].index),
      smaller.length,
      client,
      contract,
    );
    return { name, smallest, beaten: smallest !== shrunk, ours, plain };
  });
}

const resultsOf = (runs) => new Set(runs.map(({ scenario }) => JSON.stringify(scenario))).size;

function column(measured, side, seeds) {
  const runs = measured.flatMap((fault) => fault[side].map((run) => ({ ...run, smallest: fault.smallest })));
  // A run that misses counts as one past the budget.
  const toCatch = (fault) =>
    median([...fault[side].map(({ scenarios }) => scenarios), ...Array(seeds - fault[side].length).fill(RUNS + 1)]);
  const worst = measured.toSorted((a, b) => toCatch(b) - toCatch(a))[0];
  const results = (fault) => resultsOf(fault[side]);
  const atSmallest = (parts) =>
    runs.filter(
      (run) => bySize([...sizeOf(run.scenario).slice(0, parts), 0], [...run.smallest.slice(0, parts), 0]) <= 0,
    ).length;
  return [
    `${measured.filter((fault) => fault[side].length === seeds).length} of ${measured.length}`,
    whole(median(measured.map(toCatch))),
    `${toCatch(worst) > RUNS ? `over ${whole(RUNS)}` : whole(toCatch(worst))} (\`${worst.name}\`)`,
    whole(Math.max(...runs.map(({ scenarios }) => scenarios))),
    share(atSmallest(2), runs.length),
    share(atSmallest(3), runs.length),
    `${measured.filter((fault) => results(fault) <= 2).length} of ${measured.length}`,
    `${median(measured.map(results))}, ${Math.max(...measured.map(results))}`,
    whole(median(runs.map(({ calls }) => calls))),
  ];
}

export async function power({ seeds }) {
  const measured = [];
  for (const fault of faults) measured.push(await measureFault(fault, seeds));
  const [ours, plain] = [column(measured, "ours", seeds), column(measured, "plain", seeds)];
  const labels = [
    `faults caught within ${whole(RUNS)} scenarios, on ${seeds} seeds of ${seeds}`,
    "scenarios to the first catch: median fault",
    "the same: worst fault",
    "the same: worst run that caught it",
    "runs shrunk to the fewest agents and steps known",
    "and also to the fewest tags and fields",
    "faults with at most 2 different shrunk cases",
    "different shrunk cases a fault: median, most",
    "calls to shrink: median",
  ];
  printTable(
    ["power", "routecheck", "plain fast-check"],
    labels.map((label, index) => [label, ours[index], plain[index]]),
  );
  const scattered = measured.filter((fault) => resultsOf(fault.ours) > 2).map(({ name }) => name);
  console.log(`More than 2 shrunk cases: ${scattered.join(", ") || "no fault"}.`);
  const beaten = measured.filter((fault) => fault.beaten).map(({ name }) => name);
  console.log(`The enumerator holds a smaller case than any run reached for: ${beaten.join(", ") || "no fault"}.\n`);
}
