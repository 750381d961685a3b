// A user's own app has no markers. Its agents are known by `prompt_has`, and its hand-offs by their form.
import type { HandoffAgent } from "../../../scenario/handoffs/scenario.js";
import type { ModelRequest, Tool } from "../apis/api.js";
import { promptsOf } from "./asked.js";
import { type Choice, callable, jsonSlot, type Offer, type Slot, toolSlot } from "./dialect.js";
import { type Form, handlesFor } from "./handles.js";
import { fieldsOf } from "./schema.js";

/** What known frameworks put before an agent's id, to name the tool that hands off to it. */
export const KNOWN_PREFIXES = [
  "transfer_to_", // the OpenAI Agents SDK, LangGraph and AutoGen
  "transfer_back_to_", // LangGraph's supervisor
  "handoff_to_", // Microsoft's Agent Framework
  "agent-", // Mastra
];

/** Known frameworks' tools that take the agent's name, each with the field for it. */
export const KNOWN_TOOLS: [name: string, path: string][] = [
  ["transfer_to_agent", "/agent_name"], // ADK in Python
  ["transfer_to_agent", "/agentName"], // ADK in TypeScript
  ["handoff_to_agent", "/agent_name"], // Strands
  ["handoff", "/to_agent"], // LlamaIndex
  ["delegate_task", "/targetAgents/[]"], // VoltAgent
  ["select_agent", "/name"], // AgentKit
];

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
  return namingSlot(tool, agents) !== undefined || agentsBehind(tool.name, agents).length > 0;
}

export function choiceInApp(request: ModelRequest, agents: HandoffAgent[], speaker?: HandoffAgent): Choice {
  const tools = callable(request);
  const slots = tools.map((tool) => namingSlot(tool, agents));
  const byTool = tools.flatMap(({ name, description }, at): Offer[] => {
    const slot = slots[at];
    if (slot)
      return offersAt(slot, [description, JSON.stringify(tools[at]?.parameters), ...promptsOf(request)], agents);
    return agentsBehind(name, agents).map(({ id }) => ({ agent: id, handle: name, slot: { kind: "tools" } }));
  });
  // With no such tool, an answer in JSON may name the agent. It calls nothing, and only an enum of ids is taken for one.
  const path =
    byTool.length === 0 && request.format && !request.mustCall ? enumOfIds(request.format.schema, agents) : undefined;
  const inJson = path === undefined ? undefined : jsonSlot(request, path);
  const offers = (inJson ? offersAt(inJson, [], agents) : byTool).filter(({ agent }) => agent !== speaker?.id);

  const slot = offers[0]?.slot ?? slots.find(Boolean) ?? (tools.length > 0 ? { kind: "tools" } : undefined);
  const prefix = KNOWN_PREFIXES.find((prefix) => offers[0]?.handle.startsWith(prefix)) ?? "transfer_to_";
  const form: Form = [slot?.kind === "tools" ? prefix : "", ""];
  return { offers, slot, form, otherTools: request.tools.filter((tool) => !isHandoff(tool, agents)) };
}

/** The agents that a tool of this name hands off to. An agent that has a `handle` has no other. */
function agentsBehind(name: string, agents: HandoffAgent[]): HandoffAgent[] {
  const given = agents.filter(({ handle }) => handle === name);
  const prefix = KNOWN_PREFIXES.find((prefix) => name.startsWith(prefix));
  if (given.length > 0 || !prefix) return given;
  return spelledAs(
    name.slice(prefix.length),
    agents.filter(({ handle }) => handle === undefined),
  );
}

function spelledAs(name: unknown, agents: HandoffAgent[]): HandoffAgent[] {
  const exact = agents.filter(({ id }) => id === name);
  return exact.length > 0 || name === ""
    ? exact
    : agents.filter(({ id }) => handlesFor(id, ["", ""]).includes(name as string));
}

/** The field that takes an agent's name: in a known tool, or an enum of ids in a tool that the fleet gives as a `handle`. */
function namingSlot(tool: Tool, agents: HandoffAgent[]): Slot | undefined {
  const paths = KNOWN_TOOLS.flatMap(([name, path]) => (name === tool.name ? path : []));
  if (agents.some(({ handle }) => handle === tool.name))
    paths.push(...[enumOfIds(tool.parameters, agents) ?? []].flat());
  return paths.map((path) => toolSlot(tool, path)).find(Boolean);
}

function enumOfIds(schema: unknown, agents: HandoffAgent[]): string | undefined {
  return fieldsOf(schema).find(({ values }) => values?.some((value) => spelledAs(value, agents).length > 0))?.path;
}

/** The agents that the field's enum has or, with no enum, that the texts mention. */
function offersAt(slot: Slot, texts: string[], agents: HandoffAgent[]): Offer[] {
  const isMentioned = (id: string): boolean => {
    const word = new RegExp(`(?<![\\w-])${id.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w-])`);
    return texts.some((text) => word.test(text));
  };
  const handles = ("field" in slot && slot.field.values) || agents.map(({ id }) => id).filter(isMentioned);
  return handles.flatMap((handle) =>
    spelledAs(handle, agents).map(({ id }) => ({ agent: id, handle: String(handle), slot })),
  );
}
