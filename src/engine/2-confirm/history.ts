import type { Contract } from "../../contract/contract.js";
import { invariantFor, suiteOf } from "../../features/index.js";
import { defectId } from "../../judge/failure.js";
import { judge } from "../../judge/judge.js";
import type { Scenario } from "../../scenario/types.js";
import { complexityOf, isSimpler } from "../../shrink/complexity.js";
import { chunks } from "../../shrink/edit.js";
import type { Scope } from "../../shrink/passes.js";
import { shrink } from "../../shrink/shrink.js";
import { after } from "../3-shrink/reduce.js";
import type { Ask, Client } from "../client.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";

/** Makes again, through `ask`, every request that the run made for the scenario with this number. */
export type Rerun = (index: number, ask: Ask) => Promise<unknown>;

interface Traced {
  history: Scenario[];
  counterexample: Counterexample;
}

interface Bench {
  client: Client;
  contract: Contract;
  scope: Scope;
}

/** How many earlier scenarios to run again, in turn. */
const LOOK_BACKS = [0, 16, 256, 5000];
const MOST_SUSPECTS = 4;
const SEARCH_MS = 15_000;
const SHORTEN_MS = 15_000;
const OUTAGES = ["crash", "timeout", "error", "protocol"];

/** A wrong answer that needs earlier requests is a leak, whatever it broke. An outage stays what it is. */
export function asLeak(counterexample: Counterexample): Counterexample {
  if (OUTAGES.includes(counterexample.symptom)) return counterexample;
  const identity = { invariant: invariantFor("leak"), symptom: "verdict-changed", situation: "any" };
  const message = `Alone it passes, and after the earlier requests it fails. ${counterexample.message}`;
  return { ...counterexample, ...identity, id: defectId(identity), message };
}

/** The shortest run of requests that brings back a failure which a fresh target does not show. */
export async function traceHistory(
  sought: Counterexample,
  index: number,
  rerun: Rerun,
  bench: Bench,
): Promise<Traced | undefined> {
  const outOfTime = after(SEARCH_MS);
  // With many in flight, later scenarios may have reached the target first.
  const to = index + 2 * (bench.client.target.window - 1);
  for (const from of new Set(LOOK_BACKS.map((back) => Math.max(0, index - back)))) {
    for (const suspect of await suspectsIn(from, to, sought, rerun, bench, outOfTime)) {
      if (outOfTime() || !(await isReliable(suspect, bench))) continue;
      const shortest = await shorten(suspect, bench);
      return (await isReliable(shortest, bench)) ? shortest : suspect;
    }
  }
  return undefined;
}

/** Runs part of the run again on a fresh target, noting what came before each request that shows the symptom. */
async function suspectsIn(
  from: number,
  to: number,
  sought: Counterexample,
  rerun: Rerun,
  { client, contract }: Bench,
  outOfTime: () => boolean,
): Promise<Traced[]> {
  const suspects: Traced[] = [];
  let history: Scenario[] = [];
  const logging: Ask = async (scenario) => {
    const answer = await client.ask(scenario);
    const judgement = judge(scenario, answer, suiteOf(contract));
    const failure = judgement.failures.find(({ symptom }) => sought.change !== undefined || symptom === sought.symptom);
    if (failure && history.length > 0)
      suspects.push({ history: [...history], counterexample: counterexampleOf(failure, judgement) });
    // A crash or a hang restarts the target.
    if ("outage" in answer && answer.outage.kind !== "error") history = [];
    else history.push(scenario);
    return answer;
  };
  await client.target.restart();
  for (let index = from; index <= to && suspects.length < MOST_SUSPECTS && !outOfTime(); index++)
    await rerun(index, logging);
  return suspects.slice(0, MOST_SUSPECTS);
}

async function failureAfter(
  history: Scenario[],
  scenario: Scenario,
  symptom: string,
  { client, contract }: Bench,
  maySlip = false,
): Promise<Counterexample | undefined> {
  await client.target.restart();
  for (const earlier of history) await client.ask(earlier);
  const judgement = judge(scenario, await client.ask(scenario), suiteOf(contract));
  const failure =
    judgement.failures.find((found) => found.symptom === symptom) ??
    judgement.failures.find(({ part }) => maySlip && part !== "answer" && !OUTAGES.includes(symptom));
  return failure && counterexampleOf(failure, judgement);
}

/** Chance would not bring it back four times out of four, and spare the scenario alone. */
async function isReliable({ history, counterexample: { scenario, symptom } }: Traced, bench: Bench): Promise<boolean> {
  for (let times = symptom === "timeout" ? 1 : 4; times > 0; times--) {
    if (!(await failureAfter(history, scenario, symptom, bench))) return false;
  }
  return !(await failureAfter([], scenario, symptom, bench));
}

async function shorten(start: Traced, bench: Bench): Promise<Traced> {
  let best = start;
  const attempt = async (history: Scenario[], scenario: Scenario): Promise<boolean> => {
    const { symptom, scenario: before } = best.counterexample;
    // A leak is one defect whatever it breaks, so a smaller scenario may break something else.
    const counterexample = await failureAfter(history, scenario, symptom, bench, scenario !== before);
    if (!counterexample || (scenario !== before && (await failureAfter([], scenario, counterexample.symptom, bench))))
      return false;
    best = { history, counterexample };
    return true;
  };

  async function dropRequests(): Promise<void> {
    const outOfTime = after(SHORTEN_MS);
    let kept = [...best.history.entries()];
    for (const gone of chunks(() => kept)) {
      const dropped = new Set(gone);
      const rest = kept.filter((entry) => !dropped.has(entry));
      if (outOfTime()) return;
      if (
        rest.length > 0 &&
        (await attempt(
          rest.map(([, request]) => request),
          best.counterexample.scenario,
        ))
      )
        kept = rest;
    }
  }

  await dropRequests();
  // A cache is hit only while the requests stay alike, so each edit is first made to all of them at once.
  const options = { ...bench.scope, shouldStop: after(SHORTEN_MS) };
  await shrink(best.counterexample.scenario, (scenario, edit) => attempt(best.history.map(edit), scenario), options);
  await shrink(best.counterexample.scenario, (scenario) => attempt(best.history, scenario), options);
  if (best.history.length > 1)
    await attempt(
      best.history.map(() => best.counterexample.scenario),
      best.counterexample.scenario,
    );
  for (const [at, earlier] of best.history.entries()) {
    await shrink(earlier, (smaller) => attempt(best.history.with(at, smaller), best.counterexample.scenario), options);
  }
  // A stale cache fails whichever of two requests comes second, so the plainer one can go first.
  const [only, ...more] = best.history;
  if (only && more.length === 0 && isSimpler(complexityOf(best.counterexample.scenario), complexityOf(only))) {
    await attempt([best.counterexample.scenario], only);
  }
  // A request may have been needed only by the larger scenarios. A long history has shown that it is a count.
  if (best.history.length <= MOST_SUSPECTS) await dropRequests();
  return best;
}
