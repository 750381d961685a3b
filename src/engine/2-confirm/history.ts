import { suiteOf } from "../../features/index.js";
import { judge } from "../../judge/judge.js";
import type { Scenario } from "../../scenario/types.js";
import type { Ask } from "../client.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import { askAndJudge } from "../examine.js";
import type { FirstSeen } from "../tally.js";
import { ASKS, confirm } from "./confirm.js";
import type { Inquiry } from "./inquiry.js";
import type { Recurrence } from "./recurrence.js";

/** A failure with the earlier requests that bring it about. */
export type Traced = Recurrence & { history: Scenario[] };

/** How far back in the run to start playing it again. Each is tried only if the one before did not bring the failure back. */
const LOOK_BACKS = [0, 16, 256, 5000];
const MOST_SUSPECTS = 4;
const SEARCH_MS = 15_000;

/** Finds a run of earlier requests that brings back a failure which a fresh target does not show. */
export async function traceHistory(first: FirstSeen, whole: Inquiry): Promise<Traced | undefined> {
  const inquiry = { ...whole, budget: whole.budget.part({ ms: SEARCH_MS }) };
  if (!inquiry.examineAt || !inquiry.clients[0].target.restartable) return undefined;
  for (const from of new Set(LOOK_BACKS.map((back) => Math.max(0, first.index - back)))) {
    for (const suspect of await suspectsFrom(from, first, inquiry)) {
      if (await needsItsHistory(suspect, inquiry)) return suspect;
    }
  }
  return undefined;
}

/** Plays part of the run again on a fresh target, and notes what came before each request that shows the symptom. */
async function suspectsFrom(from: number, first: FirstSeen, inquiry: Inquiry): Promise<Traced[]> {
  const { change, symptom } = first.counterexample;
  const [client] = inquiry.clients;
  const suspects: Traced[] = [];
  let history: Scenario[] = [];
  const noting: Ask = async (scenario) => {
    const answer = await client.ask(scenario);
    const judgement = judge(scenario, answer, suiteOf(inquiry.contract));
    const failure = judgement.failures.find((found) => change !== undefined || found.symptom === symptom);
    const counterexample = history.length > 0 && failure && counterexampleOf(failure, judgement);
    if (counterexample) suspects.push({ counterexample, recurs: "after-history", history: [...history] });
    // After a crash or a hang the target is restarted, so the requests before it no longer matter.
    if ("outage" in answer && answer.outage.kind !== "error") history = [];
    else if (!("unplayable" in answer)) history.push(scenario);
    return answer;
  };
  await client.target.restart();
  // With many in flight, later scenarios may have reached the target first.
  const to = first.index + 2 * (client.target.window - 1);
  for (let index = from; index <= to && suspects.length < MOST_SUSPECTS && !inquiry.budget.isSpent(); index++)
    await inquiry.examineAt?.(index, noting);
  return suspects.slice(0, MOST_SUSPECTS);
}

/** The failures that a scenario shows on a fresh target, after these requests. */
export async function failuresAfter(
  history: Scenario[],
  scenario: Scenario,
  { clients: [client], contract }: Inquiry,
): Promise<Counterexample[]> {
  await client.target.restart();
  for (const earlier of history) await client.ask(earlier);
  const judgement = await askAndJudge(scenario, client.ask, contract);
  return judgement.failures.map((failure) => counterexampleOf(failure, judgement));
}

/** Whether the failure comes every time after its history, and not without it. */
export async function needsItsHistory({ history, counterexample }: Traced, inquiry: Inquiry): Promise<boolean> {
  const { scenario, symptom } = counterexample;
  const failsAfter = async (requests: Scenario[]): Promise<boolean> =>
    (await failuresAfter(requests, scenario, inquiry)).some((found) => found.symptom === symptom);
  const effort = { asks: symptom === "timeout" ? 1 : ASKS.steady, budget: inquiry.budget };
  const { shown } = await confirm(() => failsAfter(history), "always", effort);
  return shown === true && !(await failsAfter([]));
}
