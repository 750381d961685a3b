import { named } from "../wording/names.js";
import { bySubject, effectOf, isAbout } from "./event-table.js";
import { agentIn, arrivals, submitting, withAfter } from "./events.js";
import type { ScenarioInput, TimelineEvent } from "./types.js";

export const MOST_IN_A_BURST = 4;

/** What makes a timeline invalid, and where. */
export interface Flaw {
  path: (string | number)[];
  message: string;
}

/** Who is a member and which steps have come, part-way through a timeline. That decides which events can come next. */
class Progress {
  readonly members: Set<string>;
  readonly steps: Set<string>;
  readonly submitted = new Set<string>();
  private readonly left = new Set<string>();

  constructor({ agents = [], steps = [] }: ScenarioInput) {
    this.members = new Set(agents.map(({ id }) => id));
    this.steps = new Set(steps.map(({ id }, index) => id ?? `s${index + 1}`));
  }

  flawIn(event: TimelineEvent<{ id: string }>): Flaw | undefined {
    const effect = effectOf(event);
    return bySubject(event, {
      step: ({ step, final }) =>
        final !== undefined && effect !== "fails"
          ? { path: ["final"], message: 'only a "fail" event can be final' }
          : this.stepFlaw(step, ["step"], effect === "arrives"),
      steps: ({ steps }) => this.burstFlaw(steps),
      registration: ({ agent }) => this.agentFlaw(agent.id, ["agent", "id"], effect === "joins"),
      member: ({ agent }) => this.agentFlaw(agent, ["agent"], false),
      time: () => undefined,
      router: () => undefined,
    });
  }

  note(event: TimelineEvent<{ id: string }>): void {
    for (const id of arrivals(event)) this.submitted.add(id);
    const agent = agentIn(event) as string;
    if (effectOf(event) === "joins") this.members.add(agent);
    if (effectOf(event) === "leaves" && this.members.delete(agent)) this.left.add(agent);
  }

  private burstFlaw(steps: string[]): Flaw | undefined {
    if (steps.length < 2 || steps.length > MOST_IN_A_BURST) {
      return { path: ["steps"], message: `a burst has 2 to ${MOST_IN_A_BURST} steps, and this has ${steps.length}` };
    }
    return steps.map((id, at) => this.stepFlaw(id, ["steps", at], true, steps.indexOf(id) < at)).find(Boolean);
  }

  private stepFlaw(id: string, path: Flaw["path"], arrives: boolean, repeated = false): Flaw | undefined {
    if (!this.steps.has(id)) return { path, message: `"steps" has no step ${named(id)}` };
    const twice = arrives && (repeated || this.submitted.has(id));
    return twice ? { path, message: `step ${named(id)} is submitted twice` } : undefined;
  }

  private agentFlaw(id: string, path: Flaw["path"], joins: boolean): Flaw | undefined {
    if (this.members.has(id) !== joins) return undefined;
    if (joins) return { path, message: `${named(id)} is a member already. To change it, use "update"` };
    const why = this.left.has(id) ? "it has left" : 'it is not in "agents", and has not joined';
    return { path, message: `${named(id)} is not a member at this point: ${why}` };
  }
}

export function firstFlaw(scenario: ScenarioInput): Flaw | undefined {
  if (scenario.moves) return flawInHandoffs(scenario);
  return eventFlaw(scenario) ?? dependencyFlaws(scenario)[0];
}

/** Each id in an `after` that is not of a step submitted at an earlier event. */
function dependencyFlaws({ steps = [], events }: ScenarioInput): Flaw[] {
  if (!steps.some(({ after }) => after)) return [];
  const ids = steps.map(({ id }, index) => id ?? `s${index + 1}`);
  const arrivedAt = new Map(ids.map((id, index) => [id, events ? Number.POSITIVE_INFINITY : index]));
  for (const [index, event] of events?.entries() ?? []) for (const id of arrivals(event)) arrivedAt.set(id, index);
  return steps.flatMap(({ after = [] }, index) =>
    after.flatMap((other, at): Flaw[] => {
      const [id, theirs] = [ids[index] as string, arrivedAt.get(other)];
      if (theirs !== undefined && theirs < (arrivedAt.get(id) as number)) return [];
      const why = theirs === undefined ? 'is not in "steps"' : "is not submitted at an earlier event";
      return [
        { path: ["steps", index, "after", at], message: `${named(id)} comes after ${named(other)}, which ${why}` },
      ];
    }),
  );
}

function eventFlaw(scenario: ScenarioInput): Flaw | undefined {
  if (!scenario.events) return undefined;
  const progress = new Progress(scenario);
  for (const [index, event] of scenario.events.entries()) {
    const flaw = progress.flawIn(event);
    if (flaw) return { ...flaw, path: ["events", index, ...flaw.path] };
    progress.note(event);
  }
  return undefined;
}

/** Every id must be an agent's. Only a probe that names `several` may hold any other. */
function flawInHandoffs({ agents = [], steps = [], events, start, moves = [] }: ScenarioInput): Flaw | undefined {
  if (agents.length === 0) return { path: [], message: "hand-offs need an agent to start" };
  if (steps.length > 0 || events) return { path: ["moves"], message: '"moves" cannot go with "steps" or "events"' };
  const mentions: [Flaw["path"], string | undefined][] = [
    [["start"], start],
    ...agents.flatMap(({ handoffs = [], parent }, at): typeof mentions => [
      [["agents", at, "parent"], parent],
      ...handoffs.map((id, place): (typeof mentions)[0] => [["agents", at, "handoffs", place], id]),
    ]),
    ...moves.map((move, at): (typeof mentions)[0] => [
      ["moves", at, "agent"],
      "agent" in move ? move.agent : undefined,
    ]),
  ];
  const ids = new Set(agents.map(({ id }) => id));
  const [path, id] = mentions.find(([, one]) => one !== undefined && !ids.has(one)) ?? [];
  return path && { path, message: `"agents" has no agent ${named(id as string)}` };
}

/** The scenario without the events and dependencies that an edit has made impossible. A valid one is returned as it is. */
export function repaired<S extends ScenarioInput>(edited: S): S {
  const scenario = withPossibleEvents(edited);
  const flawed = new Set(dependencyFlaws(scenario).map(({ path }) => path.join()));
  if (flawed.size === 0) return scenario;
  const steps = scenario.steps?.map((step, index) =>
    withAfter(step, step.after?.filter((_, at) => !flawed.has(["steps", index, "after", at].join())) ?? []),
  );
  return { ...scenario, steps };
}

function withPossibleEvents<S extends ScenarioInput>(scenario: S): S {
  if (!eventFlaw(scenario)) return scenario;
  const progress = new Progress(scenario);
  const events = scenario.events?.flatMap((written) => {
    let event = written;
    if (isAbout(event, "steps")) {
      const steps = [...new Set(event.steps)].filter((id) => progress.steps.has(id) && !progress.submitted.has(id));
      if (steps.length < event.steps.length) event = submitting(steps);
    }
    if (progress.flawIn(event)) return [];
    progress.note(event);
    return [event];
  });
  return { ...scenario, events };
}
