import { sameSet } from "../../judge/sets.js";
import { isOrdinary } from "../../judge/timeline/conditions.js";
import { Table } from "../../judge/timeline/journal.js";
import { PLACES } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { StepView } from "../../judge/view.js";
import type { Agent } from "../../scenario/types.js";

interface Session {
  /** Each agent that the router may take to have had the last step, and since which event. Null: none yet. */
  homes: ({ id: string; since: number } | null)[];
  event: number;
  /** The last step that moved it. */
  last: StepView | undefined;
}

const SESSIONS = new Table<Session>();
const HAD = new Table<true>();
/** When each agent last joined or was updated. */
const REGISTERED = new Table<number>();

export const MOVED = "a session that moved";

const pair = (session: string, agent: string): string => `${session.length}:${session}${agent}`;

export function wasHadBy(agent: string | null, { step: { session }, state }: StepView): boolean {
  return session !== undefined && agent !== null && state.recall(HAD, pair(session, agent)) === true;
}

export function noteRegistration({ agent }: { agent: Agent }, tracker: Tracker): void {
  tracker.note(REGISTERED, agent.id, tracker.event);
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
  tracker.note(SESSIONS, step.session, { homes, event, last: moves && !isUnordered ? view : undefined });
  if (before && !wasHadBy(winner.id, view)) tracker.reached.add(MOVED);
  tracker.note(HAD, pair(step.session, winner.id), true);
}

/** Where the step's session is, if the step has to follow it there. */
export function homesOf(view: StepView): string[] | undefined {
  const { step, state, expected, contract } = view;
  const session = step.session ? state.recall(SESSIONS, step.session) : undefined;
  if (!session || !isOrdinary(view)) return undefined;
  if (contract.timeline?.sessions === "hashed" && !(session.last && hashesAlike(session.last, view))) return undefined;
  const ids = session.homes.flatMap((home) =>
    home && expected.eligible.has(home.id) && (state.recall(REGISTERED, home.id) ?? -1) <= home.since ? [home.id] : [],
  );
  return ids.length === session.homes.length ? ids : undefined;
}

function isRetry({ state, step }: StepView): boolean {
  const place = state.recall(PLACES, step.id);
  return place?.status === "waiting" && place.again === "retry";
}

/** With an agent in doubt, the router may have hashed over different agents each time. */
function hashesAlike(earlier: StepView, later: StepView): boolean {
  const [a, b] = [earlier.expected, later.expected];
  return (
    earlier.state.fleet === later.state.fleet &&
    a.tolerated.size + b.tolerated.size === 0 &&
    JSON.stringify(earlier.step.required_capabilities) === JSON.stringify(later.step.required_capabilities) &&
    sameSet([...a.eligible.keys()], [...b.eligible.keys()])
  );
}
