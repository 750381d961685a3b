// What a feature can tell the judge, and what it is shown in return. These types refer to one another, so they share a file.

import type { Contract } from "../contract/types.js";
import type { Decision } from "../scenario/decision.js";
import type { EventType } from "../scenario/event-table.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../scenario/types.js";
import type { Admission } from "./admission.js";
import type { Candidates } from "./candidates.js";
import type { Expectation, GateHooks, Obstacle } from "./expectation.js";
import type { Gathered } from "./gathered.js";
import type { Conversation } from "./handoffs/conversation.js";
import type { State } from "./state.js";
import type { Part, Symptoms, SymptomTable } from "./symptoms.js";
import type { Exempts, Listeners, ListenersByChange, Tracker } from "./timeline/tracker.js";
import type { Fails, RunFails, Verdict } from "./verdicts.js";

export type { Admission };

/** A feature's hooks into the judge. Features are asked in the order of their list. */
export interface Judging extends GateHooks {
  /** All of the feature's invariants, whether or not this contract promises them. */
  invariants?: Invariant[];
  /** Symptoms that only this feature's invariants report. Each is its own explanation, so no `Cause` is tried for it. */
  symptoms?: Symptoms;
  causes?: Cause[];
  /**
   * Admissions whose answer depends on the others, as a backup's depends on whether the primaries are able. `below` has
   * every plain admission, and those that earlier features added in this way.
   */
  admissionsOver?(below: JudgingSuite): Admission[];
  /** Before a decision is judged, fills in what this feature knows of `given`, `candidates` or `hasPriorClaim`. */
  annotate?(view: StepView): void;
  /** Whether this feature makes it lawful to refuse a step that has eligible agents. Undefined if that cannot be told. */
  excuses?(view: StepView): boolean | undefined;
  /** For `explain`: writes what the contract allows at a stage of the step, such as `stages.select = "a or b"`. */
  allows?(view: StepView, stages: Record<string, string>): void;
  /** In a timeline: notes what the feature needs of each change. `decision` is called once a decision has been judged. */
  follow?: Listeners & { decision?(view: StepView, tracker: Tracker): void };
  /** A few words to go beside the step's name in a picture of a timeline: "2 slots". */
  caption?(step: Step): string | undefined;
  /** The names that the feature may add to `tracker.reached`. The report counts the timelines that reached each. */
  states?: string[];
  /** Lets a step stay undecided past its own event. `patience` is how many ms late the router may be in giving it. */
  waiting?: { patience: number };
  /** Asked whenever a step begins to wait, and at `tracker.reconsider`. */
  exempts?: Exempts;
  /** Whether a waiting step may be refused now, whoever is able, for a reason that no exemption of its own gives. */
  mayGiveUp?(view: StepView): boolean;
  /** Waiting steps with a higher number go first. Without this hook, all are equal. */
  urgency?(step: Step): number;
}

/** What the judge needs of a compiled contract: the hooks of all its features. */
export interface JudgingSuite
  extends Gathered<Omit<Judging, "symptoms" | "admissionsOver" | "follow" | "waiting" | "urgency">> {
  contract: Contract;
  symptoms: SymptomTable;
  follow: ListenersByChange & { decision?: ((view: StepView, tracker: Tracker) => void)[] };
  waiting: Judging["waiting"];
  urgency(step: Step): number;
  /** The events that a timeline may have under this contract. */
  events: ReadonlySet<EventType>;
  /** Gives the same text for all the spellings that this contract takes to be one tag. */
  tagKey(tag: string): string;
}

/** One step: what the router did, beside what the contract expects. */
export interface StepView {
  scenario: Scenario;
  contract: Contract;
  suite: JudgingSuite;
  state: State;
  /** The decisions on all of a plan's steps, in order. Empty in a timeline, where a step may have several or none. */
  decisions: Decision[];
  /** The step's position in `scenario.steps`. */
  index: number;
  step: Step;
  decision: Decision;
  expected: Expectation;
  /** Present if the step cannot be judged. */
  obstacle: Obstacle | undefined;
  /** Everyone who is known to have been given the step: each attempt, and the agent that kept it. */
  given: string[];
  /** Who may be on the router's shortlist. Undefined unless the contract says how that is drawn up for this step. */
  candidates: Candidates | undefined;
  /** The winner has a claim that beats any ranking, such as having the step's session, so no ranking is held against it. */
  hasPriorClaim: boolean;
}

export interface Invariant {
  id: string;
  summary: string;
  /** For the docs: where it is lenient or strict. */
  details: string;
  /** The feature, or the key of a contract file, that promises it. Absent: every contract does. */
  needs?: string;
  /** Whether the contract promises it, where that takes more than having the feature in `needs`. */
  when?(contract: Contract): boolean;
  /** For reports of a run that never judged it: what a scenario or an answer must have for it to be judged. */
  unlock: string;
  /**
   * Set if one answer is not enough to judge it, so that the engine does. The engine finds a `leak` by sending earlier
   * requests, `boots` by watching real processes start, and a `comparison` by sending a variant of the scenario.
   */
  role?: "leak" | "boots" | "comparison";
  /** Any log of tags and agents can show it, so a project that requires it does so of its logs too. */
  shownByLogs?: true;
  /** It says which of the eligible agents must win. So if it allows two different winners, they were tied. */
  picksWinner?: true;
  /** It holds the router's `ranking` to a formula. Without such an invariant, a router's scores are its own affair. */
  fixesRanking?: true;
  /** Set if it is about something other than who may get a step, or who wins. A log shows too little to judge these. */
  part?: "answer" | "refusal" | "choice";
  /** It is judged even on a step that uses a feature which the contract lacks, such as a pin under `basic`. */
  unconditional?: true;
  /** Must say `holds` only if some other answer would have failed. Otherwise nothing was tested: say `notJudged`. */
  judge?(view: StepView): Verdict;
  /** In a timeline, asked before any `judge`: could the decision be made at all? After a failure, no other is asked. */
  judgeFirst?(view: StepView): Verdict;
  /** In a timeline, asked at the end of each event. A failure comes with a view of the step that it is about. */
  judgeEvent?(tracker: Tracker, suite: JudgingSuite, next: TimelineEvent | undefined): EventVerdict;
  /** Under `handoffs`, asked once of all that the stand-in model saw. */
  judgeRun?(conversation: Conversation): Exclude<Verdict, Fails> | RunFails;
  /** For `explain`, with `picksWinner`: why this eligible agent lost to the winner. */
  whyBeaten?(loser: Agent, view: StepView): string | undefined;
}

export type EventVerdict = Exclude<Verdict, Fails> | (Fails & { view: StepView });

/**
 * A possible reason for a failure, and an experiment that tests it. For example, a refusal that goes away once every tag
 * is spelt alike is reported under `spelling-consistency`, and not as a mere false refusal.
 */
export interface Cause {
  /** The invariant under which the failure is then reported. */
  invariant: string;
  /** Causes are removed from the scenario lowest first, and stay removed while the next is tried. */
  order: number;
  /** It is tried only for failures in these parts of a decision. */
  parts: Part[];
  /** A sentence on what the experiment showed, which is added to the defect's message. */
  finding: string;
  /** It is tried even for symptoms that seem to explain themselves, such as an ignored pin. */
  behindAnything?: true;
  /** If a variant of a scenario fails for this cause, report the variant alone, and not as a difference between the two. */
  standsAlone?: true;
  /** Whether a wrong answer to this step could have been put down to it. If so, a right answer counts as `holds`. */
  atStake?(view: StepView, recorded: boolean): boolean;
  /** The invariants that would notice such a wrong answer. If the contract skips one, a right answer proves nothing. */
  noticedBy?: string[];
  /** The scenario without the suspected cause, or undefined if it has none. If the step passes there, this is to blame. */
  remove(view: StepView, symptom: string): Scenario | undefined;
  /** Set if a pass after `remove` shows the opposite, that this is not to blame. Then only `implicated` can blame it. */
  passingClears?: true;
  /** A second scenario that must pass too, where the one from `remove` could have passed by luck. */
  recheck?(before: StepView, after: StepView): Scenario | undefined;
  /** Whether the change in the answer shows that this is to blame, even though the step still fails after `remove`. */
  implicated?(before: StepView, after: StepView): boolean;
  /** For a recording, where no experiment can be run: whether the decision itself shows the cause. */
  evident?(view: StepView, symptom: string): boolean;
}
