import { examine, reproducer } from "../engine/examine.js";
import { investigateAll, withCounts } from "../engine/investigate.js";
import { type Ask, type Connection, type Line, unlessInterrupted, withLine } from "../engine/line.js";
import { type RunBasics, runResult } from "../engine/result.js";
import { defectOf } from "../engine/strike.js";
import { count, emptyTally, type Tally } from "../engine/tally.js";
import { oneBootPerStep } from "../invariants/rules/one-boot-per-step.js";
import type { RunResult } from "../result/run.js";
import { bySeverity } from "../result/severity.js";
import { type Contract, parseContract } from "../scenario/contract.js";
import type { Scenario } from "../scenario/types.js";
import { scopeFor } from "../shrink/passes.js";
import { defaultContract } from "../targets/open.js";
import { isEmbedded, runLive } from "./run.js";
import { addTestimony } from "./testimony.js";

type Options = Connection & RunBasics & { contract?: Contract };
type Findings = Pick<RunResult, "defects" | "live" | "warnings">;

const NEEDS_PROBE = "It shows only with processes: reproduce it with probe, not replay.";
const NO_START =
  "The target started no agent. For its boots to be witnessed, it must run an agent's `command` on this machine.";
const OWN_COMMANDS = "The agents' own commands were not run. A probe starts stand-ins, which report to its witness.";

/** Runs a scenario with real agent processes, and judges the decisions and the witnessed boots. It writes no file. */
export async function probeScenario(given: Scenario, options: Options): Promise<RunResult> {
  const { spec, contract = parseContract(defaultContract(spec)) } = options;
  const scenario = {
    agents: given.agents.map(({ command: _, ...agent }) => agent),
    steps: given.steps.map(({ gold: _, ...step }) => step),
    policy: given.policy,
  };
  const tally = emptyTally();
  const findings = await unlessInterrupted(
    withLine(options, (line) => findingsOf(scenario, line, tally, { ...options, contract })),
  );
  const warnings = [
    ...(options.warnings ?? []),
    ...(given.agents.some(({ command }) => command !== undefined) ? [OWN_COMMANDS] : []),
    ...(findings?.warnings ?? []),
  ];
  // A probe that judged no boot has not done what it is for.
  const required = [...new Set([oneBootPerStep.id, ...(options.required ?? [])])];
  return { ...runResult("probe", spec, contract, tally, { ...options, required }), ...findings, warnings };
}

async function findingsOf(
  scenario: Scenario,
  line: Line,
  tally: Tally,
  options: Options & { contract: Contract },
): Promise<Findings> {
  const { spec, contract, signal } = options;
  const { answer, steps } = await runLive(scenario, options);
  // Counterfactuals need no processes, unless the target cannot answer without them.
  const ask: Ask = async (asked) => {
    if (asked === scenario) return answer;
    const plain = await line.ask(asked);
    return "outage" in plain ? (await runLive(asked, options)).answer : plain;
  };
  const examination = await examine(scenario, ask, contract);
  const silent = !isEmbedded(spec) && steps.length > 0 && steps.every(({ boots }) => boots.length === 0);
  // A target that neither starts nor reports anything may only be a router, with nothing to say about boots.
  if (!silent || steps.some((step) => step.reported_boots)) addTestimony(examination, steps, contract);
  count(tally, examination, 0);

  const replayable = new Map(tally.sightings);
  const liveOnly = [];
  for (const [id, sighting] of tally.sightings) {
    const { strike } = sighting;
    await line.target.restart();
    if (await reproducer(strike, line.ask, contract)(scenario)) continue;
    replayable.delete(id);
    const defect = { ...defectOf(strike, "unconfirmed"), message: `${strike.message} ${NEEDS_PROBE}` };
    liveOnly.push(withCounts(defect, [sighting], tally));
  }
  const scope = scopeFor({ agents: scenario.agents, plans: [scenario.steps] });
  const shrunk = await investigateAll({ ...tally, sightings: replayable }, { line, contract, scope, signal });
  return {
    defects: [...shrunk, ...liveOnly].sort(bySeverity),
    live: { steps, needs_probe: liveOnly.map(({ id }) => id) },
    warnings: [...(silent ? [NO_START] : []), ...line.target.warnings],
  };
}
