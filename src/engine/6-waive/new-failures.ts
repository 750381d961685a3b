import type { Defect } from "../../result/run.js";
import { partsOf } from "../../scenario/parts.js";
import { seededRandom } from "../../scenario/random.js";
import { renameAgents } from "../../scenario/rename.js";
import type { Scenario } from "../../scenario/types.js";
import { type Covers, hasPassed, MARK } from "../../scenario/waiver.js";
import { counted } from "../../wording/numbers.js";
import { confirm } from "../2-confirm/confirm.js";
import { lookThrough } from "../5-group/evidence.js";
import type { Counterexample } from "../counterexample.js";
import { investigate } from "../investigate.js";
import type { Compared, Run } from "./compare.js";
import { CHOICES_EVERY } from "./record.js";

/** A failure under a waived id that may come from another bug. */
export interface Suspect {
  id: string;
  scenario(): Scenario;
  /** A sentence for the report. */
  why: string;
  /** There are too many like it to be luck. Otherwise it counts only if it fails however the agents are arranged. */
  isSure: boolean;
}

const TOO_MANY_FOR_LUCK = 3;
const MOST_TO_TRY = 12;

/** Whether a kind of failure that the waived run never had is now so common that it could not have been missed then. */
export function isTooCommon(count: number, runs: number, covers: Covers): boolean {
  // The chance that, of all the scenarios in both runs, every one that fails this way falls in today's.
  return (runs / (runs + covers.runs)) ** count < 0.001;
}

/** The failures in this run that lack something which every waived failure with their id needed. */
export function withoutItsCause(covers: Covers, { outcomes, scenariosFor, seed }: Run): Suspect[] {
  const scenarioAt = scenariosFor(seed);
  return Object.entries(covers.ids).flatMap(([id, needs]) =>
    needs.flatMap((part) => {
      const lacking = [...outcomes].filter(([, { ids, parts }]) => ids.includes(id) && !parts.includes(part));
      if (!isTooCommon(lacking.length, outcomes.size, covers)) return [];
      const why = `The waived failures all needed ${part}, and ${counted(lacking.length, "scenario")} now fail without it.`;
      return lacking.map(([index]) => ({ id, scenario: () => scenarioAt(index), why, isSure: true }));
    }),
  );
}

/** A user's own app is explored afresh, so its scenarios cannot be compared by number. Its wrong hand-offs can. */
export function atOtherHandoffs({ record }: Covers, { outcomes, scenariosFor, seed }: Run): Suspect[] {
  const waived = record?.handoffs;
  return [...outcomes].flatMap(([index, { handoffs = [] }]) =>
    handoffs
      .filter((handoff) => waived && !waived.includes(handoff))
      .map((handoff) => {
        const [id = "", ...place] = handoff.split(": ");
        const why = `The waived run did not fail at ${place.join(": ")}.`;
        return { id, scenario: () => scenariosFor(seed)(index), why, isSure: true };
      }),
  );
}

/**
 * Estimates how many scenarios still pass, but with other agents chosen. The record has a one-bit hash of the agents
 * for one scenario in `CHOICES_EVERY`, and a change flips that bit half of the time.
 */
function passingWithOtherAgents(compared: Compared[]): number {
  const flipped = compared.filter(
    ({ before, now }) => now.mark === MARK.passed && before === (now.choices === "0" ? "1" : "0"),
  );
  return flipped.length * 2 * CHOICES_EVERY;
}

/**
 * The scenarios that passed when the waiver was made, and now fail under its ids alone.
 *
 * A lawful change of tie-break also makes some scenarios begin to fail, but then others stop, and many pass with another
 * agent. A new bug mostly just adds failures. So those that began count only if they outnumber those two kinds. Failures
 * that no tie-break could avoid (`MARK.forced`) are also weighed alone, so that such a bug is seen even beside a new tie-break.
 */
export function newlyFailing(compared: Compared[], ids: string[]): Suspect[] {
  const otherChoices = passingWithOtherAgents(compared);
  const kinds: { failed: string[]; lawful: number }[] = [
    { failed: [MARK.forced], lawful: 0 },
    { failed: [MARK.forced, MARK.chosen], lawful: otherChoices },
  ];
  return kinds.flatMap(({ failed, lawful }) => {
    const stopped = compared.filter(({ before, now }) => failed.includes(before) && now.mark === MARK.passed);
    const began = compared.filter(
      ({ before, now }) => hasPassed(before) && failed.includes(now.mark) && now.ids.every((id) => ids.includes(id)),
    );
    const byLuck = 4 * stopped.length + lawful;
    // If no choice is seen to have changed, those that stopped may have been fixed, and excuse nothing.
    if (otherChoices > 0 && began.length <= byLuck) return [];
    const why = `It now fails in ${counted(began.length, "scenario")} that passed when the waiver was made.`;
    const isSure = began.length >= TOO_MANY_FOR_LUCK + byLuck;
    return began.map(({ scenario, now }) => ({ id: now.ids[0] as string, scenario, why, isSure }));
  });
}

/** The scenarios that the waived run had too, and that show an id which it did not have. */
export function underNewIds(compared: Compared[], newIds: string[]): Suspect[] {
  const why = "The waived run had this scenario, and no failure with this id.";
  const otherChoices = passingWithOtherAgents(compared);
  // Under another tie-break, a scenario that failed before may show the same bug in another way: a wrong agent that was
  // only listed now wins.
  const telling = otherChoices > 0 ? compared.filter(({ before }) => hasPassed(before)) : compared;
  return newIds.flatMap((id) => {
    const struck = telling.filter(({ now }) => now.ids.includes(id));
    const isSure = struck.length >= TOO_MANY_FOR_LUCK + otherChoices;
    return struck.map(({ scenario }) => ({ id, scenario, why, isSure }));
  });
}

/** Asks the likeliest suspects again, and gives the first that still fails, shrunk. */
export async function firstConfirmed(
  suspects: Suspect[],
  covers: Covers,
  run: Run,
): Promise<(Suspect & { defect: Defect }) | undefined> {
  const likeliest = suspects.toSorted((a, b) => Number(b.isSure) - Number(a.isSure)).slice(0, MOST_TO_TRY);
  for (const suspect of likeliest) {
    const { id, isSure } = suspect;
    const scenario = suspect.scenario();
    const failure = await failureIn(scenario, id, run);
    if (!failure) continue;
    const rearrangedFails = (turn: number) => failureIn(rearranged(scenario, turn, run), id, run);
    if (!isSure && !(await confirm(rearrangedFails, "always")).shown) continue;
    return { ...suspect, defect: await shrunkApart(failure, covers.ids[id] ?? [], run) };
  }
  return undefined;
}

async function failureIn(scenario: Scenario, id: string, run: Run): Promise<Counterexample | undefined> {
  const [invariant = "", symptom = ""] = id.split(".");
  const shown = await lookThrough(run.clients[0].ask, run.contract)(scenario, { invariant, symptom });
  return shown.find((found) => found.id === id);
}

/**
 * The same agents in another order, and with their ids dealt out anew, so that a tie falls another way whether the
 * router goes by position or by id. The first turn reverses both. A given fleet is never changed.
 */
export function rearranged(scenario: Scenario, turn: number, { scope }: Run): Scenario {
  if (scope.fixedFleet) return scenario;
  const random = seededRandom(turn);
  const shuffled = <T>(items: T[]): T[] =>
    items
      .map((item, index) => ({ item, place: turn === 0 ? -index : random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  const ids = scenario.agents.map(({ id }) => id).sort();
  const newIds = new Map(shuffled(ids).map((id, index) => [ids[index], id]));
  return renameAgents({ ...scenario, agents: shuffled(scenario.agents) }, (id) => newIds.get(id) ?? id);
}

/**
 * Shrinks a new failure without letting it turn into the waived one, which has the same id. If it lacks something that
 * the waived bug needs, it must go on lacking that. If not, things are only taken away from it.
 */
async function shrunkApart(counterexample: Counterexample, needs: string[], run: Run): Promise<Defect> {
  const isApart = (scenario: Scenario): boolean => needs.some((part) => !partsOf(scenario).includes(part));
  const staysApart = isApart(counterexample.scenario);
  const [named] = await investigate([{ counterexample, index: 0, steps: 1 }], {
    ...run,
    examineAt: undefined,
    scope: staysApart ? run.scope : { ...run.scope, faithful: true },
    reproducer(sought) {
      const reproduce = run.reproducer(sought);
      return async (scenario) => (staysApart && !isApart(scenario) ? undefined : reproduce(scenario));
    },
  });
  return (named as NonNullable<typeof named>).defect;
}
