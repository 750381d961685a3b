import { type Examination, examineRecorded } from "../../engine/examine.js";
import { LogJudge } from "../../engine/recording/log-judge.js";
import { logSuite, stepFieldsRead } from "../../engine/recording/log-suite.js";
import { UnjudgedRows } from "../../engine/recording/unjudged-rows.js";
import { openRecording } from "../../inputs/recording.js";
import { refuse } from "../../inputs/wording.js";
import type { Judgement } from "../../judge/judgement.js";
import type { LogSummary, Unjudged } from "../../result/log.js";
import { logGaps } from "../../result/log-gaps.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import { type Given, loadGiven } from "../given.js";
import { type AuditState, keepInputs, stopIfInterrupted } from "../state.js";
import type { Subject } from "../subject.js";

/** As much of an examination as a ledger counts. */
export type Judged = Pick<Examination, "counterexamples"> & {
  judgement: Pick<Judgement, "verdicts"> & Partial<Judgement>;
};

interface Recorded {
  /** `judged` gives undefined for a refusal in a log, and for an agent that the fleet lacks. */
  rows: AsyncIterable<{ scenario: Scenario; judged(): Judged | undefined }>;
  /** For each invariant that this file cannot be held to, what it would take. */
  needs: ReadonlyMap<string, string>;
  /** Once the rows are read: what the log lacks, and how many of its rows were put to the judge. */
  summary(): { log: LogSummary; runs: number };
}

/** The subject's recording as scenarios, whether its rows hold them or are a log's, to go with its fleet. */
export async function openRecorded(subject: Subject, state: AuditState): Promise<Recorded> {
  const { contract, map, where } = subject;
  const path = subject.recording as string;
  let given: Given = {};
  const loadAgents = (): Agent[] => {
    given = loadGiven(subject, state);
    return given.agents ?? refuse(path, undefined, "this log has one decision a row, so its evidence needs a `fleet`.");
  };
  const options = { ...stepFieldsRead(contract), map, where, agents: loadAgents, signal: state.signal };
  const recording = await openRecording(path, options);
  async function* each<Row, Out>(batches: AsyncIterable<Row[]>, convert: (row: Row) => Out): AsyncGenerator<Out> {
    for await (const rows of batches) {
      stopIfInterrupted(state);
      yield* rows.map(convert);
    }
    const damaged = recording.summary().unreadable.first.map(({ message }) => message);
    keepInputs(
      { value: undefined, inputs: recording.inputs(), warnings: [...recording.warnings(), ...damaged] },
      state,
    );
  }
  let runs = 0;
  const summary = (unjudged?: Unjudged): ReturnType<Recorded["summary"]> => ({
    log: { ...recording.summary(), unjudged },
    runs,
  });
  if (recording.kind === "scenarios") {
    if (!subject.inherits.fleet || !subject.inherits.policy)
      refuse(path, undefined, "these rows hold their own agents, so their evidence takes no `fleet` or `policy`.");
    const rows = each(recording.batches, ({ scenario, decisions }) => ({
      scenario,
      judged() {
        runs++;
        return examineRecorded(scenario, decisions, contract);
      },
    }));
    return { rows, needs: new Map(), summary };
  }

  const { agents = [], policy = defaults.policy() } = given;
  const base = { agents, steps: [], policy };
  const { suite, needs, unjudged, undecidedOn } = logSuite(contract, agents, recording.lacks);
  const judge = new LogJudge(base, suite, ({ judgement, counterexamples }, agent, step, state) => ({
    judgement: { verdicts: judgement.verdicts },
    counterexamples,
    undecided: undecidedOn(agent, step, state),
  }));
  const left = new UnjudgedRows(unjudged);
  const rows = each(recording.batches, (row) => ({
    scenario: { ...base, steps: [row.step] },
    judged() {
      const judged = row.agent === null ? undefined : judge.verdictOn(row.step, row.agent);
      runs++;
      left.note(row, judged?.undecided);
      return judged;
    },
  }));
  return { rows, needs, summary: () => summary(left.summary()) };
}

export function filterNote(leftOut = 0): string {
  return leftOut > 0 ? ` (the filter left out ${counted(leftOut, "row")})` : "";
}

/** Why finding nothing against an invariant in this log shows nothing, if so. */
export function whatIsLost(summary: ReturnType<Recorded["summary"]>, invariant?: string): string | undefined {
  const [gap] = logGaps(summary, (rule) => rule === invariant);
  return gap && `${gap.cause}. ${gap.mend}`.replace(/\.$/, "");
}
