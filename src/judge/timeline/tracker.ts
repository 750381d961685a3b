import { type EventType, effectOf } from "../../scenario/event-table.js";
import { agentIn, stepsIn } from "../../scenario/events.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../../scenario/types.js";
import { type Fleet, fleetOf } from "../fleet.js";
import type { State } from "../state.js";
import { Journal, type Table } from "./journal.js";
import {
  allowsRefusal,
  type Ended,
  type Exemption,
  LOADS,
  PLACES,
  type Place,
  type Running,
  type Terms,
  UNSURE_LOADS,
  unsureHolder,
  type Waiting,
} from "./places.js";
import { Snapshot } from "./snapshot.js";

/** What a feature can listen for: an event of any type, once it has had its effect, and what happens to steps. */
type Changes = { [Type in EventType]: TimelineEvent & { type: Type } } & {
  /** A step was given, refused, ended, put back to wait, or now waits on other terms. */
  move: { from: Waiting | Running; to: Place };
  /** A step has just begun to wait, or to wait on other terms. */
  waits: Waiting;
  /** The router has made all its decisions on this event. */
  decided: TimelineEvent;
  /** A step began to wait during the event that has just ended, and still waits. */
  queued: Waiting;
};

export type Listeners = { [Name in keyof Changes]?: (change: Changes[Name], tracker: Tracker) => void };

/** The listeners of all the features together. */
export type ListenersByChange = { [Name in keyof Changes]?: NonNullable<Listeners[Name]>[] };

/** Says why a waiting step is not owed, if this feature knows a reason. */
export type Exempts = (step: Step, terms: Terms, tracker: Tracker) => Exemption | undefined;

const NO_EXEMPTIONS: readonly Exemption[] = [];
const ARRIVAL: Terms = {};

/** Keeps track of who is a member and where each step is, as events and decisions come in. It judges nothing. */
export class Tracker {
  /** The state at the end of each event so far. */
  readonly past: State[] = [];
  /** The notable states that this timeline has been in, such as "a full agent". Features add them. */
  readonly reached = new Set<string>();
  /** The ids of the steps that were `queued` at each event, by its index. */
  readonly queued = new Map<number, string[]>();
  readonly members = new Map<string, Agent>();
  /** The index of the current event, and the time at its start and at its end. These differ only in a `wait`. */
  event = -1;
  since = 0;
  now = 0;
  private readonly journal = new Journal();
  private readonly steps = new Map<string, Step>();
  /** The steps that each member has been given. Some may have ended since `runningOn` last looked. */
  private readonly given = new Map<string, Running[]>();
  /** Undefined from a change of members until it is next needed. */
  private fleet: Fleet | undefined;
  private newlyWaiting: Waiting[] = [];
  private current: TimelineEvent | undefined;

  constructor(
    readonly scenario: Scenario,
    private readonly suite: { tagKey: Fleet["key"]; follow: ListenersByChange; exempts: Exempts[] },
  ) {
    for (const agent of scenario.agents) this.setMember(agent);
    for (const step of scenario.steps) this.define(step);
  }

  define(step: Step): void {
    this.steps.set(step.id, step);
  }

  /** Adds or replaces a member, and tells no feature. */
  setMember(agent: Agent): void {
    this.members.set(agent.id, agent);
    this.fleet = undefined;
  }

  get state(): State {
    this.fleet ??= fleetOf({ agents: [...this.members.values()] }, this.suite.tagKey);
    const { scenario, fleet, event, since, now, journal } = this;
    return new Snapshot(scenario, fleet, event, since, now, journal, journal.version);
  }

  recall<Value>(table: Table<Value>, key = ""): Value | undefined {
    return this.journal.read(table, key, this.journal.version);
  }

  note<Value>(table: Table<Value>, key: string, value: Value | undefined): void {
    this.journal.write(table, key, value);
  }

  load(agent: string): number {
    return this.recall(LOADS, agent) ?? 0;
  }

  isAt(place: Place): boolean {
    return this.recall(PLACES, place.step.id) === place;
  }

  /** Runs `work`, and takes back the decisions that it made unless it returns true. */
  attempt(work: () => boolean): boolean {
    return this.journal.attempt(work);
  }

  /** Applies an event. Its decisions follow, and then `end`. */
  begin(event: TimelineEvent): void {
    this.event++;
    this.since = this.now;
    this.current = event;
    this.apply(event);
    this.tell(event.type, event);
  }

  decide(id: string, agent: string | null): void {
    const from = this.recall(PLACES, id);
    const { event, since } = this;
    if (from?.status !== "waiting") {
      if (from && allowsRefusal(from)) this.note(PLACES, id, { status: "refused", step: from.step, event, since });
      return;
    }
    const { step } = from;
    const to: Place =
      agent === null ? { status: "refused", step, event, since } : { status: "running", step, event, since, agent };
    if (to.status === "running" && !this.given.get(to.agent)?.push(to)) this.given.set(to.agent, [to]);
    this.move(from, to);
  }

  /** Lets the features draw what follows from the event once all its decisions are in. */
  conclude(): void {
    this.tell("decided", this.current as TimelineEvent);
  }

  end(): void {
    this.conclude();
    if (this.newlyWaiting.length > 0) {
      for (const place of this.newlyWaiting) {
        if (!this.isAt(place)) continue;
        if (!this.queued.get(this.event)?.push(place.step.id)) this.queued.set(this.event, [place.step.id]);
        this.tell("queued", place);
      }
      this.newlyWaiting = [];
    }
    this.past.push(this.state);
  }

  /** Makes a step wait from now on. A feature may call this wherever the step is, to have it given again. */
  makeWait(step: Step, terms = ARRIVAL): void {
    this.putToWait(step, terms, this.event, this.now);
  }

  /** Asks the features again whether a waiting step is owed. It keeps its place, and the time that it has waited. */
  reconsider(place: Waiting): void {
    this.putToWait(place.step, place, place.event, place.since);
  }

  /** The steps that a member surely runs. */
  runningOn(agent: string): Running[] {
    const given = this.given.get(agent);
    if (!given) return [];
    const running = given.filter((place) => this.isAt(place));
    this.given.set(agent, [...running]);
    return running;
  }

  private putToWait(step: Step, terms: Terms, event: number, since: number): void {
    const { again, exemption, lastRun, mayStillRun } = terms;
    let exemptions = exemption ? [exemption] : NO_EXEMPTIONS;
    for (const exempts of this.suite.exempts) {
      const another = exempts(step, terms, this);
      if (another) exemptions = [...exemptions, another];
    }
    const isOwed = exemptions.length === 0;
    const to: Waiting = {
      status: "waiting",
      step,
      event,
      since,
      again,
      exemption,
      lastRun,
      mayStillRun,
      exemptions,
      isOwed,
    };
    this.newlyWaiting.push(to);
    const from = this.recall(PLACES, step.id);
    if (from?.status === "running" || from?.status === "waiting") this.move(from, to);
    else this.note(PLACES, step.id, to);
    this.tell("waits", to);
  }

  private apply(event: TimelineEvent): unknown {
    const effect = effectOf(event);
    switch (effect) {
      case "arrives":
        return stepsIn(event).map((id) => this.makeWait(this.steps.get(id) as Step));
      case "finishes":
        return this.endStep(stepsIn(event)[0] as string, "finished");
      case "fails":
        return this.endStep(stepsIn(event)[0] as string, "failed", (event as { final?: boolean }).final);
      case "is-cancelled":
        return this.endStep(stepsIn(event)[0] as string, "cancelled");
      case "joins":
      case "changes":
        return this.setMember((event as { agent: Agent }).agent);
      case "leaves":
        return this.removeMember(agentIn(event) as string);
      case "passes":
        this.now += (event as { ms: number }).ms;
        return undefined;
      default:
        return effect satisfies "none";
    }
  }

  private removeMember(id: string): void {
    this.members.delete(id);
    this.fleet = undefined;
    for (const { step } of this.runningOn(id)) this.endStep(step.id, "lost");
    this.given.delete(id);
  }

  /** A timeline is written before the router answers, so it may end a step that is not running. That does nothing. */
  private endStep(id: string, status: Ended["status"], isFinal?: boolean): void {
    const from = this.recall(PLACES, id);
    if (from?.status === "running" || (from?.status === "waiting" && status === "cancelled")) {
      this.move(from, { status, step: from.step, event: this.event, since: this.now, isFinal });
    }
  }

  private move(from: Waiting | Running, to: Place): void {
    this.note(PLACES, from.step.id, to);
    this.count(from, -1);
    this.count(to, 1);
    this.tell("move", { from, to });
  }

  private count(place: Place, change: number): void {
    const [table, agent] = place.status === "running" ? [LOADS, place.agent] : [UNSURE_LOADS, unsureHolder(place)];
    if (agent !== undefined) this.note(table, agent, (this.recall(table, agent) ?? 0) + change);
  }

  private tell<Name extends keyof Changes>(name: Name, change: Changes[Name]): void {
    const listeners: NonNullable<Listeners[Name]>[] | undefined = this.suite.follow[name];
    if (listeners) for (const listen of listeners) listen(change, this);
  }
}
