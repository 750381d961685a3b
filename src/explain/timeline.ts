import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import { expectationOf } from "../judge/expectation.js";
import { messageOf } from "../judge/failure.js";
import { declares, spelt } from "../judge/fleet.js";
import type { Admission, JudgingSuite } from "../judge/hooks.js";
import { type Judgement, judge } from "../judge/judge.js";
import type { State } from "../judge/state.js";
import { PLACES } from "../judge/timeline/places.js";
import { supposing } from "../judge/timeline/snapshot.js";
import type { StepView } from "../judge/view.js";
import { eventsOf, eventText } from "../scenario/events.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../scenario/types.js";
import { listed, named } from "../wording/names.js";
import { admissionsForAnyStep, NO_STEP } from "./any-step.js";
import { explainWait, type Wait } from "./waiting.js";

/**
 * Whether one member could take a step. One that lacks the tags or breaks a rule is `ineligible`, even if it is also
 * full or unwell.
 */
export interface Standing {
  agent: string;
  status: "able" | "in doubt" | "unable" | "ineligible";
  /**
   * Each text follows the agent's name: "is full". `invariant` is the one that it belongs to, and `sure` is false for a
   * mere doubt.
   */
  reasons: { invariant?: string; sure: boolean; text: string }[];
}

/** One decision, and how each member stood just before it. */
export interface ExplainedDecision {
  event: number;
  step: string;
  agent: string | null;
  standings: Standing[];
  /** What else bears on the step, if anything does. Each follows its name: "has priority 2". */
  notes?: string[];
}

/** How things stand at the end of one event. */
export interface Frame {
  event: TimelineEvent;
  text: string;
  now: number;
  /** Each member's `status` here holds whichever step it is offered, so its tags play no part. */
  members: (Standing & { registered: Agent; running: string[] })[];
  /** In the order in which they began to wait. */
  waiting: Wait[];
  turns: ExplainedDecision[];
  /** How each member stands for any step, such as one that waits. */
  standingsFor(step: string): Standing[];
  /** What to write beside the name of a step that has been submitted. */
  captionsOf(step: string): string[];
}

export interface ExplainedTimeline {
  /** How many events were judged: all of them, or up to and with the first that is unlawful or outside the contract. */
  length: number;
  at(event: number): Frame;
  /** `event` is absent where the answer as a whole is at fault. */
  unlawful?: { event?: number; invariant: string; step?: string; message: string };
}

/** A timeline as the judge saw it, event by event. Each frame is worked out when it is asked for. */
export function explainTimeline(scenario: Scenario, decisions: unknown, contract: Contract): ExplainedTimeline {
  const suite = suiteOf(contract);
  const { story, failures } = judge(scenario, { decisions }, suite);
  const [failure] = failures;
  const events = eventsOf(scenario);
  const forAnyStep = admissionsForAnyStep(scenario.steps, suite);
  return {
    length: story?.states.length ?? 0,
    unlawful: failure && {
      event: failure.event,
      invariant: failure.invariant,
      step: failure.view?.step.id,
      message: messageOf(failure),
    },
    at(index) {
      const [event, during] = [events[index] as TimelineEvent, story?.states[index] as State];
      const state = supposing(during, { since: during.now });
      const places = scenario.steps
        .flatMap(({ id }) => state.recall(PLACES, id) ?? [])
        .sort((a, b) => a.event - b.event);
      return {
        event,
        text: eventText(event),
        now: state.now,
        members: [...state.fleet.byId.values()].map((agent) => ({
          ...admitted(agent, NO_STEP, state, forAnyStep),
          registered: agent,
          running: places.flatMap((place) =>
            place.status === "running" && place.agent === agent.id ? place.step.id : [],
          ),
        })),
        waiting: places.flatMap((place) =>
          place.status === "waiting" ? explainWait(place, scenario.steps, suite) : [],
        ),
        turns: story?.turns.filter((view) => view.state.event === index).map(explained) ?? [],
        captionsOf(id) {
          const step = state.recall(PLACES, id)?.step;
          return suite.caption.flatMap((caption) => (step && caption(step)) ?? []);
        },
        standingsFor: (id) => standingsOf(scenario.steps.find((step) => step.id === id) as Step, state, suite),
      };
    },
  };
}

function explained({ state, step, decision, suite }: StepView): ExplainedDecision {
  return { event: state.event, step: step.id, agent: decision.agent, ...circumstances(step, state, suite) };
}

function circumstances(step: Step, state: State, suite: JudgingSuite): Pick<ExplainedDecision, "standings" | "notes"> {
  const place = state.recall(PLACES, step.id);
  const notes = place?.status === "waiting" ? explainWait(place, state.scenario.steps, suite).notes : [];
  return { standings: standingsOf(step, state, suite), ...(notes.length > 0 && { notes }) };
}

/**
 * One event with its decisions. An entry with no `agent` is a step that began to wait or now waits on other terms, or that should have been given.
 */
export interface ExplainedEvent {
  event: number;
  text: string;
  turns: (Omit<ExplainedDecision, "agent"> & Partial<ExplainedDecision>)[];
}

export function explainEvents({ scenario, story, failures }: Judgement): ExplainedEvent[] {
  if (!story) return [];
  const events = eventsOf(scenario).slice(0, story.states.length);
  const all = events.map((event, index): ExplainedEvent => ({ event: index, text: eventText(event), turns: [] }));
  for (const view of story.turns) all[view.state.event]?.turns.push(explained(view));
  for (const [index, state] of story.states.entries()) {
    const blamed = failures.flatMap(({ event, view }) => (event === index && view ? view.step.id : []));
    for (const step of new Set([...(story.queued.get(index) ?? []), ...blamed])) {
      const place = state.recall(PLACES, step);
      if (place?.status === "waiting")
        all[index]?.turns.push({ event: index, step, ...circumstances(place.step, state, story.suite) });
    }
  }
  return all;
}

const IN_A_WORD = {
  able: "able",
  "in doubt": "in-doubt",
  unable: "unable",
  ineligible: "barred",
  absent: "absent",
} as const;

/** How an agent stood at a step's last decision or, if it has none, at the end. */
export function standingWhenDecided(
  { story }: Judgement,
  step: Step,
  id: string,
): (typeof IN_A_WORD)[keyof typeof IN_A_WORD] {
  const state = story?.turns.findLast((view) => view.step.id === step.id)?.state ?? story?.states.at(-1);
  const standing = story && state && standingsOf(step, state, story.suite).find(({ agent }) => agent === id);
  return IN_A_WORD[standing?.status ?? "absent"];
}

function standingsOf(step: Step, state: State, suite: JudgingSuite): Standing[] {
  const { matching, fallback, owedTo, wanted, enforced, situation } = expectationOf(step, state, suite);
  const { fleet } = state;
  return [...fleet.byId.values()].map((agent) => {
    const standing = admitted(agent, step, state, suite.admissions);
    if (fallback?.has(agent.id) && (standing.status === "able" || !matching.has(agent.id))) {
      const reason = {
        sure: false,
        text: `may get the step as a fallback${owedTo.includes(agent.id) ? "" : ", and is not owed it"}`,
      };
      const status = standing.status === "able" ? "in doubt" : standing.status;
      return status === "in doubt" ? { ...standing, status, reasons: [reason, ...standing.reasons] } : standing;
    }
    if (matching.has(agent.id)) return standing;
    const lacking = [...wanted, ...enforced].filter((tag) => !declares(fleet, agent, tag));
    const asWritten = (tag: string): string =>
      step.required_capabilities.find((asked) => fleet.key(asked) === tag) ?? spelt(fleet, tag);
    const why =
      situation === "pinned"
        ? `is not ${named(step.preferred_agent ?? "")}, to which the step is pinned`
        : `lacks ${listed(lacking.map(asWritten))}`;
    return {
      agent: agent.id,
      status: "ineligible",
      reasons: [{ sure: true, text: agent.routable ? why : "is not routable" }],
    };
  });
}

function admitted(agent: Agent, step: Step, state: State, admissions: Admission[]): Standing {
  const against = admissions.filter(({ admits }) => admits(agent, step, state) !== "yes");
  const bars = against.filter(({ admits }) => admits(agent, step, state) === "no");
  const reasons = against.map((one) => ({
    invariant: one.id,
    sure: bars.includes(one),
    text: one.reason(agent, step, state),
  }));
  if (bars.length > 0)
    return { agent: agent.id, status: bars.every(({ condition }) => condition) ? "unable" : "ineligible", reasons };
  return { agent: agent.id, status: against.length > 0 ? "in doubt" : "able", reasons };
}
