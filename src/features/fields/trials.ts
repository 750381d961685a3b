import type { Expression } from "../../contract/expression.js";
import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { Draw } from "../../generate/draw.js";
import { defaults } from "../../scenario/defaults.js";
import { seededRandom } from "../../scenario/random.js";
import { mapValues } from "../../scenario/records.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Attributes, Step, Value } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Subject } from "./attributes.js";
import { SUBJECTS } from "./attributes.js";

export interface Field {
  subject: Subject;
  name: string;
}

/** An agent and a step whose fields have listed values. */
export interface Trial {
  agent: Agent;
  step: Step;
  load: number;
}

const TRIALS = 50;

export const trialsOf: (contract: Contract) => Trial[] = rememberedFor(({ fields }: Contract) => {
  const draw = new Draw(seededRandom(1));
  return Array.from({ length: TRIALS }, (_, trial) => {
    const [agent, step] = SUBJECTS.map((each) => mapValues(fields[each], (values) => draw.pick(values)));
    return {
      agent: { id: "a", ...defaults.agent(), attributes: agent },
      step: { ...defaults.step(0), attributes: step },
      load: trial % 2,
    };
  });
});

/** Asks about the trial while one field has another value. A copy for each question is slow with hundreds of fields. */
export function withValue<Answer>(trial: Trial, { subject, name }: Field, value: Value, ask: () => Answer): Answer {
  const attributes = trial[subject].attributes as Attributes;
  const listed = attributes[name] as Value;
  attributes[name] = value;
  const answer = ask();
  attributes[name] = listed;
  return answer;
}

/** An expression that fails ends the run, which a value that the user never listed must not cause. */
export function canEvaluate(field: Field, value: Value, contract: Contract): boolean {
  const reading = expressionsOf(contract).filter(({ reads }) => reads.includes(`${field.subject}.${field.name}`));
  return trialsOf(contract).every((trial) => {
    const evaluates = (): boolean => evaluatesFor(reading, trial.agent, trial.step, trial.load);
    return withValue(trial, field, value, evaluates) || !evaluates();
  });
}

export function expressionsOf(contract: Contract): Expression[] {
  return contract.expressions.map(({ source, kind }) => compileExpression(source, contract, kind));
}

export function evaluatesFor(expressions: Expression[], agent: Agent, step: Step, load: number): boolean {
  return expressions.every((expression) => attempt(expression, agent, step, load) !== undefined);
}

/** An expression that fails is for the judge to report, and only if it has to ask. */
export function attempt<Result>(
  { evaluate }: Expression<Result>,
  agent: Agent,
  step: Step | undefined,
  load: number,
): Result | undefined {
  try {
    return evaluate(agent, step, load);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
