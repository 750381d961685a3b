import type { LiveStep } from "../result/run.js";
import type { Answer, Decision } from "../scenario/decision.js";
import { byBytes } from "../scenario/order.js";
import type { Life, Message } from "../stand-ins/agents/witness.js";

/** One scenario, run with real processes. */
export interface Observation {
  /** What the router said, untouched. */
  answer: Answer;
  /** What the witness saw of each step. Empty if the answer is not well formed. */
  steps: LiveStep[];
  /** Agents that were started and got no work, where no step can be shown to have caused that. */
  stray?: string[];
}

export type Timings = Pick<LiveStep, "selection_ms" | "work_ms">;

export function liveStep(
  step: string,
  decision: Decision,
  started: Life[],
  heard: Message[],
  times: Timings,
): LiveStep {
  const firstWork = Math.min(...heard.filter(({ ask }) => ask === "work").map(({ at }) => at));
  return {
    step,
    agent: decision.agent,
    boots: started.map(({ agent }) => agent).sort(byBytes),
    ...(decision.boots && { reported_boots: decision.boots }),
    messages: heard.length,
    messages_before_work: heard.filter(({ at }) => at < firstWork).length,
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, Number(time.toFixed(3))])),
  };
}

/** Everyone who is given the step, in order: each attempt, or the one agent. */
export function workersOf({ agent, attempts }: Decision): string[] {
  return attempts?.map((attempt) => attempt.agent) ?? (agent === null ? [] : [agent]);
}
