import type { Decision } from "../scenario/decision.js";
import type { Step } from "../scenario/types.js";

/** An agent's id, null to refuse the step for good, or a decision with further fields. */
export type Choice = string | null | Decision;

export interface Entry {
  step: Step;
  /** `interrupted`: it failed, or its agent left. The router may be holding it for another try, or may have dropped it. */
  state: "new" | "waiting" | "running" | "interrupted" | "cancelled" | "over";
  agent?: string;
  /** Settles the promise that `run` gave for it. */
  end?(failure?: Error): void;
}

/** What has become of each step, going by the router's own decisions, lawful or not. */
export class Steps {
  readonly decisions: Decision[] = [];
  /** The index of the event in hand. */
  event = 0;
  readonly #entries: Map<string, Entry>;

  constructor(steps: Step[]) {
    this.#entries = new Map(steps.map((step) => [step.id, { step, state: "new" }]));
  }

  entry(id: string): Entry {
    const entry = this.#entries.get(id);
    if (entry) return entry;
    throw new TypeError(`There is no step ${JSON.stringify(id)}. Give decide or run the step, or its id.`);
  }

  runningOn(agent: string): Entry[] {
    return [...this.#entries.values()].filter((entry) => entry.state === "running" && entry.agent === agent);
  }

  decide(step: Step | string, choice: Choice): Entry {
    const entry = this.entry(typeof step === "string" ? step : step?.id);
    const decision = typeof choice === "string" || choice === null ? { agent: choice } : choice;
    if (decision?.agent !== null && typeof decision?.agent !== "string") {
      throw new TypeError(
        "A decision is an agent's id, or null to refuse. While a step waits, submit returns nothing.",
      );
    }
    this.decisions.push({ ...decision, step: entry.step.id, event: this.event });
    entry.state = decision.agent === null ? "over" : "running";
    entry.agent = decision.agent ?? undefined;
    // A step that is decided while it runs was requeued. Its result goes to the latest decision, so an earlier job never ends.
    entry.end = undefined;
    return entry;
  }

  /** Takes a step off its agent, or out of the queue. */
  close(entry: Entry, state: Entry["state"], final = false): void {
    const failure = state === "interrupted" ? new Error(`Step ${entry.step.id} failed, or lost its agent.`) : undefined;
    entry.end?.(failure && Object.assign(failure, { final }));
    Object.assign(entry, { state, agent: undefined, end: undefined });
  }
}
