import type { Decision } from "../scenario/decision.js";
import type { Step } from "../scenario/types.js";
import type { Life } from "../stand-ins/agents/witness.js";
import { workersOf } from "./observation.js";

/** Runs only the first so many steps of the plan, on a fresh router. */
export type WatchFirst = (steps: number) => Promise<{ lives: Life[]; decisions?: Decision[] }>;

/**
 * The place of the step that each start belongs to, or undefined where that cannot be known. An outside target gets
 * the whole plan in one request, so the witness knows how often each agent started but not for which step. The order of
 * the starts tells nothing, since processes race. A start goes to the step that accounts for it, which never makes a
 * lawful start look wasted. If none does, it goes to the step without which it does not happen.
 */
export async function attribute(
  lives: Life[],
  steps: Step[],
  decisions: Decision[],
  watchFirst?: WatchFirst,
): Promise<(number | undefined)[]> {
  const unclaimed = decisions.map(({ boots = [] }) => [...boots]);
  const placed: { agent: string; at?: number }[] = [];
  for (const { agent, messages } of lives) {
    const isFirst = (at: number): boolean => !placed.some((start) => start.agent === agent && start.at === at);
    const at = [
      unclaimed.findIndex((boots) => boots.includes(agent)),
      steps.findIndex(({ id }) => id === messages[0]?.step),
      decisions.findIndex((decision, at) => mayHaveWorked(agent, decision, steps[at]) && isFirst(at)),
      steps.length === 1 ? 0 : -1,
    ].find((place) => place >= 0);
    const claims = unclaimed[at ?? -1] ?? [];
    if (claims.includes(agent)) claims.splice(claims.indexOf(agent), 1);
    placed.push({ agent, at });
  }
  if (watchFirst) await placeByExperiment(placed, decisions, watchFirst);
  return placed.map(({ at }) => at);
}

/** Runs ever more of the plan. A start that comes with the first three steps, and not with the first two, is the third's. */
async function placeByExperiment(
  starts: { agent: string; at?: number }[],
  decisions: Decision[],
  watchFirst: WatchFirst,
): Promise<void> {
  let open = starts.filter(({ at }) => at === undefined);
  for (let length = 0; length <= decisions.length && open.length > 0; length++) {
    const again = await watchFirst(length);
    // A router that chooses differently this time tells nothing about the last time.
    if (!again.decisions?.every(({ agent }, at) => agent === decisions[at]?.agent)) return;
    const unexplained = again.lives.map(({ agent }) => agent);
    const explain = ({ agent }: { agent: string }): boolean =>
      unexplained.includes(agent) && unexplained.splice(unexplained.indexOf(agent), 1).length > 0;
    for (const start of starts) if (!open.includes(start) && (start.at ?? -1) < length) explain(start);
    const caused = open.filter(explain);
    // What starts with no step at all is no step's doing.
    if (length > 0) for (const start of caused) start.at = length - 1;
    open = open.filter((start) => !caused.includes(start));
  }
}

/** A router that recovers need not list its attempts. */
function mayHaveWorked(agent: string, decision: Decision, step: Step | undefined): boolean {
  return workersOf(decision).includes(agent) || (!decision.attempts && step?.rejects.includes(agent) === true);
}
