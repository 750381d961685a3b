import type { Contract, TimelineKeys } from "../../contract/types.js";
import type { Decision } from "../../scenario/decision.js";
import type { EVENTS, EventType } from "../../scenario/event-table.js";
import type { Agent, Step, TimelineEvent } from "../../scenario/types.js";
import type { Admitted } from "../contract/admit.js";
import type { Request } from "../contract/request.js";

/** An agent from its `join` to its `leave`. */
export interface Member {
  agent: Agent;
  /** The steps that it runs, and the slots that those take beyond one each. */
  load: number;
  extraSlots: number;
  /** When it was given its steps, oldest first. It is kept only under `rate`. */
  givenAt: number[];
  heardAt: number;
  /** Failures in a row, while its breaker is closed. */
  failures: number;
  /** When its breaker last opened, unless it has closed since. */
  openedAt?: number;
}

/** What the pool remembers of a step. */
export interface StepRecord {
  /** The agent of each of its failures, in order. */
  failedOn: string[];
  /** When it last entered the queue. */
  queuedAt: number;
  /** How many of the first steps in its `after` are known to have finished. */
  met: number;
}

/** All that the reference pool knows, part-way through a timeline. */
export interface Pool {
  contract: Contract;
  timeline: TimelineKeys;
  /** The pool's functions call one another through this, so that a fault which replaces one takes effect everywhere. */
  parts: PoolParts;
  now: number;
  /** The index of the event in hand, and that event. */
  event: number;
  happening?: TimelineEvent;
  members: Map<string, Member>;
  /** In the order in which they are served. */
  waiting: Step[];
  /** The steps whose dependencies have not all finished, and the ids of the steps that have. */
  held: Set<Step>;
  finished: Set<string>;
  /** For each step's id, the steps that have it in their `after`. */
  dependants: Map<string, Step[]>;
  records: Map<Step, StepRecord>;
  running: Map<Step, Member>;
  /** For each session, the agents that have had its steps, the latest first. */
  sessions: Map<string, string[]>;
  decisions: Decision[];
  /** What the plain router needs in order to say which of these members, or of all, are eligible for the step. */
  requestFor(step: Step, among?: Member[]): Request;
  /**
   * Whether the member is eligible for the step. It is a quick test, so that a long queue is not tried on the whole
   * fleet.
   */
  mayTake(member: Member, step: Step): boolean;
  /** One and the same step for all that differ in nothing by which an agent is chosen. */
  firstLike(step: Step): Step;
  weightOf(agent: Agent): number;
  tierOf(agent: Agent, step: Step): number;
  limitOf(agent: Agent): number | null;
  sizeOf(step: Step): number;
  priorityOf(step: Step): number;
}

/** What the pool is handed for an event of each subject. A `join` has no member yet. */
interface Given {
  step: [step: Step];
  steps: [steps: Step[]];
  registration: [agent: Agent, member: Member];
  member: [member: Member];
  time: [ms: number];
  router: [];
}

/** One function for each row of the table of events, so a new event does not compile until the pool handles it. */
type Handlers = {
  [Type in Exclude<EventType, "join">]: (...given: [...Given[(typeof EVENTS)[Type]["subject"]], pool: Pool]) => void;
} & { join(agent: Agent, pool: Pool): void };

/** The reference pool as separate functions, so that a built-in fault can replace just one of them. */
export interface PoolParts extends Handlers {
  hasSlot(member: Member, pool: Pool): boolean;
  /** Whether a member with a free slot has enough of them for this step. */
  fits(member: Member, step: Step, pool: Pool): boolean;
  isWithinRate(member: Member, pool: Pool): boolean;
  /** Counts a step against the member's rate limit. */
  spend(member: Member, step: Step, pool: Pool): void;
  isAlive(member: Member, pool: Pool): boolean;
  /** Whether its breaker lets a step through. */
  isTrusted(member: Member, pool: Pool): boolean;
  succeeded(member: Member, pool: Pool): void;
  failed(member: Member, pool: Pool): void;

  /** The member to have the step now, if any. */
  choose(admission: Admitted, request: Request, pool: Pool): Member | undefined;
  /** Whether this eligible member keeps the step from the tiers after its own. */
  holdsTier(member: Member, step: Step, pool: Pool): boolean;
  /** The last tier that may have the step, given the eligible members. */
  lastTier(eligible: Member[], step: Step, pool: Pool): number;
  /** Those of these able agents that a retry may go to. */
  shun(agents: Agent[], step: Step, pool: Pool): Agent[];
  /** The one of these agents that the step's session should stay with. */
  familiar(agents: Agent[], step: Step, pool: Pool): Agent | undefined;
  remember(step: Step, member: Member, pool: Pool): void;
  /** One of these agents, by their weights. */
  draw(agents: Agent[], request: Request, pool: Pool): Agent | undefined;

  give(step: Step, member: Member, pool: Pool): void;
  /** Ends a step that is running, and says whose slot it frees. */
  release(step: Step, pool: Pool): Member | undefined;
  /** Queues or refuses a step that nobody can take now. */
  defer(step: Step, pool: Pool): void;
  /** Puts steps that were running back in the queue. */
  requeue(steps: Step[], pool: Pool): void;
  /** Offers the waiting steps to members that may have become able for one. */
  wake(members: Member[], pool: Pool): void;
  /** Puts a step in the queue, first or last among those of its rank. Higher ranks are served first. */
  lineUp(step: Step, end: "first" | "last", pool: Pool): void;
  rank(step: Step, pool: Pool): number;

  retry(step: Step, member: Member, pool: Pool): void;
  hasAttemptsLeft(step: Step, pool: Pool): boolean;
  /** Whether the failure in hand is one that must not be retried. */
  isFinal(step: Step, pool: Pool): boolean;

  isReady(step: Step, pool: Pool): boolean;
  unblock(finished: Step, pool: Pool): void;

  hasTimedOut(step: Step, pool: Pool): boolean;
  expire(pool: Pool): void;
  sweep(pool: Pool): void;
  takeBack(member: Member, pool: Pool): Step[];
}

export function isAble(member: Member, pool: Pool): boolean {
  const { hasSlot, isAlive, isTrusted, isWithinRate } = pool.parts;
  return hasSlot(member, pool) && isAlive(member, pool) && isTrusted(member, pool) && isWithinRate(member, pool);
}

export function everyone({ members }: Pool): Member[] {
  return [...members.values()];
}

export function runningOn(member: Member, { running }: Pool): Step[] {
  return [...running.keys()].filter((step) => running.get(step) === member);
}

export function recordOf(step: Step, { records }: Pool): StepRecord {
  return records.get(step) ?? (records.set(step, { failedOn: [], queuedAt: 0, met: 0 }).get(step) as StepRecord);
}

export function newMember(agent: Agent, now: number): Member {
  return { agent, load: 0, extraSlots: 0, givenAt: [], heardAt: now, failures: 0 };
}
