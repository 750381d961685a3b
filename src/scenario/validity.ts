import { named } from "../wording/names.js";
import { bySubject, effectOf, isAbout } from "./event-table.js";
import { agentIn, arrivals, submitting } from "./events.js";
import type { ScenarioInput, TimelineEvent } from "./types.js";

export const MOST_IN_A_BURST = 4;

/** What makes a timeline invalid, and where in `events`. */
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
      step: ({ step }) => this.stepFlaw(step, ["step"], effect === "arrives"),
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
  if (!scenario.events) return undefined;
  const progress = new Progress(scenario);
  for (const [index, event] of scenario.events.entries()) {
    const flaw = progress.flawIn(event);
    if (flaw) return { ...flaw, path: ["events", index, ...flaw.path] };
    progress.note(event);
  }
  return undefined;
}

/** The scenario without the events that an edit has made impossible. One that is valid is returned as it is. */
export function repaired<S extends ScenarioInput>(scenario: S): S {
  if (!firstFlaw(scenario)) return scenario;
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
