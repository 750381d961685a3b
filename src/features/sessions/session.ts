import { sameSet } from "../../judge/sets.js";
import { isOrdinary } from "../../judge/timeline/conditions.js";
import { Table } from "../../judge/timeline/journal.js";
import { type Memory, PLACES } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { StepView } from "../../judge/view.js";
import type { Agent, Step } from "../../scenario/types.js";

interface Session {
  /**
   * The agents that the router may regard as the session's own, each with the event at which it became so. There are
   * several after a burst or a pinned step, where it is not known which the router noted last. Null stands for none.
   */
  homes: ({ id: string; since: number } | null)[];
  /** The event at which the session's latest step was given, and the earliest time at which that can have been. */
  event: number;
  usedAt: number;
  /** The latest step, if it alone settles which agent has the session. */
  last: StepView | undefined;
}

/** Routers let a session expire, and no contract says when. So one that is unused for this long may go anywhere. */
const MAY_EXPIRE_MS = 30 * 60_000;

const SESSIONS = new Table<Session>();
/** Each session and agent that have been together, by `pair`. */
const HAD = new Table<true>();
/** When each agent last joined or was updated. */
const REGISTERED = new Table<number>();

export const MOVED = "a session that moved";
export const TWO_HOMES = "a session whose last agent and an earlier one are both able";

const pair = (session: string, agent: string): string => `${session.length}:${session}${agent}`;

/** Whether the agent has had a step of this step's session. */
export function hasHad(agent: string | null, { session }: Step, memory: Memory): boolean {
  return session !== undefined && agent !== null && memory.recall(HAD, pair(session, agent)) === true;
}

export function wasHadBy(agent: string | null, { step, state }: StepView): boolean {
  return hasHad(agent, step, state);
}

export function noteRegistration({ agent }: { agent: Agent }, tracker: Tracker): void {
  tracker.note(REGISTERED, agent.id, tracker.event);
}

/** A new router may have forgotten every session, as if each member had registered again. */
export function noteRestart(tracker: Tracker): void {
  for (const agent of tracker.members.values()) noteRegistration({ agent }, tracker);
}

export function noteDecision(view: StepView, tracker: Tracker): void {
  const { step, decision, state } = view;
  const winner = decision.agent === null ? undefined : state.fleet.byId.get(decision.agent);
  if (step.session === undefined || !winner) return;
  const before = state.recall(SESSIONS, step.session);
  const { event } = state;
  const moves = isOrdinary(view) && !isRetry(view);
  // The order of a burst's decisions is not known, so any of them may have been the last.
  const isUnordered = before?.event === event && view.scenario.events?.[event]?.type === "burst";
  const kept = moves && !isUnordered ? [] : (before?.homes ?? [null]);
  const homes = kept.some((home) => home?.id === winner.id) ? kept : [...kept, { id: winner.id, since: event }];
  tracker.note(SESSIONS, step.session, {
    homes,
    event,
    usedAt: state.since,
    last: moves && !isUnordered ? view : undefined,
  });
  if (view.contract.timeline?.sessions === "latest" && hasEarlierHome(view)) tracker.reached.add(TWO_HOMES);
  if (before && !wasHadBy(winner.id, view)) tracker.reached.add(MOVED);
  tracker.note(HAD, pair(step.session, winner.id), true);
}

/** The agents that have the step's session, if the step must go to one that the session has had. Otherwise undefined. */
export function homesOf(view: StepView): string[] | undefined {
  const { step, state, expected, contract } = view;
  const session = step.session ? state.recall(SESSIONS, step.session) : undefined;
  if (!session || !isOrdinary(view) || state.now - session.usedAt >= MAY_EXPIRE_MS) return undefined;
  if (contract.timeline?.sessions === "hashed" && !(session.last && hashesAlike(session.last, view))) return undefined;
  const ids = session.homes.flatMap((home) =>
    home && expected.eligible.has(home.id) && (state.recall(REGISTERED, home.id) ?? -1) <= home.since ? [home.id] : [],
  );
  return ids.length === session.homes.length ? ids : undefined;
}

function hasEarlierHome(view: StepView): boolean {
  const homes = homesOf(view);
  return (
    homes !== undefined && [...view.expected.eligible.keys()].some((id) => !homes.includes(id) && wasHadBy(id, view))
  );
}

function isRetry({ state, step }: StepView): boolean {
  const place = state.recall(PLACES, step.id);
  return place?.status === "waiting" && place.again === "retry";
}

/** Whether a router that hashes the session over the able agents surely had the same agents to choose from both times. */
function hashesAlike(earlier: StepView, later: StepView): boolean {
  const [a, b] = [earlier.expected, later.expected];
  return (
    earlier.state.fleet.byId === later.state.fleet.byId &&
    a.tolerated.size + b.tolerated.size === 0 &&
    JSON.stringify(earlier.step.required_capabilities) === JSON.stringify(later.step.required_capabilities) &&
    sameSet([...a.eligible.keys()], [...b.eligible.keys()])
  );
}
