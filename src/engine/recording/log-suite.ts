import { type Contract, refuseHandoffs } from "../../contract/contract.js";
import { compileExpression, Unevaluable } from "../../contract/expression.js";
import { suiteOf } from "../../features/index.js";
import type { Suite } from "../../features/suite.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import type { Recording, RecordingOptions } from "../../inputs/recording.js";
import type { Admission } from "../../judge/hooks.js";
import { type Invariant, notJudged } from "../../judge/invariant.js";
import type { State } from "../../judge/state.js";
import type { Unjudged } from "../../result/log.js";
import type { Agent, Step } from "../../scenario/types.js";

/** The fields of the agent or of the step that an admission reads, by their bare names. */
export function fieldsRead({ reads = [] }: Admission, subject: "agent" | "step"): string[] {
  return reads.flatMap((path) => (path.startsWith(`${subject}.`) ? [path.slice(subject.length + 1)] : []));
}

/** What a contract reads of a log's steps. */
export function stepFieldsRead(contract: Contract): Pick<RecordingOptions, "fields" | "needed" | "heeded"> {
  refuseHandoffs(contract, "A log");
  const needed = [...new Set(suiteOf(contract).admissions.flatMap((admission) => fieldsRead(admission, "step")))];
  const hasPins = contract["soft-pins"] || contract["hard-pins"];
  return { fields: fieldsToRead(contract), needed, heeded: hasPins ? ["preferred_agent", "agent_pin"] : [] };
}

const isRule = (id: string, { rules }: Contract): boolean => rules.some((rule) => rule.id === id);
const asksAgain = ({ role }: Invariant): boolean => role === "leak" || role === "comparison";

/** Whether a recording of this kind can test an invariant. None can test `order-independent`, which must ask the router again. */
export function canShow(kind: Recording["kind"], id: string, contract: Contract): boolean {
  const invariant = suiteOf(contract).catalogue.find((one) => one.id === id);
  return kind === "decisions"
    ? isRule(id, contract) || invariant?.shownByLogs === true
    : !(invariant && asksAgain(invariant));
}

const LOAD = "a record of load and health";

interface LogSuite {
  suite: Suite;
  /** For each of the contract's invariants that it leaves out, what it would take. */
  needs: Map<string, string>;
  /** Those among them that say who may get a step, which an auditor would expect to be judged. */
  unjudged: Unjudged["invariants"];
  /** The other rules that cannot be judged on this one decision, each with the cause. */
  undecidedOn(agent: Agent, step: Step, state: State): Map<string, string>;
}

/**
 * The part of a contract that a log can be held to: who may get a step at all. Whom a router preferred among those, and
 * whether it could serve the step, hung on how busy and how well they were. `lacks` are step fields that no row has.
 */
export function logSuite(contract: Contract, agents: Agent[], lacks: string[]): LogSuite {
  const whole = suiteOf(contract);
  const missing = (admission: Admission): string | undefined => {
    const [ofAgent, ofStep] = [fieldsRead(admission, "agent"), fieldsRead(admission, "step")];
    const isOwn = (name: string): boolean => Object.hasOwn(contract.fields.agent, name);
    if (!admission.reads || admission.condition || (ofAgent.includes("load") && !isOwn("load"))) return LOAD;
    const unlogged = ofStep.find((name) => lacks.includes(name));
    if (unlogged) return `the step's ${unlogged}, which no row has: name its place with --map ${unlogged}=PATH`;
    const unfiled = ofAgent.find(
      (name) => isOwn(name) && agents.every(({ attributes }) => attributes?.[name] === undefined),
    );
    return unfiled && `the agent's ${unfiled}, which the fleet does not give`;
  };
  const blind = new Map(whole.admissions.map((admission) => [admission.id, missing(admission)]));
  const needed = (invariant: Invariant): string | undefined => {
    if (asksAgain(invariant)) return "a router to ask again";
    if (invariant.part === "answer") return "whole answers, which a log does not hold";
    return invariant.part || invariant.picksWinner ? LOAD : blind.get(invariant.id);
  };
  const needs = new Map(whole.invariants.flatMap((one) => (needed(one) ? [[one.id, needed(one) as string]] : [])));
  const invariants = whole.invariants.filter(({ id }) => !needs.has(id));
  const askers = new Map(
    whole.admissions.flatMap((one) => (blind.get(one.id) ? [] : [[one.id, askerOf(one, contract)]])),
  );
  const undecidedOn = (agent: Agent, step: Step, state: State): Map<string, string> =>
    new Map(
      invariants.flatMap(({ id }) => {
        const answer = isRule(id, contract) && askers.get(id)?.(agent, step, state);
        return typeof answer === "object" ? [[id, answer.message]] : [];
      }),
    );
  const forLogs = (invariant: Invariant): Invariant => ({
    ...invariant,
    judge(view) {
      const [agent, ask] = [view.expected.fleet.byId.get(view.decision.agent ?? ""), askers.get(invariant.id)];
      if (agent && typeof ask?.(agent, view.step, view.state) === "object") return notJudged;
      // An invariant about who may get a step can also fail a choice among those who may, which a log cannot show.
      const verdict = invariant.judge?.(view) ?? notJudged;
      return typeof verdict === "object" && whole.symptoms.partOf(verdict.symptom) !== "gate" ? notJudged : verdict;
    },
  });
  // An admission that cannot be asked is in doubt: it may have shut anybody out, and so may have called for a fallback.
  const admissions = whole.admissions.map((one): Admission => {
    const ask = askers.get(one.id);
    if (!ask) return { ...one, reads: [], admits: () => "doubt" };
    const admits: Admission["admits"] = (agent, step, state) => {
      const answer = ask(agent, step, state);
      return typeof answer === "object" ? "doubt" : answer;
    };
    return { ...one, admits };
  });
  const causes = whole.causes.filter(({ invariant }) => !needs.has(invariant));
  // Verdicts on rows are cached by their tags and admissions, so a fallback that reads more of a row is in doubt too.
  const fallbackTest = whole.fallbackTest.map(
    (test): Admission =>
      missing(test) || fieldsRead(test, "step").length > 0 ? { ...test, admits: () => "doubt" } : test,
  );
  const suite: Suite = {
    ...whole,
    invariants: invariants.map(forLogs),
    causes,
    admissions,
    fallbackTest,
    annotate: [],
  };
  const unjudged = [...needs].flatMap(([id, needs]) =>
    blind.get(id) ? { id, needs, is_rule: isRule(id, contract) } : [],
  );
  return { suite, needs, unjudged, undecidedOn };
}

/** Where the contract folds spelling, a row that asked for `PII` is held to a rule about `pii`, so it is given that spelling. */
export function spellingAsTheRules(contract: Contract): (step: Step) => Step {
  const { tagKey } = suiteOf(contract);
  const named = contract.rules
    .map((rule) => compileExpression(rule.require, contract, "rule"))
    .flatMap(({ reads, constants }) => (reads.includes("step.required_capabilities") ? constants : []))
    .filter((constant) => typeof constant === "string");
  if (named.length === 0 || contract.tags.spelling === "exact") return (step) => step;
  const byKey = new Map(named.map((tag) => [tagKey(tag), tag]));
  return (step) => ({
    ...step,
    required_capabilities: step.required_capabilities.map((tag) => byKey.get(tagKey(tag)) ?? tag),
  });
}

type Asker = (agent: Agent, step: Step, state: State) => ReturnType<Admission["admits"]> | { message: string };

/** Asks an admission. Where the row did not log a field that it reads, or it cannot be evaluated, the answer is the cause. */
function askerOf(admission: Admission, { fields }: Contract): Asker {
  const mend =
    "Its table has no such column, or its span dropped attributes. Log it, or leave such rows out with --where.";
  const own = fieldsRead(admission, "step").filter((name) => Object.hasOwn(fields.step, name));
  return (agent, step, state) => {
    for (const name of own)
      if (step.attributes?.[name] === undefined) return { message: `${name} is not logged. ${mend}` };
    try {
      return admission.admits(agent, step, state);
    } catch (error) {
      if (error instanceof Unevaluable) return error;
      throw error;
    }
  };
}
