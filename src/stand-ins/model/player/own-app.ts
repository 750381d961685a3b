// A user's own app has no markers. Its agents are known by `prompt_has`, and its hand-offs by their form.
import type { HandoffAgent } from "../../../scenario/handoffs/scenario.js";
import type { ModelRequest, Tool } from "../apis/api.js";
import { promptsOf } from "./asked.js";
import { type Choice, callable, jsonSlot, type Offer, type Slot, toolSlot } from "./dialect.js";
import { isEnding } from "./fill.js";
import { type Form, folded, handlesFor } from "./handles.js";
import { hasKnownForm, mayPay, namedBy, nameFieldOf, parametersOf, prefixOf } from "./known-forms.js";
import { fieldsOf } from "./schema.js";

const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The system text on one line. With no such text, it is the first message. */
export function instructionsIn({ system, messages }: ModelRequest): string {
  return squeezed(system || (messages[0]?.text ?? ""));
}

/** The agents whose `prompt_has` is in the instructions, in that text's order. */
export function speakersIn<A extends Pick<HandoffAgent, "prompt_has">>(request: ModelRequest, agents: A[]): A[] {
  const text = instructionsIn(request);
  return agents
    .map((agent) => ({ agent, piece: squeezed(agent.prompt_has ?? "") }))
    .filter(({ piece }) => piece !== "" && text.includes(piece))
    .sort((a, b) => text.indexOf(a.piece) - text.indexOf(b.piece) || b.piece.length - a.piece.length)
    .map(({ agent }) => agent);
}

export function isHandoff(tool: Tool, agents: HandoffAgent[]): boolean {
  return namingSlot(tool, agents) !== undefined || agentsBehind(tool, agents).length > 0;
}

export function choiceInApp(request: ModelRequest, agents: HandoffAgent[], speaker?: HandoffAgent): Choice {
  const tools = callable(request);
  const slots = tools.map((tool) => namingSlot(tool, agents));
  const byTool = tools.flatMap((tool, at): Offer[] => {
    const slot = slots[at];
    if (slot) return offersAt(slot, namesAt(tool, request, agents), agents);
    return agentsBehind(tool, agents).map(({ id }) => ({ agent: id, handle: tool.name, slot: { kind: "tools" } }));
  });
  // With no such tool, an answer in JSON may name the agent. It calls nothing, and only an enum of ids is taken for one.
  const path =
    byTool.length === 0 && request.format && !request.mustCall ? enumOfIds(request.format.schema, agents) : undefined;
  const inJson = path === undefined ? undefined : jsonSlot(request, path);
  const byForm = inJson ? offersAt(inJson, [], agents) : byTool;
  const answers = request.mustCall || inJson ? [] : agents.flatMap(answerOf);
  const told = answers.filter(({ agent, handle }) => [agent, handle].some((name) => isMentioned(name, request, "i")));
  const offers = [...byForm, ...told].filter(({ agent }) => agent !== speaker?.id);

  const first = offers[0] ?? answers[0];
  const slot = first?.slot ?? slots.find(Boolean) ?? (tools.length > 0 ? { kind: "tools" } : undefined);
  const form = formOf(slot, first);
  const otherTools = request.tools.filter((tool) => !isHandoff(tool, agents));
  const untried = [...untriedIn(request, agents, speaker), ...strangersIn(inJson, agents)];
  return { offers, slot, form, otherTools, untried: untried.filter((name) => !isRuledOut(name, agents)) };
}

function answerOf({ id, answer }: HandoffAgent): Offer[] {
  return answer === undefined ? [] : [{ agent: id, handle: answer, slot: { kind: "text" } }];
}

/** What goes around a name that is not offered, to make it look like one that is. */
function formOf(slot: Slot | undefined, like?: Offer): Form {
  if (slot?.kind === "tools") return [prefixOf(like?.handle ?? "") ?? "transfer_to_", ""];
  const pieces = (slot?.kind === "text" && like?.handle.split(like.agent)) || [];
  return pieces.length === 2 ? (pieces as Form) : ["", ""];
}

/** The agents whose id a tool's name has, in a known form. An agent that has a `handle` has no other. */
function agentsNamedIn(name: string, agents: HandoffAgent[]): HandoffAgent[] {
  const prefix = prefixOf(name);
  const withoutHandle = agents.filter(({ handle }) => handle === undefined);
  return prefix && !isRuledOut(name, agents) ? spelledAs(name.slice(prefix.length), withoutHandle) : [];
}

/** What may be a hand-off, but cannot be taken. The run says nothing of what lies behind it. */
function untriedIn(request: ModelRequest, agents: HandoffAgent[], speaker?: HandoffAgent): string[] {
  const shapes = request.tools.filter((tool) => isHandoff(tool, agents)).map((tool) => parametersOf(tool).join());
  return request.tools.flatMap((tool) => {
    // The request forces some other tool first, and that is never called.
    if (isHandoff(tool, agents) && request.mustCall && !callable(request).some((one) => isHandoff(one, agents)))
      return tool.name;
    if (namingSlot(tool, agents))
      return nameFieldOf(tool) ? namedBy(tool, request).filter((name) => isStranger(name, agents)) : [];
    if (isHandoff(tool, agents)) return [];
    const named = agentsNamedIn(tool.name, agents);
    const isLikeTheOthers = prefixOf(tool.name) && !mayPay(tool) && shapes.includes(parametersOf(tool).join());
    return named.some((agent) => agent !== speaker) || hasKnownForm(tool) || isLikeTheOthers ? tool.name : [];
  });
}

/** In an enum that has a word for the end, the other words are agents. Without one, any of them may be that word. */
function strangersIn(slot: Slot | undefined, agents: HandoffAgent[]): string[] {
  const values = (slot && "field" in slot && slot.field.values) || [];
  const names = values.filter((value) => typeof value === "string");
  return names.some(isEnding) ? names.filter((name) => isStranger(name, agents)) : [];
}

function isStranger(name: string, agents: HandoffAgent[]): boolean {
  return name !== "" && !isEnding(name) && spelledAs(name, agents).length === 0;
}

function isRuledOut(name: string, agents: HandoffAgent[]): boolean {
  return agents.some(({ not_handoffs }) => not_handoffs?.includes(name));
}

/** The agents that a tool hands off to. */
function agentsBehind(tool: Tool, agents: HandoffAgent[]): HandoffAgent[] {
  const given = agents.filter(({ handle }) => handle === tool.name);
  if (given.length > 0) return given;
  const named = agentsNamedIn(tool.name, agents);
  return named.length > 0 && mayPay(tool) ? [] : named;
}

/** The agents whose id a name is: exactly, or else as a framework respells it, or else but for case and punctuation. */
function spelledAs(name: unknown, agents: HandoffAgent[]): HandoffAgent[] {
  if (typeof name !== "string" || name === "") return [];
  const tests: ((agent: HandoffAgent) => boolean)[] = [
    ({ id }) => id === name,
    ({ id }) => handlesFor(id, ["", ""]).includes(name),
    ({ id }) => folded(id) !== "" && folded(id) === folded(name),
  ];
  const test = tests.find((test) => agents.some(test));
  return test ? agents.filter(test) : [];
}

/** The field that takes an agent's name: in a known tool, or an enum of ids in a tool that the fleet gives as a `handle`. */
function namingSlot(tool: Tool, agents: HandoffAgent[]): Slot | undefined {
  const known = nameFieldOf(tool)?.path;
  const isGiven = agents.some(({ handle }) => handle === tool.name);
  if (!isGiven && (known === undefined || mayPay(tool) || isRuledOut(tool.name, agents))) return undefined;
  const path = known ?? enumOfIds(tool.parameters, agents);
  return path === undefined ? undefined : toolSlot(tool, path);
}

function enumOfIds(schema: unknown, agents: HandoffAgent[]): string | undefined {
  return fieldsOf(schema).find(({ values }) => values?.some((value) => spelledAs(value, agents).length > 0))?.path;
}

/** The names in a known framework's list, and the other agents' ids as the texts spell them. */
function namesAt(tool: Tool, request: ModelRequest, agents: HandoffAgent[]): string[] {
  const listed = nameFieldOf(tool) ? namedBy(tool, request) : [];
  const others = agents.filter((agent) => !listed.some((name) => spelledAs(name, agents).includes(agent)));
  const mentioned = others.flatMap(({ id }) => {
    const spellings = [...new Set(handlesFor(id, ["", ""]))].filter((spelled) => folded(spelled) === folded(id));
    const exact = spellings.find((spelled) => isMentioned(spelled, request, "", tool));
    return exact ?? (isMentioned(id, request, "i", tool) ? id : []);
  });
  return [...listed, ...mentioned];
}

/** Whether the model is told of a name, as a whole word: in a prompt, in the answer's schema or by this tool. */
function isMentioned(name: string, request: ModelRequest, flags: string, tool?: Tool): boolean {
  const texts = [tool?.description, JSON.stringify([tool?.parameters, request.format?.schema]), ...promptsOf(request)];
  const word = new RegExp(`(?<![\\w-])${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w-])`, flags);
  return word.test(texts.join("\n"));
}

/** The agents that the field's enum has or, with no enum, those of these names. */
function offersAt(slot: Slot, names: string[], agents: HandoffAgent[]): Offer[] {
  const handles = ("field" in slot && slot.field.values) || names;
  return handles.flatMap((handle) =>
    spelledAs(handle, agents).map(({ id }) => ({ agent: id, handle: String(handle), slot })),
  );
}
