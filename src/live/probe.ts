import type { Contract } from "../contract/contract.js";
import { reproducer } from "../engine/2-confirm/reproduce.js";
import { type Client, INTERRUPTED, unlessStopped, withClient } from "../engine/client.js";
import { defectOf } from "../engine/counterexample.js";
import { investigate } from "../engine/investigate.js";
import { type RunBasics, runResult } from "../engine/result.js";
import { count, emptyTally, type Tally, withCounts } from "../engine/tally.js";
import { invariantFor, parseContract, suiteOf } from "../features/index.js";
import { inProblems } from "../result/problems.js";
import type { Defect, RunResult } from "../result/run.js";
import type { Scenario } from "../scenario/types.js";
import { defaultContract } from "../targets/open.js";
import type { LiveOptions } from "./run.js";
import { examineLive, liveDefect } from "./witnessed.js";

type Options = LiveOptions & RunBasics;
type Findings = Pick<RunResult, "defects" | "live" | "warnings">;

const NO_START =
  "The target started no agent. For its boots to be witnessed, it must run an agent's `command` on this machine.";
const OWN_COMMANDS = "The agents' own commands were not run. A probe starts stand-ins, which report to its witness.";

/** Runs a scenario with real agent processes, and judges the decisions and the witnessed boots. It writes no file. */
export async function probeScenario(given: Scenario, options: Options): Promise<RunResult> {
  const { spec, signal, contract = parseContract(defaultContract(spec)) } = options;
  const scenario = {
    agents: given.agents.map(({ command: _, ...agent }) => agent),
    steps: given.steps.map(({ gold: _, ...step }) => step),
    policy: given.policy,
  };
  const tally = emptyTally();
  const findings = await unlessStopped(
    withClient({ ...options, contract }, (client) => findingsOf(scenario, client, tally, { ...options, contract })),
  );
  const warnings = [
    ...(options.warnings ?? []),
    ...(given.agents.some(({ command }) => command !== undefined) ? [OWN_COMMANDS] : []),
    ...(findings?.warnings ?? []),
  ];
  // A probe that judged no boot has not done what it is for.
  const required = [...new Set([invariantFor("boots"), ...(options.required ?? [])])];
  return {
    ...runResult("probe", spec, contract, tally, { ...options, required }),
    ...(findings ?? { partial: signal?.aborted ? INTERRUPTED : "The target asked for too long a wait." }),
    warnings,
  };
}

async function findingsOf(
  scenario: Scenario,
  client: Client,
  tally: Tally,
  options: Options & { contract: Contract },
): Promise<Findings> {
  const { contract, signal } = options;
  const trial = { ...options, plain: client.ask };
  const { examination, steps, silent } = await examineLive(scenario, trial);
  count(tally, examination, 0);

  const replayable = new Map(tally.firstSeen);
  const liveOnly: Defect[] = [];
  for (const [id, first] of tally.firstSeen) {
    const { counterexample } = first;
    await client.target.restart();
    if (signal?.aborted || (await unlessStopped(reproducer(counterexample, client.ask, contract)(scenario)))) continue;
    replayable.delete(id);
    const defect = await unlessStopped(liveDefect(counterexample, steps, trial));
    liveOnly.push(withCounts(defect ?? defectOf(counterexample, "unconfirmed"), [first], tally));
  }
  const named = await investigate(replayable.values(), {
    clients: [client],
    budget: client.budget,
    contract,
    scope: { suite: suiteOf(contract), faithful: true },
    reproducer: (sought) => reproducer(sought, client.ask, contract),
  });
  const shrunk = named.map(({ defect, firstSeen }) => withCounts(defect, firstSeen, tally));
  return {
    defects: inProblems([...shrunk, ...liveOnly]),
    live: { steps, needs_probe: liveOnly.map(({ id }) => id) },
    warnings: [...(silent ? [NO_START] : []), ...client.target.warnings],
  };
}
