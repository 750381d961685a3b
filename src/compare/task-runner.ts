import type { Ask } from "../engine/client.js";
import type { Task } from "../inputs/tasks.js";
import { readAnswer } from "../judge/well-formed.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { type Row, requestsOf } from "./rows.js";
import { winnersOf } from "./winners.js";

/** A router that fails this many times in a row is asked no more, so that one which hangs ends in bounded time. */
const PATIENCE = 5;

/** What became of one task. */
export interface TaskResult {
  index: number;
  gold: string[];
  /** Absent if the router gave no valid answer. */
  decision?: Decision;
  winners: string[];
  /** The share of the winners that is right. */
  credit: number;
}

/** One router, routing the tasks as often as its rows need. */
export interface TaskRunner {
  run(row: Row): Promise<TaskResult[]>;
  /** One sentence for each request that got no valid answer. */
  readonly failures: string[];
  /** If so, its results mean nothing. */
  gaveUp(): boolean;
}

export function taskRunner(send: Ask, tasks: Task[]): TaskRunner {
  const failures: string[] = [];
  let streak = 0;
  const gaveUp = (): boolean => streak >= PATIENCE;

  async function ask(scenario: Scenario, place: string): Promise<Decision | undefined> {
    if (gaveUp()) return undefined;
    const decisions = readAnswer(await send(scenario), scenario);
    streak = Array.isArray(decisions) ? 0 : streak + 1;
    if (Array.isArray(decisions)) return decisions[0];
    failures.push(`On ${place}, it ${decisions.seen.replace(/\.$/, "")}.`);
    return undefined;
  }

  /** A merit tie that fills the shortlist may go on past it, where only the agents' names drew the line. */
  async function wholeTie(decision: Decision, scenario: Scenario, place: string): Promise<string[]> {
    const winners = winnersOf(decision);
    const cap = scenario.policy.max_candidates;
    if (cap === 0 || winners.length !== cap || !decision.ranking || decision.bids) return winners;
    const uncapped = await ask({ ...scenario, policy: { ...scenario.policy, max_candidates: 0 } }, place);
    const all = uncapped ? winnersOf(uncapped) : [];
    return winners.every((id) => all.includes(id)) ? all : winners;
  }

  async function run(row: Row): Promise<TaskResult[]> {
    const results: TaskResult[] = [];
    for (const { index, scenario } of requestsOf(row, tasks)) {
      const { gold } = tasks[index] as Task;
      const place = `task ${index + 1} (${row.label})`;
      const decision = await ask(scenario, place);
      // In an auction merit only picks the bidders, so equal merit is no tie.
      const deciding = decision && (row.router.auction ? { ...decision, ranking: undefined } : decision);
      const winners = deciding ? await wholeTie(deciding, scenario, place) : [];
      const credit = winners.filter((id) => gold.includes(id)).length / (winners.length || 1);
      results.push({ index, gold, decision, winners, credit });
    }
    return results;
  }

  return { run, failures, gaveUp };
}
