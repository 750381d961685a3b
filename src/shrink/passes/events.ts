import type { Decision } from "../../scenario/decision.js";
import { effectOf, isAbout } from "../../scenario/event-table.js";
import { agentIn, arrivals, registrations } from "../../scenario/events.js";
import type { Scenario, TimelineEvent } from "../../scenario/types.js";
import { chunks, type Edit, inTurn, type Pass } from "../edit.js";
import { withoutAgents, withoutSteps } from "./drop.js";

// Passes for timelines. They need not keep one valid, as the shrinker repairs what each edit gives.

/** Trying every pair, or every place, is worth it only once a timeline is this short. */
const SHORT = 16;

const eventsIn = (scenario: Scenario): TimelineEvent[] => scenario.events ?? [];

function editing(change: (events: TimelineEvent[]) => TimelineEvent[]): Edit {
  return (scenario) => (scenario.events ? { ...scenario, events: change(scenario.events) } : scenario);
}

function replacing(old: TimelineEvent, ...events: TimelineEvent[]): Edit {
  return editing((all) => all.flatMap((event) => (event === old ? events : event)));
}

/** Removes these events, and also the steps that they submit, unless no step would be left. */
function withoutEvents(events: TimelineEvent[]): Edit {
  const gone = new Set(events);
  const steps = new Set(events.flatMap(arrivals));
  return (scenario) => {
    const left = editing((all) => all.filter((event) => !gone.has(event)))(scenario);
    const kept = scenario.steps.filter(({ id }) => !steps.has(id));
    return kept.length > 0 ? { ...left, steps: kept } : left;
  };
}

/**
 * Bold edits to try before the passes, given the event and the step at which the judge found a failure. The first cuts
 * off every later event. The others keep only one agent that was involved, and the steps that it was given.
 */
export function guessesFor(scenario: Scenario, event: number, step: string | undefined, decisions: Decision[]): Edit[] {
  const ids = [...new Set(registrations(scenario).map(({ id }) => id))];
  const winner = decisions.findLast((decision) => decision.step === step && (decision.event ?? 0) <= event)?.agent;
  const suspects = [winner, agentIn(eventsIn(scenario)[event] ?? { type: "wait", ms: 0 })].filter(
    (id) => typeof id === "string",
  );
  const alone = (agent: string): Edit => {
    const kept = new Set([step, ...decisions.flatMap((decision) => (decision.agent === agent ? decision.step : []))]);
    const others = scenario.steps.map(({ id }) => id).filter((id) => !kept.has(id));
    return inTurn(withoutSteps(others), withoutAgents(ids.filter((id) => id !== agent)));
  };
  return [withoutEvents(eventsIn(scenario).slice(event + 1)), ...suspects.map(alone)];
}

export const dropEvents: Pass = function* (now) {
  for (const type of new Set(eventsIn(now()).map((event) => event.type))) {
    if (type !== "submit") yield withoutEvents(eventsIn(now()).filter((event) => event.type === type));
  }
  for (const gone of chunks(() => eventsIn(now()))) yield withoutEvents(gone);
};

/** Moves an agent that joins or is updated into the first fleet, in that form, and drops its events up to there. */
export const foldIntoFleet: Pass = function* (now) {
  for (const event of eventsIn(now())
    .toReversed()
    .slice(0, 4 * SHORT)) {
    if (!isAbout(event, "registration")) continue;
    const { agent } = event;
    yield (scenario) => {
      const last = eventsIn(scenario).indexOf(event);
      if (last < 0) return scenario;
      const isMember = scenario.agents.some(({ id }) => id === agent.id);
      return {
        ...scenario,
        agents: isMember
          ? scenario.agents.map((other) => (other.id === agent.id ? agent : other))
          : [...scenario.agents, agent],
        events: eventsIn(scenario).filter((other, at) => at > last || agentIn(other) !== agent.id),
      };
    };
  }
};

/** Several waits become one, in the place of the first or the last. */
export const mergeWaits: Pass = function* (now) {
  const waits = (): (TimelineEvent & { type: "wait" })[] => eventsIn(now()).filter((event) => event.type === "wait");
  const merging = (some: { ms: number }[], kept: unknown): Edit => {
    const gone = new Set<unknown>(some);
    const ms = some.reduce((sum, wait) => sum + wait.ms, 0);
    return editing((all) =>
      all.flatMap((event): TimelineEvent[] =>
        event === kept ? [{ type: "wait", ms }] : gone.has(event) ? [] : [event],
      ),
    );
  };
  yield editing(withAdjacentWaitsMerged);
  if (waits().length > 2) yield merging(waits(), waits().at(-1));
  for (let at = Math.min(waits().length, SHORT) - 2; at >= 0; at--) {
    const pair = waits().slice(at, at + 2);
    for (const kept of pair) if (pair.every((wait) => waits().includes(wait))) yield merging(pair, kept);
  }
};

function withAdjacentWaitsMerged(events: TimelineEvent[]): TimelineEvent[] {
  const merged: TimelineEvent[] = [];
  for (const event of events) {
    const last = merged.at(-1);
    if (event.type === "wait" && last?.type === "wait")
      merged[merged.length - 1] = { type: "wait", ms: last.ms + event.ms };
    else merged.push(event);
  }
  return merged;
}

/** Steps come one at a time, unless the defect needs them to come at once. */
export const splitBursts: Pass = function* (now) {
  for (const event of eventsIn(now())
    .filter(({ type }) => type === "burst")
    .slice(0, SHORT)) {
    yield replacing(event, ...arrivals(event).map((step): TimelineEvent => ({ type: "submit", step })));
  }
};

/** Some events undo each other, such as a leave and a join, and can only go together. */
export const dropPairs: Pass = function* (now) {
  const events = eventsIn(now());
  if (events.length > SHORT) return;
  for (const [at, first] of events.entries()) {
    // Drops the event but keeps its step, for a router whose fault is to decide a step that was never submitted.
    yield replacing(first);
    for (const second of events.slice(at + 1)) yield withoutEvents([first, second]);
  }
};

/** An agent and the step that keeps it busy can only go together. Without the agent, the step would take another's slot. */
export const dropAgentWithStep: Pass = function* (now) {
  const { agents, steps } = now();
  if (agents.length < 2 || eventsIn(now()).length === 0 || agents.length * steps.length > SHORT) return;
  for (const agent of agents)
    for (const step of steps) yield inTurn(withoutSteps([step.id]), withoutAgents([agent.id]));
};

/** Points an event such as `finish s3` at another step, so that s3 can be dropped. */
export const mergeSteps: Pass = function* (now) {
  if (eventsIn(now()).length > SHORT) return;
  for (const event of eventsIn(now())) {
    if (!isAbout(event, "step") || effectOf(event) === "arrives") continue;
    const others = now().steps.filter(({ id }) => id !== event.step);
    for (const { id } of others.slice(0, 4))
      yield inTurn(replacing(event, { ...event, step: id }), withoutSteps([event.step]));
  }
};

/** Turns a `fail` or a `cancel` into a `finish`, so that one is left only if the defect needs it. */
export const plainEndings: Pass = function* (now) {
  for (const event of eventsIn(now()).slice(0, 4 * SHORT)) {
    const endsOtherwise = effectOf(event) !== "arrives" && effectOf(event) !== "finishes";
    if (isAbout(event, "step") && endsOtherwise) yield replacing(event, { type: "finish", step: event.step });
  }
};

/** Bisects each wait down to the shortest that still fails, which is often a time limit in the router. */
export const shortenWaits: Pass = function* (now) {
  for (const [at, event] of eventsIn(now()).slice(0, SHORT).entries()) {
    if (event.type !== "wait") continue;
    const length = (): number => (eventsIn(now())[at] as typeof event).ms;
    const lasting = (ms: number): Edit => replacing(eventsIn(now())[at] as TimelineEvent, { type: "wait", ms });
    yield lasting(Math.ceil(event.ms) - 1 || 1);
    if (length() === event.ms) continue;
    for (let [tooShort, ms] = [0, 1]; ms > tooShort; ms = Math.floor((tooShort + length()) / 2)) {
      if (ms >= length()) break;
      yield lasting(ms);
      if (length() !== ms) tooShort = ms;
    }
  }
};
