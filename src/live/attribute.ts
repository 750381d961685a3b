import type { Decision } from "../scenario/decision.js";
import type { Step } from "../scenario/types.js";
import { workersOf } from "./observation.js";
import type { Life } from "./witness.js";

/**
 * The place of the step that each start belongs to. An outside target gets the whole plan in one request, so the
 * witness knows how often each agent started but not for which step. Each start goes to the step that accounts for
 * it best, which never makes a lawful start look wasted.
 */
export function attribute(lives: Life[], steps: Step[], decisions: Decision[]): number[] {
  const unclaimed = decisions.map(({ boots = [] }) => [...boots]);
  const placed: { agent: string; at: number }[] = [];
  for (const { agent, messages } of lives) {
    const isFirst = (at: number): boolean => !placed.some((start) => start.agent === agent && start.at === at);
    const guesses = [
      unclaimed.findIndex((boots) => boots.includes(agent)),
      steps.findIndex(({ id }) => id === messages[0]?.step),
      decisions.findIndex((decision, at) => mayHaveWorked(agent, decision, steps[at]) && isFirst(at)),
      decisions.findIndex(({ ranking = [], bids = [] }) => [...ranking, ...bids].some((one) => one.agent === agent)),
      placed.at(-1)?.at ?? 0,
    ];
    const at = guesses.find((guess) => guess >= 0) as number;
    const claims = unclaimed[at] ?? [];
    if (claims.includes(agent)) claims.splice(claims.indexOf(agent), 1);
    placed.push({ agent, at });
  }
  return placed.map(({ at }) => at);
}

/** A router that recovers need not list its attempts. */
function mayHaveWorked(agent: string, decision: Decision, step: Step | undefined): boolean {
  return workersOf(decision).includes(agent) || (!decision.attempts && step?.rejects.includes(agent) === true);
}
