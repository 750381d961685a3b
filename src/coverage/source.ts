import { fieldsToRead } from "../inputs/declared/fields.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { PlanNames } from "../inputs/plan/names.js";
import { type Plan, streamPlans, type UnreadablePlan } from "../inputs/plan.js";
import { openRecording } from "../inputs/recording.js";
import type { KeyMap } from "../inputs/records/key-map.js";
import type { JudgingSuite } from "../judge/hooks.js";
import { logGaps } from "../result/log-gaps.js";
import type { Gap } from "../result/run.js";
import type { Agent } from "../scenario/types.js";
import { isPaths } from "./setups.js";

export interface PlanSourceOptions {
  plan?: string[] | Plan[];
  /** In place of `plan`. */
  recording?: string[];
  where?: string;
  map?: Record<string, string>;
}

interface PlanSource {
  /** The contract's suite, less any rule that these plans lack the fields for. */
  suite: JudgingSuite;
  /** Hands over each plan, and gives the reasons why they may not be all that there were. */
  readInto(take: (plan: Plan | UnreadablePlan) => void): Promise<Loaded<Gap[]>>;
}

export async function openPlans(
  options: PlanSourceOptions,
  suite: JudgingSuite,
  agents: Agent[],
  map: KeyMap,
): Promise<PlanSource> {
  const { plan = [], recording } = options;
  if (recording) return openRows(recording, options, suite, agents);
  const plans = isPaths(plan) ? streamPlans(plan, fieldsToRead(suite.contract), { map, agents }) : joined(plan, []);
  return {
    suite,
    async readInto(take) {
      for (const one of plans.value) take(one);
      return { ...plans, value: [] };
    },
  };
}

/** Each row of a log is a plan. Whom the log says that it went to makes no difference. */
async function openRows(
  paths: string[],
  { map, where }: PlanSourceOptions,
  suite: JudgingSuite,
  agents: Agent[],
): Promise<PlanSource> {
  const stepFields = (reads: string[] = []): string[] =>
    reads.flatMap((path) => (path.startsWith("step.") ? [path.slice("step.".length)] : []));
  const needed = [...new Set(suite.admissions.flatMap(({ reads }) => stepFields(reads)))];
  const fields = fieldsToRead(suite.contract);
  const recording = await openRecording(paths, {
    map,
    where,
    fields,
    needed,
    ignoresAgent: true,
    agents: () => agents,
  });

  // A rule would take a field that was not logged for null, and might call a sound step dead.
  const lacks = recording.kind === "decisions" ? recording.lacks : [];
  const blind = suite.admissions.flatMap(({ id, reads }) => {
    const field = stepFields(reads).find((name) => lacks.includes(name));
    const needs = `the step's ${field}, which no row has: name its place with --map ${field}=PATH`;
    return field === undefined ? [] : [{ id, needs, is_rule: true }];
  });
  return {
    suite: { ...suite, admissions: suite.admissions.filter(({ id }) => !blind.some((rule) => rule.id === id)) },
    async readInto(take) {
      const names = new PlanNames();
      let runs = 0;
      for await (const rows of recording.batches) {
        runs += rows.length;
        for (const row of rows) {
          const name = names.nameFor(row.id || undefined, row.file.path, () => row.line);
          take({ name, steps: "step" in row ? [row.step] : row.scenario.steps });
        }
      }
      const unjudged = { refusals: 0, unknown_agent_rows: 0, unknown_agents: [], invariants: blind };
      const summary = recording.summary();
      const damage = summary.unreadable.first.map(({ message }) => message);
      return {
        value: logGaps({ log: { ...summary, unjudged }, runs }),
        inputs: recording.inputs(),
        warnings: [...recording.warnings(), ...damage],
      };
    },
  };
}
