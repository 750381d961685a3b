import type { FeatureName, WrittenContract } from "../contract/contract.js";
import type { Expectation, Frequency, Waiver } from "../scenario/case.js";
import type { Decision } from "../scenario/decision.js";
import type { ScenarioInput } from "../scenario/types.js";
import type { RunRecord } from "../scenario/waiver.js";
import type { LogSummary, Occurrences } from "./log.js";
import type { Provenance } from "./provenance.js";

/** What `check`, `replay`, `diff` or `probe` found. */
export interface RunResult extends Provenance {
  kind: "check" | "replay" | "diff" | "probe";
  /** For people: a built-in name, a path, an address, a command, or the recording's path. */
  target: string;
  /** The flags that name the target again, such as `["--exec", "python3 router.py"]`. Empty for a recording. */
  target_flags: string[];
  /** A diff's second router. */
  against?: string;
  against_flags?: string[];
  /** A diff with `--strict`: its `ties` are random picks alone. */
  strict?: boolean;
  contract: WrittenContract;
  /** Scenarios generated or read, without the extra calls made to compare or shrink. */
  runs: number;
  /** `index` counts from 1. `total_runs` is what all the shards make together. */
  shard?: { index: number; count: number; total_runs: number };
  /** Why the run ended before its last scenario. */
  partial?: string;
  /** With `--exhaustive`: exactly what was covered. */
  exhaustive?: string;
  invariants: InvariantCount[];
  /** The invariants named in `--require`. */
  required: string[];
  /** What a check of a router had to see at least once. */
  promises?: PromiseRecord[];
  /** Those of the `runs` that the adapter said it cannot play, by its reason. */
  unplayable?: Record<string, number>;
  /** Steps that were not judged because they use a feature that the contract lacks. */
  outside_contract: Partial<Record<FeatureName, number>>;
  /** What the scenarios reached: dimension (`tier`, `refusal`, `reason`, `fleet`, `situation`) to value to count. */
  reached: Record<string, Record<string, number>>;
  /** By problem, the most telling first. */
  defects: Defect[];
  /** A diff's differences in tie-breaking alone. They do not fail the run. */
  ties?: Defect[];
  /** For `waive` to keep. Present in a check that found a defect, and in every shard. */
  record?: RunRecord;
  /** For `waive` to keep, from a log: for each defect id, a hash of each of its rows, with spaces between. */
  row_hashes?: Record<string, string>;
  /** The saved cases that were replayed, waivers among them. */
  cases: CaseOutcome[];
  /** A probe's own findings. `needs_probe` has the ids of the defects that show only with processes. */
  live?: { steps: LiveStep[]; needs_probe: string[] };
  /** Only for a check of a recording. */
  log?: LogSummary;
  warnings: string[];
}

/** One step of a probe. The boots and messages are those that the agents themselves reported. */
export interface LiveStep {
  step: string;
  agent: string | null;
  /** One id for each process that started. */
  boots: string[];
  /** What the router said that it started, if it said. */
  reported_boots?: string[];
  messages: number;
  /** Those heard before any agent was handed the work: what choosing cost. */
  messages_before_work: number;
  /** Until the choice, and from there to the result. Absent where an outside target gave no sign of either. */
  selection_ms?: number;
  work_ms?: number;
}

/** Counts of scenarios. `judged - failed` held. `not_judged` is never a pass. */
export interface InvariantCount {
  id: string;
  judged: number;
  failed: number;
  not_judged: number;
  /** What lets it be judged: a feature, a decision field, or a kind of scenario. */
  unlock: string;
  /** False where the contract lacks the feature that it needs. */
  in_contract: boolean;
  /** For a rule of the contract: the steps on which it let in an agent whose tags match. */
  let_in?: number;
}

/** One way in which a run tested too little. With any gap, finding no defect is exit 3 and not a pass. */
export interface Gap {
  /** A clause: "the rule stays-in-region never shut an agent out". */
  cause: string;
  /** A sentence or two on what to change. */
  mend: string;
}

/** A promise of the contract, whether the run saw it kept, and what to report if it did not. */
export interface PromiseRecord extends Gap {
  id: string;
  seen: boolean;
  /** A run of fewer scenarios need not see it. */
  due_after?: number;
}

export interface Defect {
  /** `invariant.symptom.situation`. Stable across runs, and safe as a file name. */
  id: string;
  /** The same for the defects that one bug causes. Results stored before it existed lack it: use `problemsOf`. */
  problem?: string;
  invariant: string;
  symptom: string;
  situation: string;
  /** A sentence or two about the minimal scenario. It holds users' text. */
  message: string;
  expected: string;
  seen: string;
  /** The id of the step that went wrong in `scenario`, where one did. */
  step?: string;
  /** In a timeline: the index, from 0, of the unlawful event. */
  event?: number;
  /** How many scenarios it struck, and how many steps. Both 0 if only a saved case showed it. */
  count: number;
  steps: number;
  /** The number, from 1, of the first scenario or recorded row that it struck; 0 for a saved case. */
  first_seen: number;
  /** The minimal scenario, and what the target answered to it. */
  scenario: ScenarioInput;
  decisions?: Decision[];
  /** A diff's second router's answer. */
  against_decisions?: Decision[];
  original: ScenarioInput;
  /** With `--fleet`, `scenario` holds the whole fleet. These are the agents of it that have a part in the failure. */
  involved?: string[];
  preceded_by?: ScenarioInput[];
  expect?: Expectation;
  /** The contract that it was judged under, where a run's cases each have their own. */
  contract?: WrittenContract;
  /**
   * `always`: on a fresh target. `after-history`: only after `preceded_by`. `flaky`: it did not recur reliably.
   * `unconfirmed`: not asked again on a fresh target (a recording, an HTTP target, an interrupted run).
   */
  recurs: "always" | "after-history" | "flaky" | "unconfirmed";
  /** For a failure that comes by chance: how many times its case failed, of the times that it was asked. */
  frequency?: Frequency;
  /** What its `problem` was decided on. Absent where the router could not be asked about it. */
  evidence?: Evidence;
  /** The target's last lines of output, for a crash, a hang or a protocol error. */
  log?: string[];
  /** Only in a check of a recording. */
  occurrences?: Occurrences;
  /** Calls made to shrink it. */
  calls: number;
  /** In a recording: the ids that strike the same rows far more often than chance would have it. */
  occurs_with?: string[];
  /** The contract options that would each make all of this id's failures lawful. */
  lawful_with?: Suggestion[];
  /** The option that would make all the failures of its whole problem lawful, if one would. */
  suggestion?: Suggestion;
  /** Present if a waiver has its id, but does not cover this failure. `accept` is the command that would. */
  new_since?: { waiver: string; why: string; accept?: string };
  /** What the second release wrote in place of `new_since`. */
  beyond_waiver?: { waiver: string; message: string; scenario: ScenarioInput };
  /** Present if a waiver in force masks it. */
  waiver?: Waiver;
  /** Set once the case is written. */
  case_file?: string;
  replay?: string;
}

export interface Suggestion {
  /** For a contract file, in place of any line with the same key. */
  line: string;
  /** Reads on from "If the router is meant to". */
  meaning: string;
  /** A word to take out of the contract's `extends`. */
  replaces?: string;
}

/** What a defect's case showed when it was made simpler, one change at a time. Parts are named as in `agents.warm`. */
export interface Evidence {
  /** The parts without which the case passes. */
  has: string[];
  /** Those of them that every failure with this id had. */
  needs: string[];
  /** The other defect ids that it, or a simpler case, shows. */
  shrinks_to: string[];
}

export interface CaseOutcome {
  file: string;
  /** The id and the invariant that the case was saved under, if any. */
  id?: string;
  invariant?: string;
  /** `not-judged`: nothing failed, but the case's own invariant could not be judged, so it is not known to be fixed. */
  outcome: "fails" | "passes" | "not-judged";
  /** The ids of the defects that it shows now. */
  defects: string[];
  /** `stale`: its case no longer fails that way, so the waiver masks nothing and should go. */
  waiver?: Waiver & { status: "active" | "stale" | "expired" };
}
