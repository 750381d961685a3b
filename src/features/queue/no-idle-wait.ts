import type { JudgingSuite } from "../../judge/hooks.js";
import { type EventVerdict, fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import type { State } from "../../judge/state.js";
import { ableAgents, conditionsOf, isAble, isAdmitted, matchingAgents, owed } from "../../judge/timeline/conditions.js";
import { PLACES, type Waiting } from "../../judge/timeline/places.js";
import { supposing } from "../../judge/timeline/snapshot.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { StepView } from "../../judge/view.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named, oneOf } from "../../wording/names.js";
import { number } from "../../wording/numbers.js";
import { lastRestart } from "../restart/last-restart.js";
import { firstInLine } from "./groups.js";

/** A thousandth of a millisecond. Subtracting it turns "at least this long ago" into "more than this long ago". */
const INSTANT = 1e-3;

export const noIdleWait: Invariant = {
  id: "no-idle-wait",
  summary: "No step is left waiting while an agent is able to take it.",
  details:
    "It is judged at the end of each event. With `patience_ms`, one and the same agent must have been able for longer than that. Only an owed step is protected. A retry is not owed unless `attempts` says so, nor is a step that may have timed out, or whose dependencies have not finished.",
  needs: "timeline.queue",
  when: ({ timeline }) => timeline !== undefined && timeline.queue !== "none",
  part: "choice",
  unlock: "a step that an agent is able to take, and under `patience_ms` a longer `wait`",
  judge: (view) => (view.decision.agent !== null && couldNotHaveWaited(view) ? holds : notJudged),
  judgeEvent(tracker, suite) {
    const patience = suite.waiting?.patience ?? 0;
    if (patience > 0 && tracker.now === tracker.since) return notJudged;
    const first = firstInLine(tracker);
    if (first.length === 0) return notJudged;
    const from = patience > 0 ? tracker.now - patience - INSTANT : tracker.now;
    if (lastRestart(tracker) > from) return notJudged;
    const last = startingAt(from, tracker.past.at(-1) as State);
    const isFree = freeIn(last, suite);
    for (const { step, since } of first) {
      if (since > from || !matchingAgents(step, last, suite).some((agent) => isFree(agent, step))) continue;
      const verdict = judgeWaiting(step, from, last, tracker, suite);
      if (verdict !== notJudged) return verdict;
    }
    return notJudged;
  },
};

function startingAt(time: number, state: State): State {
  return state.since >= time ? state : supposing(state, { since: time });
}

const ownConditions = rememberedFor((suite: JudgingSuite) =>
  conditionsOf(suite).filter(({ condition, dependsOnStep }) => condition === "passing" && !dependsOnStep),
);

/** Most agents that a long queue waits for are full or unwell, whatever the step. Each is asked only once. */
function freeIn(state: State, suite: JudgingSuite): (agent: Agent, step: Step) => boolean {
  const known = new Map<Agent, boolean>();
  return (agent, step) => {
    if (!known.has(agent)) known.set(agent, isAdmitted(ownConditions(suite), agent, step, state));
    return known.get(agent) as boolean;
  };
}

/** Judges a step that has waited at least since the time `from`, and still does in the state `last`. */
function judgeWaiting(step: Step, from: number, last: State, { past }: Tracker, suite: JudgingSuite): EventVerdict {
  const patience = suite.waiting?.patience ?? 0;
  let able = ableAgents(step, last, suite);
  for (let at = past.length - 1; able.length > 0 && (past[at] as State).since > from; ) {
    const then = new Set(ableAgents(step, startingAt(from, past[--at] as State), suite).map(({ id }) => id));
    able = able.filter(({ id }) => then.has(id));
  }
  const [first] = able;
  const view = first && owedTo(able, step, last, suite);
  if (!view) return notJudged;
  const hasSizes = suite.contract.timeline?.size !== undefined;
  const room = hasSizes ? "has enough free slots" : "has a free slot";
  const state = first.slots === undefined || patience > 0 ? "is able to take it" : room;
  const long = patience > 0 ? `, as it has been for more than ${number(patience)} ms` : "";
  const seen = `${plightOf(last.recall(PLACES, step.id) as Waiting)}, though ${named(first.id)} ${state}${long}`;
  return { ...fails("left-waiting", seen, `go to ${oneOf(able.map(({ id }) => id))}`), view };
}

/** A step that had an agent may not look to the router as if it waited, so the message says why it does. */
function plightOf({ again, lastRun }: Waiting): string {
  if (lastRun) return `was not given again after ${named(lastRun.agent)} fell silent`;
  if (again) return again === "retry" ? "has failed and was not retried" : "was not given again after its agent left";
  return "still waits";
}

/** Whether this agent is able to take the step, and would have to if it were the only one. */
export function isOwedTo(agent: Agent, step: Step, state: State, suite: JudgingSuite): boolean {
  return isAble(agent, step, state, suite) && owedTo([agent], step, state, suite) !== undefined;
}

/**
 * A view of the step being refused, if a refusal would be unlawful even with only these agents to take it. Otherwise
 * undefined.
 */
function owedTo(agents: Agent[], step: Step, state: State, suite: JudgingSuite): StepView | undefined {
  const only = {
    id: "",
    admits: (agent: Agent) => (agents.includes(agent) ? "yes" : "no") as "yes" | "no",
    reason: () => "",
  };
  const view = owed(step, state, suite);
  if (!view || [...view.expected.eligible.values()].every((agent) => agents.includes(agent))) return view;
  return owed(step, state, { ...suite, admissions: [...suite.admissions, only] }) && view;
}

/** Whether leaving this step to wait would have been a defect. */
function couldNotHaveWaited({ state, step, expected, scenario, suite }: StepView): boolean {
  const place = state.recall(PLACES, step.id);
  if (expected.eligible.size === 0 || place?.status !== "waiting" || !place.isOwed) return false;
  if (expected.situation === "untagged" && step.similarity) return false;
  const patience = suite.waiting?.patience ?? 0;
  if (patience === 0 || state.now - state.since > patience) return true;
  const next = scenario.events?.[state.event + 1];
  if (next?.type !== "wait" || next.ms <= patience) return false;
  return ableAgents(step, supposing(state, { now: state.now + next.ms }), suite).length > 0;
}
