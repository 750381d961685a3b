import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Suite } from "../../features/suite.js";
import type { RecordingOptions } from "../../inputs/recording.js";
import type { Admission } from "../../judge/hooks.js";
import { type Invariant, notJudged } from "../../judge/invariant.js";
import type { Unjudged } from "../../result/log.js";
import type { Agent } from "../../scenario/types.js";

/** The fields of the agent or of the step that an admission reads, by their bare names. */
export function fieldsRead({ reads = [] }: Admission, subject: "agent" | "step"): string[] {
  return reads.flatMap((path) => (path.startsWith(`${subject}.`) ? [path.slice(subject.length + 1)] : []));
}

/** What a contract reads of a log's steps. */
export function stepFieldsRead(contract: Contract): Pick<RecordingOptions, "fields" | "needed" | "heeded"> {
  const needed = [...new Set(suiteOf(contract).admissions.flatMap((admission) => fieldsRead(admission, "step")))];
  const hasPins = contract["soft-pins"] || contract["hard-pins"];
  return { fields: contract.fields, needed, heeded: hasPins ? ["preferred_agent", "agent_pin"] : [] };
}

const LOAD = "a record of load and health";

interface LogSuite {
  suite: Suite;
  /** For each of the contract's invariants that it leaves out, what it would take. */
  needs: Map<string, string>;
  /** Those among them that say who may get a step, which an auditor would expect to be judged. */
  unjudged: Unjudged["invariants"];
}

/**
 * The contract as far as a log can be held to it: who may get a step at all. Whom a router preferred among those, and
 * whether it could serve the step, hung on how busy and how well they were. `lacks` are step fields that no row has.
 */
export function logSuite(contract: Contract, agents: Agent[], lacks: string[]): LogSuite {
  const whole = suiteOf(contract);
  const missing = (admission: Admission): string | undefined => {
    const [ofAgent, ofStep] = [fieldsRead(admission, "agent"), fieldsRead(admission, "step")];
    const isOwn = (name: string): boolean => Object.hasOwn(contract.fields.agent, name);
    if (!admission.reads || (ofAgent.includes("load") && !isOwn("load"))) return LOAD;
    const unlogged = ofStep.find((name) => lacks.includes(name));
    if (unlogged) return `the step's ${unlogged}, which no row has: name its place with --map ${unlogged}=PATH`;
    const unfiled = ofAgent.find(
      (name) => isOwn(name) && agents.every(({ attributes }) => attributes?.[name] === undefined),
    );
    return unfiled && `the agent's ${unfiled}, which the fleet does not give`;
  };
  const blind = new Map(whole.admissions.map((admission) => [admission.id, missing(admission)]));
  const needed = ({ id, part, role, picksWinner }: Invariant): string | undefined => {
    if (role === "leak" || role === "comparison") return "a router to ask again";
    if (part === "answer") return "whole answers, which a log does not hold";
    return part || picksWinner ? LOAD : blind.get(id);
  };
  const needs = new Map<string, string>();
  for (const invariant of whole.invariants) {
    const what = needed(invariant);
    if (what !== undefined) needs.set(invariant.id, what);
  }
  // An invariant about the gate may have a clause about the choice too.
  const atTheGate = (invariant: Invariant): Invariant => ({
    ...invariant,
    judge(view) {
      const verdict = invariant.judge?.(view) ?? notJudged;
      return typeof verdict === "object" && whole.symptoms.partOf(verdict.symptom) !== "gate" ? notJudged : verdict;
    },
  });
  const suite: Suite = {
    ...whole,
    invariants: whole.invariants.filter(({ id }) => !needs.has(id)).map(atTheGate),
    causes: whole.causes.filter(({ invariant }) => !needs.has(invariant)),
    // What cannot be told may have shut anybody out, and so may have called for a fallback.
    admissions: whole.admissions.map((one) => (missing(one) ? { ...one, reads: [], admits: () => "doubt" } : one)),
    annotate: [],
  };
  return { suite, needs, unjudged: [...needs].flatMap(([id, what]) => (blind.get(id) ? [{ id, needs: what }] : [])) };
}
