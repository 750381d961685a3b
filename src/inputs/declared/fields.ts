import { comparisonsIn } from "../../contract/comparisons.js";
import { type Contract, conditionsIn } from "../../contract/contract.js";
import type { AgentInput, Value } from "../../scenario/types.js";

/** The fields that a contract declares for agents, or for steps, each with the values that are known for it. */
export type Declared = Record<string, Value[]>;

export interface Fields {
  agent: Declared;
  step: Declared;
  /** The steps' fields that hold agents' ids, or their tags. `withFleet` gives them the fleet's spelling. */
  naming?: Record<string, "id" | "capabilities">;
  /** The contract has `handoffs`, so a fleet is an app's, and has other keys. */
  isApp?: true;
  /** Whether a plan's `depends_on` is read. */
  hasDependencies?: boolean;
}

type Subject = "agent" | "step";

export const NO_FIELDS: Fields = { agent: {}, step: {} };

/** Gives a field the type of text, and is like no text that anybody writes. */
const ANY_TEXT = "\0";

const BUILT_IN_NAMES = ["agent.id", "agent.capabilities", "step.required_capabilities", "step.preferred_agent"];

const known = new WeakMap<Contract, Fields>();

/**
 * A contract's fields as the readers of files need them. A reader gives a value the spelling of a known one, so whatever an
 * expression may compare must be known to both sides. Under `agent.region == step.residency`, where only `region` lists `eu`,
 * an `EU` would otherwise become `eu` on the agent and stay `EU` on the step, and a sound router would be accused.
 */
export function fieldsToRead(contract: Contract | undefined): Fields {
  if (!contract) return NO_FIELDS;
  const fields = known.get(contract) ?? withKind(withComparedValues(contract), contract);
  known.set(contract, fields);
  return fields;
}

/** The same fields, where those that hold agents' ids or tags know the ones of this fleet. */
export function withFleet(fields: Fields, agents: readonly AgentInput[] = []): Fields {
  const naming = Object.entries(fields.naming ?? {});
  if (naming.length === 0) return fields;
  const step = { ...fields.step };
  for (const [name, part] of naming) {
    step[name] = withTexts(step[name] ?? [], [...new Set(agents.flatMap((agent) => agent[part] ?? []))]);
  }
  return { agent: fields.agent, step, hasDependencies: fields.hasDependencies };
}

function withKind(fields: Fields, { handoffs, timeline }: Contract): Fields {
  if (handoffs) return { ...fields, isApp: true };
  return timeline?.dependencies ? { ...fields, hasDependencies: true } : fields;
}

function withComparedValues(contract: Contract): Fields {
  const values = new Map([...byPath("agent", contract), ...byPath("step", contract)]);
  if (values.size === 0) return NO_FIELDS;
  const change = (path: string, to: (known: Value[]) => Value[]): unknown =>
    values.set(path, to(values.get(path) ?? []));
  const links = [...conditionsIn(contract), ...contract.prefer].flatMap((source) => linksIn(source, values));
  const naming: Fields["naming"] = {};
  for (const { paths, builtIn } of links) {
    for (const path of builtIn ? paths : []) {
      // Its listed values are only examples of ids or tags, which the fleet may spell in another way.
      change(path, (listed) => listed.map(withoutTexts));
      if (!path.startsWith("step.") || !builtIn?.startsWith("agent.")) continue;
      naming[path.slice("step.".length)] = builtIn === "agent.id" ? "id" : "capabilities";
    }
  }
  // Twice, so that texts also pass from one rule to an earlier one.
  for (const { paths, constants } of [...links, ...links]) {
    const texts = [...constants, ...paths.flatMap((path) => values.get(path)?.flat() ?? [])];
    for (const path of paths) change(path, (known) => withTexts(known, texts));
  }
  const of = (subject: Subject): Declared =>
    Object.fromEntries(
      Object.keys(contract.fields[subject]).map((name) => [name, values.get(`${subject}.${name}`) ?? []]),
    );
  return { agent: of("agent"), step: of("step"), naming };
}

function byPath(subject: Subject, { fields }: Contract): [string, Value[]][] {
  return Object.entries(fields[subject]).map(([name, listed]) => [`${subject}.${name}`, listed]);
}

/** What one comparison sets side by side: declared fields, constants, and perhaps a built-in field that holds names. */
interface Link {
  paths: string[];
  constants: Value[];
  builtIn?: string;
}

function linksIn(source: string, declared: Map<string, Value[]>): Link[] {
  const words = source.split(/[^\w.]+/);
  const lists = [...declared]
    .filter(([path, listed]) => listed.some(Array.isArray) && words.some((word) => word.startsWith(`${path}.`)))
    .map(([path]) => path);
  return comparisonsIn(source).map(({ paths, constants }) => {
    // A side that is neither a field nor a constant is an item of a list, as in `step.data.exists(d, d == "pii")`.
    const hasItem = paths.length === 0 || (paths.length === 1 && constants.length === 0);
    return {
      paths: [...paths.filter((path) => declared.has(path)), ...(hasItem ? lists : [])],
      constants,
      builtIn: paths.find((path) => BUILT_IN_NAMES.includes(path) && !declared.has(path)),
    };
  });
}

/** Adds texts to a field that holds text, or lists of it, and keeps its type. */
function withTexts(known: Value[], values: Value[]): Value[] {
  const had = new Set(known.flat());
  const texts = [...new Set(values)].filter((value) => typeof value === "string" && value !== "" && !had.has(value));
  if (texts.length === 0 || ![...had].some((value) => typeof value === "string")) return known;
  return known.some(Array.isArray) ? [...known, texts] : [...known, ...texts];
}

function withoutTexts(value: Value): Value {
  return typeof value === "string" ? ANY_TEXT : Array.isArray(value) ? value.map(withoutTexts) : value;
}
