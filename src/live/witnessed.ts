import type { Contract } from "../contract/contract.js";
import type { Ask } from "../engine/client.js";
import { type Counterexample, defectOf } from "../engine/counterexample.js";
import { type Examination, examine } from "../engine/examine.js";
import type { Defect, LiveStep } from "../result/run.js";
import { compact } from "../scenario/compact.js";
import type { Scenario } from "../scenario/types.js";
import { isEmbedded, type LiveOptions, runLive } from "./run.js";
import { addTestimony } from "./testimony.js";

export interface Trial extends LiveOptions {
  contract: Contract;
  /** The same router, with no processes. */
  plain: Ask;
}

interface Witnessed {
  examination: Examination;
  steps: LiveStep[];
  /** An outside target answered, and started nothing. */
  silent: boolean;
}

const NEEDS_PROBE = "It shows only with processes: reproduce it with probe, not replay.";

/** Runs a scenario live, and judges what the router said and what the witness saw. */
export async function examineLive(scenario: Scenario, trial: Trial): Promise<Witnessed> {
  const { spec, contract, plain } = trial;
  const { answer, steps, stray = [] } = await runLive(scenario, trial);
  // Counterfactuals need no processes, unless the target cannot answer without them.
  const ask: Ask = async (asked) => {
    if (asked === scenario) return answer;
    const answered = await plain(asked);
    return "outage" in answered ? (await runLive(asked, { ...trial, countsOnly: true })).answer : answered;
  };
  const examination = await examine(scenario, ask, contract);
  const silent =
    !isEmbedded(spec) && steps.length > 0 && stray.length === 0 && steps.every(({ boots }) => boots.length === 0);
  // A target that neither starts nor reports anything may only be a router, with nothing to say about boots.
  if (!silent || steps.some((step) => step.reported_boots)) addTestimony(examination, { steps, stray }, contract);
  return { examination, steps, silent };
}

/** Live runs are too slow for the shrinker, so one cut is tried: the failing step, and the agents that had a part in it. */
export async function liveDefect(counterexample: Counterexample, steps: LiveStep[], trial: Trial): Promise<Defect> {
  const { scenario } = counterexample;
  const seen = steps.find(({ step }) => step === counterexample.step);
  const involved = new Set(seen && [seen.agent, ...seen.boots, ...(seen.reported_boots ?? [])]);
  const cut = {
    ...scenario,
    agents: scenario.agents.filter(({ id }) => involved.has(id)),
    steps: scenario.steps.filter(({ id }) => id === counterexample.step),
  };
  let again: Counterexample | undefined;
  let calls = 0;
  for (const candidate of seen ? [cut, scenario] : [scenario]) {
    calls++;
    again = (await examineLive(candidate, trial)).examination.counterexamples.find(
      ({ id }) => id === counterexample.id,
    );
    if (again) break;
  }
  const defect = defectOf(again ?? counterexample, again ? "always" : "flaky");
  return { ...defect, message: `${defect.message} ${NEEDS_PROBE}`, original: compact(scenario), calls };
}
