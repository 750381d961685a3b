import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Numbered } from "../../generate/scenario.js";
import { type Judgement, judge } from "../../judge/judge.js";
import { withDefaults } from "../../scenario/defaults.js";
import { type Footprint, marksIn, NOT_RUN, PASSED } from "../../scenario/footprint.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Client } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { examine } from "../examine.js";
import { answerOf, failuresIn, identityOf, markOf } from "./marks.js";

const MOST_SUSPECTS = 300;
const MOST_TO_CONFIRM = 5;
/** How often a failure must repeat to be believed: at first, for a steady router, and for one that answers at random. */
const REPEATS = { first: 3, steady: 20, random: 300 };

/** The run in which a footprint is tested. */
export interface Run {
  client: Client;
  contract: Contract;
  seed: number | undefined;
  /** The scenarios that it would make under another seed, or in an exhaustive run. */
  scenariosFor(seed: number | undefined): Numbered;
  /** Its own marks. It asks the footprint's scenarios of the same numbers, and so no more than it has asked itself. */
  marks: (string | undefined)[];
  shouldStop(): boolean;
}

/** One scenario's mark in the footprint, and now. */
interface Change {
  scenario(): Scenario;
  before: string;
  now: string;
}

/**
 * The failures of one scenario that the footprint does not account for, if there is such a scenario.
 * `isOurs` tells whether they are this footprint's to account for.
 */
export async function newFailures(
  footprint: Footprint,
  run: Run,
  isOurs: (failures: Counterexample[]) => boolean,
): Promise<Counterexample[] | undefined> {
  const changes = [...(await inSamples(footprint, run)), ...(await inGenerated(footprint, run))];
  // A fix brings out failures that it hid, so after one, only a scenario that passed is evidence.
  const improved = changes.some(({ before, now }) => failuresIn(now) < failuresIn(before));
  const suspects = [
    ...changes.filter(({ before }) => before === PASSED),
    ...changes.filter(({ before }) => before !== PASSED && !improved),
  ].slice(0, MOST_SUSPECTS);

  let random = false;
  const steady: { change: Change; failures: Counterexample[] }[] = [];
  for (const change of suspects) {
    if (steady.length === MOST_TO_CONFIRM || run.shouldStop()) break;
    const { judgement, counterexamples: failures } = await examine(change.scenario(), run.client.ask, run.contract);
    const same = markOf(judgement) === change.now;
    if (same && !isOurs(failures)) continue;
    // Each repeat of a hang would cost a whole timeout.
    if (same && failures.some(({ symptom }) => symptom === "timeout")) return failures;
    if (same && (await repeats(change, REPEATS.first, run))) steady.push({ change, failures });
    else random = true;
  }

  const sizeOf = ({ change }: (typeof steady)[number]): number => JSON.stringify(change.scenario()).length;
  for (const { change, failures } of steady.sort((a, b) => sizeOf(a) - sizeOf(b))) {
    await run.client.target.restart();
    const outage = failures.some(({ decisions }) => !decisions);
    if (await repeats(change, (random || improved) && !outage ? REPEATS.random : REPEATS.steady, run)) return failures;
  }
  return undefined;
}

async function judged(scenario: Scenario, { client, contract }: Run): Promise<Judgement> {
  return judge(scenario, await client.ask(scenario), suiteOf(contract));
}

async function repeats(change: Change, times: number, run: Run): Promise<boolean> {
  const scenario = change.scenario();
  for (let left = times; left > 0; left--) if (markOf(await judged(scenario, run)) !== change.now) return false;
  return true;
}

/** An answer that is as it was is nothing new, whatever a later judge makes of it. */
async function inSamples({ samples }: Footprint, run: Run): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { scenario: written, mark: before, answer } of samples) {
    if (run.shouldStop()) break;
    const scenario = withDefaults(written);
    // A rule that was added since may need a field which the sample lacks.
    const judgement = await judged(scenario, run).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (!judgement) continue;
    const now = markOf(judgement);
    if (now !== before && answerOf(judgement) !== answer) changes.push({ scenario: () => scenario, before, now });
  }
  return changes;
}

/** The scenarios that a footprint's marks are of, if this run can make them again. */
export function scenariosOf(footprint: Footprint, run: Run): Numbered | undefined {
  const scenarioAt = run.scenariosFor(footprint.seed);
  return identityOf(scenarioAt) === footprint.scenarios ? scenarioAt : undefined;
}

async function inGenerated(footprint: Footprint, run: Run): Promise<Change[]> {
  const scenarioAt = scenariosOf(footprint, run);
  if (!scenarioAt) return [];
  const markAt = async (index: number): Promise<string | undefined> =>
    footprint.seed === run.seed ? run.marks[index] : markOf(await judged(scenarioAt(index), run));

  const known = [...marksIn(footprint).entries()].filter(([index, mark]) => mark !== NOT_RUN && run.marks[index]);
  const changes: Change[] = [];
  const { window } = run.client.target;
  for (let from = 0; from < known.length && !run.shouldStop(); from += window) {
    const batch = known.slice(from, from + window);
    const marks = await Promise.all(batch.map(([index]) => markAt(index)));
    for (const [at, [index, before]] of batch.entries()) {
      const now = marks[at] ?? before;
      if (now !== before) changes.push({ scenario: () => scenarioAt(index), before, now });
    }
  }
  return changes;
}
