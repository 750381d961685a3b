import { judge } from "../invariants/judge.js";
import { listed, named } from "../invariants/wording.js";
import type { Defect } from "../result/run.js";
import { bySeverity } from "../result/severity.js";
import type { Case, Expectation } from "../scenario/case.js";
import { compact } from "../scenario/compact.js";
import type { Contract } from "../scenario/contract.js";
import type { Scenario } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { ownWordsIn } from "../shrink/own-words.js";
import type { TargetSpec } from "../targets/target.js";
import { attribute } from "./attribute.js";
import { withLines } from "./diff/diff.js";
import { differenceReproducer, differences } from "./diff/differences.js";
import { examine, type Reproduce, reproducer } from "./examine.js";
import { expectationQuarry, unmetExpectation } from "./expected-agent.js";
import { hurried } from "./investigate.js";
import { type Connection, type Line, withLine } from "./line.js";
import { after, recurrence, reduce } from "./reduce.js";
import { comparisonsOf } from "./replay.js";
import { defectOf, type Strike, strikeOf } from "./strike.js";

export interface MinimiseOptions extends Connection {
  contract: Contract;
  /** What the scenario was saved as, if it is a case. Its defect is the one to keep. */
  saved?: Case;
  /** Keep a failure on this step. */
  step?: string;
  /** Keep "this agent did not get that step". */
  expect?: Expectation;
  /** Keep a difference from this router. */
  against?: TargetSpec;
  /** Also replace ids, tags and text, as far as the failure allows. */
  anonymise?: boolean;
  time?: number;
  onSmaller?(best: Scenario, calls: number): void;
}

export interface Minimised {
  /** Its `calls` counts every request that was made. */
  defect: Defect;
  /** Why it stopped before it was done. */
  stopped?: string;
  warnings: string[];
}

interface Quarry {
  strike: Strike;
  reproduce: Reproduce;
}

/** Shrinks the user's own failing scenario, keeping the same failure. */
export function minimise(scenario: Scenario, options: MinimiseOptions): Promise<Minimised> {
  const { against, contract, expect, step } = options;
  if (step !== undefined && !scenario.steps.some(({ id }) => id === step)) {
    throw new UsageError(`There is no step ${named(step)}. Steps: ${listed(scenario.steps.map(({ id }) => id))}.`);
  }
  if (!against) {
    return withLine(options, async (line) =>
      chase(
        await (expect ? complaint(scenario, expect, line, contract) : defect(scenario, line, options)),
        [line],
        options,
      ),
    );
  }
  return withLines({ ...options, against }, async (lines) => {
    const pair = { asks: [lines[0].ask, lines[1].ask] as [Line["ask"], Line["ask"]], contract };
    const { strikes } = await differences(scenario, pair);
    // "difference" sorts before "tie-break".
    const strike = chosen(
      strikes.sort((a, b) => a.invariant.localeCompare(b.invariant)),
      options,
    );
    if (!strike)
      throw new UsageError(`The two routers do not differ on this ${step === undefined ? "scenario" : "step"}.`);
    return chase({ strike, reproduce: differenceReproducer(strike, pair) }, lines, options);
  });
}

function chosen(strikes: Strike[], { saved, step }: MinimiseOptions): Strike | undefined {
  const onStep = strikes.filter((strike) => step === undefined || (strike.step ?? step) === step);
  return (
    onStep.find(({ id }) => id === saved?.id) ??
    onStep.find(({ invariant }) => invariant === saved?.invariant) ??
    onStep[0]
  );
}

async function defect(scenario: Scenario, { ask }: Line, options: MinimiseOptions): Promise<Quarry> {
  const { contract, saved, step } = options;
  const judgement = judge(scenario, await ask(scenario), contract);
  const failures = judgement.failures.filter(({ view }) => step === undefined || (view?.step.id ?? step) === step);
  // Attributing costs calls, and a long plan may fail on every step. Only a saved defect is worth searching for.
  const worstFirst = failures.sort((a, b) => bySeverity({ ...a, id: "" }, { ...b, id: "" }));
  const strikes: Strike[] = [];
  for (const failure of saved ? worstFirst : worstFirst.slice(0, 1))
    strikes.push(strikeOf(await attribute(failure, ask), judgement));
  const comparisons = comparisonsOf(saved, contract);
  if (strikes.length === 0 && comparisons.length > 0)
    strikes.push(...(await examine(scenario, ask, contract, comparisons)).strikes);

  const strike = chosen(strikes, options);
  if (strike) return { strike, reproduce: reproducer(strike, ask, contract) };
  const features = [...new Set(judgement.outside)].join(",");
  const advice = [
    `This ${step === undefined ? "scenario" : "step"} breaks no invariant under the contract ${contract.name}.`,
    features &&
      `${judgement.outside.length} step(s) go outside it and were not judged: try --contract ${contract.name},${features}.`,
    saved?.preceded_by && "Its case needs earlier requests, which minimise does not send.",
    "If a step went to the wrong agent, say so with --step ID --expect AGENT.",
  ];
  throw new UsageError(advice.filter(Boolean).join(" "));
}

async function complaint(scenario: Scenario, expect: Expectation, { ask }: Line, contract: Contract): Promise<Quarry> {
  if (!scenario.agents.some(({ id }) => id === expect.agent)) {
    throw new UsageError(
      `There is no agent ${named(expect.agent)}. Agents: ${listed(scenario.agents.map(({ id }) => id))}.`,
    );
  }
  const judgement = judge(scenario, await ask(scenario), contract);
  if (!judgement.decisions)
    throw new UsageError(`The target ${judgement.failures[0]?.seen}. To shrink that, leave out --expect.`);
  const strike = unmetExpectation(judgement, expect);
  if (!strike) throw new UsageError(`Step ${named(expect.step)} does go to ${named(expect.agent)}.`);
  return expectationQuarry(strike, ask, contract);
}

async function chase(
  { strike, reproduce }: Quarry,
  lines: [Line, ...Line[]],
  options: MinimiseOptions,
): Promise<Minimised> {
  const { anonymise, time = Number.POSITIVE_INFINITY, signal } = options;
  const calls = (): number => lines.reduce((sum, line) => sum + line.calls, 0);
  const outOfTime = after(time);
  let timedOut = false;
  const limits = {
    shouldStop: () => (timedOut ||= outOfTime()),
    onSmaller: ({ scenario }: Strike) => options.onSmaller?.(scenario, calls()),
  };
  const best = await hurried(strike, lines[0], async () => {
    const smallest = await reduce(strike, reproduce, { ...limits, faithful: true });
    return anonymise ? reduce(smallest, reproduce, { ...limits, anonymous: true }) : smallest;
  });

  const stopped = signal?.aborted ? "It was interrupted." : timedOut ? "The time ran out." : undefined;
  const targets = lines.map(({ target }) => target);
  const recurs = stopped ? "unconfirmed" : await recurrence(best, reproduce, targets);
  const scenario = withoutGold(best.scenario);
  const kept = anonymise ? ownWordsIn(scenario) : [];
  const notAnonymous = `Not anonymous: ${stopped ? "it stopped before replacing" : "the failure needs"} ${kept.map(named).join(", ")}.`;
  return {
    defect: {
      ...defectOf({ ...best, scenario }, recurs),
      original: compact(withoutGold(strike.scenario)),
      calls: calls(),
    },
    stopped,
    warnings: [...targets.flatMap(({ warnings }) => [...warnings]), ...(kept.length > 0 ? [notAnonymous] : [])],
  };
}

function withoutGold(scenario: Scenario): Scenario {
  return { ...scenario, steps: scenario.steps.map(({ gold: _, ...step }) => step) };
}
