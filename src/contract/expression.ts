import type { Agent, Step, Value } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { named } from "../wording/names.js";
import { number } from "../wording/numbers.js";
import { compile } from "./cel/compile.js";
import { fieldsOf } from "./cel/fields.js";
import { parse } from "./cel/library.js";
import { CelError, type Frame, fail, LIMITS, type Program, type Scope, type Subject } from "./cel/program.js";
import { described } from "./cel/readings.js";
import { kindOf, mayBe, NOUNS } from "./cel/types.js";
import { ContractError } from "./contract-error.js";
import { type ExpressionKind, KINDS, type ResultOf } from "./kinds.js";
import type { Contract, ContractExpression } from "./types.js";

export type { ExpressionKind };

export interface Expression<Result = boolean | number | null> {
  /** Throws `Unevaluable` if the expression fails or gives NaN: that is never the router's fault. */
  evaluate(agent: Agent, step: Step | undefined, load: number): Result;
  /** The values that it reads of this agent and step, in words: `agent.profile.trust_score` is 0, `step.residency` is "eu". */
  valuesRead(agent: Agent, step: Step | undefined, load: number): string;
  /** The fields that it reads, in the order written: `agent.region`, `step.residency`, `agent.load`. */
  reads: string[];
  /** Whether it reads the built-in `agent.load`, which an own field of that name hides. */
  readsLoad: boolean;
  /** Its literals. */
  constants: (string | number | boolean)[];
}

/** An expression failed on one agent and step. */
export class Unevaluable extends UsageError {}

/** What is compiled against one contract's fields. */
interface Compiled extends Record<Subject, Map<string, Program>> {
  expressions: Map<string, Expression>;
}

const compiled = new WeakMap<Contract["fields"], Compiled>();

function compiledFor({ fields, handoffs }: Contract): Compiled {
  let known = compiled.get(fields);
  const of = (subject: Subject): Map<string, Program> => fieldsOf(subject, fields[subject], handoffs !== undefined);
  known ??= { agent: of("agent"), step: of("step"), expressions: new Map() };
  compiled.set(fields, known);
  return known;
}

/** Compiles once for each contract. Throws a `ContractError` if the expression is not sound. */
export function compileExpression<Kind extends ExpressionKind>(
  source: string,
  contract: Contract,
  kind: Kind,
): Expression<ResultOf<Kind>> {
  const { expressions } = compiledFor(contract);
  const key = `${kind} ${source}`;
  try {
    if (!expressions.has(key)) expressions.set(key, build(source, contract, kind));
  } catch (error) {
    if (!(error instanceof CelError)) throw error;
    throw new ContractError(placeOf(source, contract, kind).place, error.message);
  }
  return expressions.get(key) as Expression<ResultOf<Kind>>;
}

/** An expression that reads only the step, such as its priority, as a function of the step. */
export function stepReader(source: string, contract: Contract, kind: "priority" | "size"): (step: Step) => number {
  const { evaluate } = compileExpression(source, contract, kind);
  return (step) => evaluate(undefined as never, step, 0);
}

/** The value that an expression sees at one of its `reads`. */
export function valueAt(path: string, agent: Agent, step: Step | undefined, load: number, contract: Contract): Value {
  const subject = path.startsWith("agent.") ? "agent" : "step";
  const field = compiledFor(contract)[subject].get(path.slice(subject.length + 1));
  return field && (step || subject === "agent") ? (field.run({ agent, step, load } as Frame) as Value) : null;
}

function build(source: string, contract: Contract, kind: ExpressionKind): Expression {
  if (source.length > LIMITS.characters) {
    fail(`this is longer than ${number(LIMITS.characters)} characters, the limit for an expression`);
  }
  const fields = compiledFor(contract);
  const { type: wanted, cannotRead, mayReadLoad, isSound, wanted: sound = NOUNS[wanted] } = KINDS[kind];
  const reads = new Set<string>();
  const readsLoad = (): boolean => reads.has("agent.load") && !Object.hasOwn(contract.fields.agent, "load");
  const scope: Scope = {
    compile,
    fields: (subject) => (subject === cannotRead ? undefined : [...fields[subject].keys()]),
    read(subject, name) {
      const path = `${subject}.${name}`;
      // Readings are keyed by program, and `agent.profile.a` and `agent.profile.b` are two, so each mention gets a copy.
      const field = { ...(fields[subject].get(name) as Program) };
      reads.add(path);
      scope.readings.set(field, { path, run: field.run });
      return field;
    },
    readings: new Map(),
    constants: new Set(),
    variables: [],
  };
  const { type, cost, run } = compile(parse(source), scope);
  const mayBeNothing = isSound(null) && mayBe(type, "null");
  if (!mayBe(type, wanted) && !mayBeNothing) fail(`this gives ${NOUNS[type.kind]}, and it must give ${NOUNS[wanted]}`);
  if (!mayReadLoad && readsLoad()) fail("it cannot use `agent.load`");
  if (cost > LIMITS.estimatedOperations) {
    fail(`this would cost more than ${number(LIMITS.estimatedOperations)} operations, the limit for an expression`);
  }

  const valuesRead: Expression["valuesRead"] = (agent, step, load) =>
    described([...scope.readings.values()], { agent, step: step as Step, load, variables: [], operations: 0 });
  const frame = { variables: [], operations: 0 } as unknown as Frame;
  const evaluate = (agent: Agent, step: Step | undefined, load: number): boolean | number | null => {
    frame.agent = agent;
    frame.step = step as Step;
    frame.load = load;
    frame.operations = 0;
    try {
      const value = run(frame);
      if (isSound(value)) return value as boolean | number | null;
      const given = typeof value === "number" ? value : NOUNS[kindOf(value)];
      return fail(`it gives ${given}, and must give ${sound}`);
    } catch (error) {
      const { line, title } = placeOf(source, contract, kind);
      const costly = `it costs more than ${number(LIMITS.operations)} operations, the limit`;
      const cause = frame.operations > LIMITS.operations ? costly : (error as CelError).message;
      const where = [
        ...(cannotRead === "agent" ? [] : [`agent ${named(agent.id)}`]),
        ...(step && cannotRead !== "step" ? [`step ${named(step.id)}`] : []),
      ].join(" and ");
      const values = reads.size > 0 ? ` There, ${valuesRead(agent, step, load)}.` : "";
      throw new Unevaluable(
        `${line ? `${line}: ` : ""}${title} cannot be evaluated for ${where}: ${cause}.${values} The fault is in the contract or its input, not in the router.`,
      );
    }
  };
  return { evaluate, valuesRead, reads: [...reads], readsLoad: readsLoad(), constants: [...scope.constants] };
}

function placeOf(source: string, { expressions }: Contract, kind: ExpressionKind): ContractExpression {
  const declared = expressions.find((other) => other.source === source && other.kind === kind);
  return declared ?? { source, kind, place: [], title: `\`${source}\`` };
}
