/**
 * What an event is about. That decides its fields, and so its schema and how it is renamed, checked, shrunk and worded.
 * `Member` is how an agent that registers is written: in full for a router, and without its defaults in a file.
 */
interface Fields<Member> {
  /** Only a failure can be `final`. */
  step: { step: string; final?: boolean };
  steps: { steps: string[] };
  /** An agent in full, as it registers. */
  registration: { agent: Member };
  /** An agent of the fleet, by its id. */
  member: { agent: string };
  time: { ms: number };
  /** The router as a whole, so there is nothing to name. */
  router: unknown;
}

export type Subject = keyof Fields<unknown>;

/** `effect` is what the event does under every contract. Whatever else it means is for a feature to say. */
type Row = { inEveryContract?: true } & (
  | { subject: "step" | "steps"; effect: "arrives" }
  | { subject: "step"; effect: "finishes" | "fails" | "is-cancelled" }
  | { subject: "registration"; effect: "joins" | "changes" }
  | { subject: "member"; effect: "leaves" | "none" }
  | { subject: "time"; effect: "passes" }
  | { subject: "router"; effect: "none" }
);

/** Every event that a timeline can have. docs/architecture.md says how to add one. */
export const EVENTS = {
  submit: { subject: "step", effect: "arrives", inEveryContract: true },
  finish: { subject: "step", effect: "finishes", inEveryContract: true },
  fail: { subject: "step", effect: "fails" },
  cancel: { subject: "step", effect: "is-cancelled" },
  burst: { subject: "steps", effect: "arrives" },
  join: { subject: "registration", effect: "joins" },
  update: { subject: "registration", effect: "changes" },
  leave: { subject: "member", effect: "leaves" },
  heartbeat: { subject: "member", effect: "none" },
  wait: { subject: "time", effect: "passes" },
  restart: { subject: "router", effect: "none" },
} as const satisfies Record<string, Row>;

export type EventType = keyof typeof EVENTS;
export type Effect = Row["effect"];

export const EVENT_TYPES = Object.keys(EVENTS) as EventType[];

export type TypeAbout<S extends Subject> = {
  [T in EventType]: (typeof EVENTS)[T]["subject"] extends S ? T : never;
}[EventType];

/** The events with this subject, or with any of several. */
export type EventAbout<S extends Subject, Member> = {
  [One in S]: [TypeAbout<One>] extends [never] ? never : { type: TypeAbout<One> } & Fields<Member>[One];
}[S];

export function typesAbout<S extends Subject>(subject: S): TypeAbout<S>[] {
  return EVENT_TYPES.filter((type) => EVENTS[type].subject === subject) as TypeAbout<S>[];
}

/** Whether a contract has to ask for this event, by listing it or by a key that brings it. */
export function isOptional(type: EventType): boolean {
  return !("inEveryContract" in EVENTS[type]);
}

export function effectOf({ type }: { type: EventType }): Effect {
  return EVENTS[type].effect;
}

export function isAbout<S extends Subject, Event extends { type: EventType }>(
  event: Event,
  subject: S,
): event is Extract<Event, { type: TypeAbout<S> }> {
  return EVENTS[event.type].subject === subject;
}

/** Calls the case for the event's subject. Each subject needs a case, so no event can be overlooked. */
export function bySubject<Member, Result>(
  event: EventAbout<Subject, Member>,
  cases: { [S in Subject]: (event: { type: TypeAbout<S> } & Fields<Member>[S]) => Result },
): Result {
  return (cases[EVENTS[event.type].subject] as (event: unknown) => Result)(event);
}
