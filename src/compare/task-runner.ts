import type { Ask } from "../engine/client.js";
import type { Task } from "../inputs/tasks.js";
import { readAnswer } from "../judge/well-formed.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { batchesOf } from "./batches.js";
import { type Row, requestsOf } from "./rows.js";
import { type TaskResult, taskScorer } from "./task-result.js";
import { winnersOf } from "./winners.js";

/** A router that fails this many times in a row is asked no more, so that one which hangs ends in bounded time. */
const MOST_FAILURES_IN_A_ROW = 5;

export interface RowResults {
  /** In the order of the tasks. */
  results: TaskResult[];
  /** The adapter's reason, for each task that it could not play. Such a task has no result. */
  unplayable: string[];
}

/** Sends the tasks to one router, once for each row. */
export interface TaskRunner {
  run(row: Row): Promise<RowResults>;
  /** One sentence for each request that got no valid answer. */
  readonly failures: string[];
  /** Whether the router failed so often that it is no longer asked. Its results are then worthless. */
  gaveUp(): boolean;
}

interface Reply {
  decision?: Decision;
  unplayable?: string;
}

export function taskRunner(send: Ask, tasks: Task[]): TaskRunner {
  const failures: string[] = [];
  let streak = 0;
  const gaveUp = (): boolean => streak >= MOST_FAILURES_IN_A_ROW;

  async function ask(scenario: Scenario, place: string): Promise<Reply> {
    if (gaveUp()) return {};
    const answer = await send(scenario);
    if ("unplayable" in answer) return answer;
    const decisions = readAnswer(answer, scenario);
    streak = Array.isArray(decisions) ? 0 : streak + 1;
    if (Array.isArray(decisions)) return { decision: decisions[0] };
    failures.push(`On ${place}, it ${decisions.seen.replace(/\.$/, "")}.`);
    return {};
  }

  /** If all five of a shortlist of five are tied, more may be tied beyond it. So the router is asked again, with no limit. */
  async function wholeTie(decision: Decision, scenario: Scenario, place: string): Promise<string[]> {
    const winners = winnersOf(decision);
    const cap = scenario.policy.max_candidates;
    if (cap === 0 || winners.length !== cap || !decision.ranking || decision.bids) return winners;
    const uncapped = await ask({ ...scenario, policy: { ...scenario.policy, max_candidates: 0 } }, place);
    const all = uncapped.decision ? winnersOf(uncapped.decision) : [];
    return winners.every((id) => all.includes(id)) ? all : winners;
  }

  async function run(row: Row): Promise<RowResults> {
    const found: RowResults = { results: [], unplayable: [] };
    for (const { indexes, scenario } of batchesOf(row, requestsOf(row, tasks))) {
      const place = `task ${(indexes[0] as number) + 1} (${row.label})`;
      const { decision, unplayable } = await ask(scenario, place);
      // In an auction merit only picks the bidders, so equal merit is no tie.
      const deciding = decision && (row.router.auction ? { ...decision, ranking: undefined } : decision);
      const resultOf = taskScorer(decision, deciding ? await wholeTie(deciding, scenario, place) : []);
      for (const index of indexes) {
        if (unplayable === undefined) found.results.push(resultOf(index, (tasks[index] as Task).gold));
        else found.unplayable.push(unplayable);
      }
    }
    found.results.sort((a, b) => a.index - b.index);
    return found;
  }

  return { run, failures, gaveUp };
}
