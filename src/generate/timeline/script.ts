import type { Tracker } from "../../judge/timeline/tracker.js";
import type { EventType, TypeAbout } from "../../scenario/event-table.js";
import type { Agent, Step, TimelineEvent } from "../../scenario/types.js";
import type { Draw } from "../draw.js";

/** A feature's share of one generated timeline. */
export interface Script {
  /** Single events, from which a random timeline is drawn. The usual ones weigh about 80 together. */
  moves?: Weighted[];
  /** Runs of events that tell a story, such as "fill up, leave and rejoin". The usual ones weigh about 20 together. */
  phases?: Weighted[];
  /** Writes the whole of this timeline, so that no moves or phases are drawn. */
  whole?: Phase;
  /** Changes a step, in place, before it is submitted. */
  arrival?(step: Step, writer: TimelineWriter): void;
  /** How an agent changes at an `update` or a rejoin. If no script answers, some of its fields are drawn again. */
  change?(agent: Agent): Agent | undefined;
  /** Writes a wait of this length, with whatever events keep the agents healthy through it. The last script's is used. */
  waitAlive?(writer: TimelineWriter, ms: number): void;
  /** Is written after each event at which the model router gave a step. */
  afterGiving?: Phase;
}

/** Adds one event or several to a timeline. */
export type Phase = (writer: TimelineWriter) => unknown;

/** A phase, how often it is drawn beside the others, and the events that the contract must have for it to be drawn. */
export type Weighted = [weight: number, phase: Phase, ...needs: EventType[]];

export type Ending = Exclude<TypeAbout<"step">, "submit">;

/**
 * What a phase writes with. An event that the contract lacks, or that cannot happen, is left out, so the timeline is always
 * valid. A simple model router runs alongside, to guess which steps the real one will have running.
 */
export interface TimelineWriter {
  readonly draw: Draw;
  /** The state of the model router. */
  readonly tracker: Tracker;
  /** The agent that phases are about, and a step that it is able to take. Submitting a step adds a copy with a new id. */
  readonly mainAgent: Agent;
  readonly mainStep: Step;
  /** Ids of steps: all so far, and those that the model router has running or waiting. */
  readonly submitted: string[];
  readonly running: string[];
  readonly waiting: string[];
  /** Whether the next step to be submitted is one of the user's own plan, whatever step is asked for. */
  readonly hasPlanLeft: boolean;

  /** Who runs the step in the model router. */
  agentOf(step: string): string | undefined;

  /** The main step, another that was used before, or a new one. */
  anyStep(): Step;
  /** A new step, mostly one that some member can take. */
  newStep(): Step;
  /** A new step that asks for tags which the main agent has now. */
  stepForMainAgent(): Step;
  /** The same agent with some fields changed. */
  changed(agent: Agent): Agent;
  /** An agent that could join: one that has left, or a new one. */
  newcomer(): Agent | undefined;

  /** Adds any event. The methods below are short for the usual ones. */
  add(event: TimelineEvent): void;
  /** One of the scripts' `moves`, often about another member than the main agent. */
  randomMove(): void;
  /** Gives the new step's id. */
  submit(step?: Step): string;
  burst(nextStep: () => Step): void;
  /** If the contract lacks this ending, the step finishes instead. */
  end(type: Ending, step: string | undefined): void;
  /** Ends one of the main agent's steps, and says whether it had any. */
  endOne(type: Ending): boolean;
  /** Submits a step, and ends it at once. */
  serve(type?: Ending): void;
  /** Submits steps until one is not given. */
  fill(): void;
  finishAll(): void;
  join(agent: Agent | undefined): void;
  update(agent: Agent): void;
  leave(id: string): void;
  /** The main agent leaves and joins again. */
  rejoin(): void;
  /**
   * Adds an agent with the main agent's tags. If the contract lacks `join`, it is there from the start. `change` has the
   * last word on its fields, unless the fleet is the user's own.
   */
  addTwin(change?: (twin: Agent) => Agent): void;
  wait(ms: number): void;
  /** Waits, and sends heartbeats if the contract has them, so that agents do not fall silent meanwhile. */
  waitAlive(ms: number): void;
}

/** Repeats a phase. Many faults show only the second time: a timer that is not set again, or a flag that is never cleared. */
export function twice(phase: Phase): Phase {
  return (writer) => {
    phase(writer);
    phase(writer);
  };
}
