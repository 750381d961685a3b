import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Given } from "../../generate/scenario.js";
import type { LogOptions } from "../../inputs/log/entries.js";
import type { LoggedRow, RecordedRow, Row } from "../../inputs/log/row.js";
import { openRecording } from "../../inputs/recording.js";
import { refuse } from "../../inputs/wording.js";
import { judge } from "../../judge/judge.js";
import type { RunResult } from "../../result/run.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../../scenario/types.js";
import { stepFieldsRead } from "../recording/log-suite.js";
import type { OwnPlan } from "./moves.js";

export interface OwnOptions extends Pick<LogOptions, "map" | "where" | "signal"> {
  contract: Contract;
  given?: Given & { planNames?: string[] };
  /** Logs, in place of `given.plans`. */
  recording?: string[];
  /** The least share of steps that must keep their agent. Default: all. */
  minAgreement?: number;
}

/** The user's plans, or the rows of their log, a batch at a time so that a long log is never held whole. */
export interface PlanSource {
  batches: Iterable<OwnPlan[]> | AsyncIterable<OwnPlan[]>;
  /** How many there are, if that is known beforehand. */
  total?: number;
  /** The fleet that they all share. Rows in our own format each have their own. */
  fleet?: Agent[];
  /** What there is to say of the files, once the batches are read. */
  read(): Partial<Pick<RunResult, "inputs" | "warnings" | "log">>;
}

const BATCH = 2000;

/** Undefined unless the user gave a log, or both a fleet and plans. With `againstLog`, each row keeps its decisions. */
export async function ownPlans(options: OwnOptions, againstLog: boolean): Promise<PlanSource | undefined> {
  const { contract, recording, given = {} } = options;
  const { agents, plans, planNames, policy = defaults.policy() } = given;
  const scenarioOf = (fleet: Agent[], steps: Step[]): Scenario => {
    const scenario = { agents: fleet, steps, policy };
    return contract.timeline ? { ...scenario, events: throughPlan(steps) } : scenario;
  };
  if (recording) return loggedPlans(recording, options, scenarioOf, againstLog);
  if (!agents || !plans) return undefined;
  const all = plans.map((steps, at) => ({
    name: planNames?.[at] ?? String(at + 1),
    scenario: scenarioOf(agents, steps),
  }));
  const batches = Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH),
  );
  return { batches, total: all.length, fleet: agents, read: () => ({}) };
}

/** Submits each step in turn. What a step depends on finishes first, or neither router would ever give it. */
function throughPlan(steps: Step[]): TimelineEvent[] {
  const finished = new Set<string>();
  return steps.flatMap(({ id, after = [] }): TimelineEvent[] => {
    const due = after.filter((step) => finished.size < finished.add(step).size);
    return [...due.map((step): TimelineEvent => ({ type: "finish", step })), { type: "submit", step: id }];
  });
}

async function loggedPlans(
  paths: string[],
  options: OwnOptions,
  scenarioOf: (fleet: Agent[], steps: Step[]) => Scenario,
  againstLog: boolean,
): Promise<PlanSource> {
  const { contract, given } = options;
  const agents = (): Agent[] =>
    given?.agents ??
    refuse(paths.join(" "), undefined, "this log has one decision a row. Give the fleet to replay it on: --fleet.");
  const recording = await openRecording(paths, {
    ...options,
    ...stepFieldsRead(contract),
    agents,
    ignoresAgent: !againstLog,
  });
  const nameOf = ({ id, file, line }: Row): string => id || `${file.path}:${line}`;

  function planOf(row: LoggedRow | RecordedRow): OwnPlan[] {
    const name = nameOf(row);
    if ("step" in row) {
      const logged = [{ agent: row.agent, ...(contract.timeline && { step: row.step.id, event: 0 }) }];
      return [{ name, scenario: scenarioOf(agents(), [withAbsentAsNull(row.step)]), ...(againstLog && { logged }) }];
    }
    const { scenario, decisions } = row;
    if (!againstLog) return [{ name, scenario }];
    const { decisions: logged, failures } = judge(scenario, { decisions }, suiteOf(contract));
    if (!logged) row.file.damage.note(row.line, `its decisions cannot be compared: the router ${failures[0]?.seen}`);
    return logged ? [{ name, scenario, logged }] : [];
  }

  async function* batches(): AsyncIterable<OwnPlan[]> {
    for await (const rows of recording.batches) yield rows.flatMap(planOf);
  }

  // Without a field that the rules read, what is replayed is not the traffic that came.
  const unlogged = (recording.kind === "decisions" ? recording.lacks : []).map((field) => ({
    cause: `no row has the step's ${field}, so the steps were sent without it`,
    mend: `Name its place with --map ${field}=PATH.`,
  }));
  return {
    batches: batches(),
    fleet: recording.kind === "decisions" ? agents() : undefined,
    read() {
      const log = recording.summary();
      const gaps = [...(log.gaps ?? []), ...unlogged];
      return { inputs: recording.inputs(), warnings: recording.warnings(), log: { ...log, gaps } };
    },
  };
}

/** A log's reader leaves a field undefined where it was not logged, and a router is promised null there. */
function withAbsentAsNull(step: Step): Step {
  if (!step.attributes) return step;
  const entries = Object.entries(step.attributes).map(([name, value]) => [name, value ?? null]);
  return { ...step, attributes: Object.fromEntries(entries) };
}
