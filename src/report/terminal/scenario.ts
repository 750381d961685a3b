import type { AgentInput, ScenarioInput, Step } from "../../scenario/types.js";
import { firstFew, limit } from "../../wording/names.js";
import { conversationFacts } from "../summary/conversation.js";
import { moveText } from "../summary/script.js";
import { type Fact, present } from "../summary/table.js";
import { counted, shown } from "../text.js";
import { eventFacts, type Outcome } from "./events.js";
import { clipped, factLines } from "./layout.js";

const MOST_ROWS = 12;
const LINE_WIDTH = 90;

/** A scenario in a few printable lines, without indentation. Give it a compact one: every field present is shown. */
export function scenarioLines(scenario: ScenarioInput): string[] {
  return factLines(scenarioFacts(scenario));
}

/** A defect's timeline or conversation, with what the router did. A plan has neither, and gives nothing. */
export function storyLines(defect: Outcome & { scenario: ScenarioInput }): string[] {
  const { scenario } = defect;
  return scenario.events || scenario.moves ? factLines(scenarioFacts(scenario, defect)) : [];
}

/** With `outcome`, a timeline also shows what the router did, and hand-offs show the conversation. */
export function scenarioFacts(scenario: ScenarioInput, outcome: Outcome = {}): Fact[] {
  const facts = scenario.moves ? handoffFacts(scenario, outcome) : stepFacts(scenario, outcome);
  return facts.map(([label, text]) => [label, clipped(text)]);
}

/** How large it is: "3 agents", "2 steps". */
export function sizesOf({ agents = [], steps = [], events, moves }: ScenarioInput): string[] {
  const work = moves ? counted(moves.length, "move") : counted(steps.length, "step");
  return [counted(agents.length, "agent"), work, ...(events ? [counted(events.length, "event")] : [])];
}

function handoffFacts(scenario: ScenarioInput, { transcript, against_transcript, call, involved }: Outcome): Fact[] {
  const { agents = [], start = agents[0]?.id, max_turns, moves = [] } = scenario;
  const matter = agentsToList(
    agents,
    transcript?.calls.map(({ speaker }) => speaker),
    involved,
  );
  const fleet = firstRows(matter, "agent", ({ id, handoffs = [], routable, attributes = {} }) => {
    const fields = fieldsText({ ...attributes, ...(routable === false && { routable }) });
    return `${shown(id)}${fields && ` {${fields}}`} lists ${handoffs.map(shown).join(", ") || "nobody"}`;
  });
  const script = firstRows(moves, "move", (move) => `the model ${moveText(move)}`);
  return present([
    ...fleet.map((text): Fact => ["agents", text]),
    ["agents", unshownText(agents.length - matter.length)],
    ["max_turns", max_turns],
    ...(transcript
      ? conversationFacts(transcript, call)
      : present([["start", start && shown(start)], ...script.map((text): Fact => ["moves", text])])),
    ...(against_transcript ? conversationFacts(against_transcript) : []).map(
      ([label, text]): Fact => [label && `other, ${label}`, text],
    ),
  ]);
}

/** The agents that are `involved`, if that is known. Of a fleet too large to list, those that were `chosen` come first. */
function agentsToList(agents: AgentInput[], chosen: (string | null)[] = [], involved?: string[]): AgentInput[] {
  const first = new Set(agents.length > limit(MOST_ROWS) ? chosen : []);
  const listed = agents.toSorted((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  return listed.filter(({ id }) => involved?.includes(id) ?? true);
}

function unshownText(count: number): string {
  return count > 0 ? `(${counted(count, "agent")} of your fleet not shown)` : "";
}

function stepFacts({ agents = [], steps = [], policy = {}, events }: ScenarioInput, outcome: Outcome): Fact[] {
  const involved = agentsToList(
    agents,
    outcome.decisions?.map(({ agent }) => agent),
    outcome.involved,
  );
  const fleet = [...firstRows(involved, "agent", agentText), unshownText(agents.length - involved.length)].filter(
    Boolean,
  );
  const oneLine = fleet.join("    ") || "(none)";
  const kinds = new Map(
    events && steps.map((step, index) => [step.id ?? `s${index + 1}`, stepText({ ...step, id: undefined }, undefined)]),
  );
  const plan = events
    ? kindRows(kinds)
    : firstRows(steps, "step", (step, index) => stepText(step, steps.length > 1 ? `s${index + 1}` : undefined));
  const rows = {
    agents: oneLine.length <= LINE_WIDTH ? [oneLine] : fleet,
    [steps.length === 1 ? "step" : "steps"]: steps.length > 0 ? plan : ["(none)"],
    policy: Object.keys(policy).length > 0 ? [fieldsText(policy)] : [],
  };
  return [
    ...Object.entries(rows).flatMap(([label, texts]) => texts.map((text): Fact => [label, text])),
    ...eventFacts(events ?? [], outcome, { agent: agentText, kind: (id) => kinds.get(id) ?? "" }),
  ];
}

/** A timeline's steps that are alike share a row. If they are all blank, its events say all there is. */
function kindRows(kinds: Map<string, string>): string[] {
  const alike = new Map<string, string[]>();
  for (const [id, kind] of kinds) if (!alike.get(kind)?.push(id)) alike.set(kind, [id]);
  if (alike.size === 1 && alike.has(stepText({}, undefined))) return [];
  return firstRows([...alike], "kind", ([kind, ids]) => `${firstFew(ids, 3)}: ${kind}`);
}

function firstRows<T>(items: T[], noun: string, describe: (item: T, index: number) => string): string[] {
  const rows = items.slice(0, limit(MOST_ROWS)).map(describe);
  return items.length > rows.length ? [...rows, `and ${counted(items.length - MOST_ROWS, `more ${noun}`)}`] : rows;
}

export function agentText({ id, capabilities, ...rest }: AgentInput): string {
  return `${shown(id)}: ${tagsAndFields(capabilities, rest)}`;
}

export function stepText({ id, required_capabilities, ...rest }: Partial<Step>, position: string | undefined): string {
  const name = id ?? position;
  return `${name === undefined ? "" : `${shown(name)}: `}${tagsAndFields(required_capabilities, rest)}`;
}

function tagsAndFields(tags: string[] | undefined, { attributes, ...fields }: { attributes?: object }): string {
  // Own fields go by their bare names, as in rules, unless one is named like a field beside it.
  const clashes = Object.keys(attributes ?? {}).some((name) => Object.hasOwn(fields, name));
  const text = fieldsText(clashes ? { ...fields, attributes } : { ...attributes, ...fields });
  return `${tags?.map(shown).join(", ") || "(no tags)"}${text && ` {${text}}`}`;
}

function fieldsText(fields: object): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${shown(key)}: ${valueText(value)}`)
    .join(", ");
}

export function valueText(value: unknown): string {
  if (typeof value === "string") return shown(value);
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  return typeof value === "object" && value !== null ? `{${fieldsText(value)}}` : String(value);
}
