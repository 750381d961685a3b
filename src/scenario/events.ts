import { named } from "../wording/names.js";
import { number } from "../wording/numbers.js";
import type { Decision } from "./decision.js";
import { bySubject, effectOf, isAbout } from "./event-table.js";
import type { Agent, Scenario, TimelineEvent } from "./types.js";

/** Changes the agent in each event that registers one. */
export function mapMembers<From, To>(events: TimelineEvent<From>[], change: (agent: From) => To): TimelineEvent<To>[] {
  return events.map((event) =>
    isAbout(event, "registration") ? { ...event, agent: change(event.agent) } : (event as TimelineEvent<To>),
  );
}

/** Every agent as it registers: those of the first fleet, then those in events. An id may come twice. */
export function registrations({ agents, events }: Scenario): Agent[] {
  if (!events) return agents;
  const all = [...agents];
  for (const event of events) if (isAbout(event, "registration")) all.push(event.agent);
  return all;
}

/** Changes every agent, wherever it registers. `index` is its place among `registrations`. */
export function mapAgents(scenario: Scenario, change: (agent: Agent, index: number) => Agent): Scenario {
  const agents = scenario.agents.map(change);
  if (!scenario.events) return { ...scenario, agents };
  let index = agents.length;
  return { ...scenario, agents, events: mapMembers(scenario.events, (agent) => change(agent, index++)) };
}

/** The ids of the steps that an event is about. */
export function stepsIn(event: TimelineEvent<unknown>): string[] {
  if (isAbout(event, "step")) return [event.step];
  return isAbout(event, "steps") ? event.steps : [];
}

/** The ids of the steps that an event submits. */
export function arrivals(event: TimelineEvent<unknown>): string[] {
  return effectOf(event) === "arrives" ? stepsIn(event) : [];
}

/** The event that submits these steps together. */
export function submitting(steps: string[]): TimelineEvent<never> {
  return steps.length === 1 ? { type: "submit", step: steps[0] as string } : { type: "burst", steps };
}

/** The id of the agent that an event is about. */
export function agentIn(event: TimelineEvent<{ id: string }>): string | undefined {
  if (isAbout(event, "registration")) return event.agent.id;
  return isAbout(event, "member") ? event.agent : undefined;
}

/** `submit s1`, `join a`, `wait 30,000 ms`. */
export function eventText(event: TimelineEvent<{ id: string }>): string {
  return bySubject(event, {
    step: ({ type, step, final }) => `${type} ${named(step)}${final ? " (final)" : ""}`,
    steps: ({ type, steps }) => `${type} ${steps.map(named).join(", ")}`,
    registration: ({ type, agent }) => `${type} ${named(agent.id)}`,
    member: ({ type, agent }) => `${type} ${named(agent)}`,
    time: ({ type, ms }) => `${type} ${number(ms)} ms`,
    router: ({ type }) => type,
  });
}

/** A scenario without events submits each step in turn. */
export function eventsOf({ events, steps }: Scenario): TimelineEvent[] {
  return events ?? steps.map(({ id }) => ({ type: "submit", step: id }));
}

/** A step's last decision. In a timeline, a step that was submitted and never decided counts as given to nobody. */
export function decisionOn(
  { steps, events }: Scenario,
  decisions: Decision[] | undefined,
  id: string,
): Decision | undefined {
  if (!events) return decisions?.[steps.findIndex((step) => step.id === id)];
  const came = decisions && events.some((event) => arrivals(event).includes(id));
  return decisions?.findLast(({ step }) => step === id) ?? (came ? { agent: null } : undefined);
}

/** The step with these dependencies in place of its own. With none, it has no `after` at all. */
export function withAfter<S extends { after?: string[] }>({ after: _, ...step }: S, after: string[]): S {
  return (after.length > 0 ? { ...step, after } : step) as S;
}
