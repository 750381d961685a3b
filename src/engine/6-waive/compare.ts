import type { Case } from "../../contract/case.js";
import { withDefaults } from "../../scenario/defaults.js";
import type { Scenario } from "../../scenario/types.js";
import { MARK } from "../../scenario/waiver.js";
import { unlessUnevaluable } from "../../shrink/shrink.js";
import type { Inquiry } from "../2-confirm/inquiry.js";
import { unlessStopped } from "../client.js";
import { examine } from "../examine.js";
import { hashOfScenarios, type Outcome, outcomeOf, type Recorded, unpackMarks } from "./record.js";

/** The check to which waivers are applied. */
export type Run = Inquiry & Recorded;

/** A scenario that a waiver has a record of: its mark when the waiver was made, and its outcome today. */
export interface Compared {
  scenario(): Scenario;
  before: string;
  now: Outcome;
}

/** Gives each waiver's recorded scenarios, or undefined if they cannot be made again. Waivers of one run share the work. */
export function comparer(run: Run): (saved: Case) => Promise<Compared[] | undefined> {
  const known = new Map<string, Promise<Compared[] | undefined>>();
  return (saved) => {
    const key = JSON.stringify([saved.covers?.record, saved.masks?.recorded]);
    if (!known.has(key)) known.set(key, saved.covers ? byRecord(saved, run) : bySamples(saved, run));
    return known.get(key) as Promise<Compared[] | undefined>;
  };
}

/**
 * Covers only the scenario numbers that this run or shard has too. If the waiver had another seed, its scenarios are
 * sent again.
 */
async function byRecord({ covers }: Case, run: Run): Promise<Compared[] | undefined> {
  if (!covers?.record) return undefined;
  const { seed, scenarios, marks: packed } = covers.record;
  const [scenarioAt, marks] = [run.scenariosFor(seed), unpackMarks(packed)];
  if (marks === undefined || hashOfScenarios(scenarioAt) !== scenarios) return undefined;
  const shared = [...marks].flatMap((before, index) => {
    const now = run.outcomes.get(index);
    return now && before !== MARK.notRun ? [{ scenario: () => scenarioAt(index), before, now }] : [];
  });
  return seed === run.seed ? shared : askAgain(shared, run);
}

/** A waiver of format version 2 has a few scenarios in full. Their marks hold only under the contract that it names. */
async function bySamples({ masks, contract }: Case, run: Run): Promise<Compared[] | undefined> {
  if (!masks?.footprint || JSON.stringify(contract) !== JSON.stringify(run.contract.written)) return undefined;
  const samples = masks.footprint.samples.map(({ mark, scenario }) => ({
    scenario: () => withDefaults(scenario),
    before: mark === MARK.passed ? mark : MARK.chosen,
  }));
  return askAgain(samples, run);
}

/**
 * Sends recorded scenarios to today's router. Half of the time is kept back, for confirming and shrinking any new
 * failure.
 */
async function askAgain(recorded: Omit<Compared, "now">[], run: Run): Promise<Compared[]> {
  const [{ ask, target }] = run.clients;
  const budget = run.budget.part({ share: 0.5 });
  const compared: Compared[] = [];
  for (let from = 0; from < recorded.length && !budget.isSpent(); from += target.window) {
    const batch = recorded.slice(from, from + target.window).map(async (one) => {
      const examination = await unlessStopped(unlessUnevaluable(examine(one.scenario(), ask, run.contract)));
      return examination ? [{ ...one, now: outcomeOf(examination) }] : [];
    });
    compared.push(...(await Promise.all(batch)).flat());
  }
  return compared;
}
