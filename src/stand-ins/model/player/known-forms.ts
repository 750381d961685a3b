// How known frameworks write a hand-off as a tool. A name is not enough, since `transfer_to_savings(amount)` moves money.
import type { ModelRequest, Tool } from "../apis/api.js";
import { record } from "../apis/json.js";
import { promptsOf } from "./asked.js";
import { type Field, fieldsOf } from "./schema.js";

/** What comes before an agent's id, to name the tool that hands off to it. */
const PREFIXES = [
  "transfer_to_", // the OpenAI Agents SDK, LangGraph and AutoGen
  "transfer_back_to_", // LangGraph's supervisor
  "handoff_to_", // Microsoft's Agent Framework
  "agent-", // Mastra
];

/** The tools that take the agent's name, each with the field for it and its other parameters. */
const NAMING_TOOLS: [name: string, path: string, ...others: string[]][] = [
  ["transfer_to_agent", "/agent_name"], // ADK in Python
  ["transfer_to_agent", "/agentName"], // ADK in TypeScript
  ["handoff_to_agent", "/agent_name", "message", "context"], // Strands in Python
  ["strands_structured_output", "/agentId", "message", "context"], // Strands in TypeScript
  ["handoff", "/to_agent", "reason"], // LlamaIndex in Python
  ["handOff", "/toAgent", "reason"], // LlamaIndex in TypeScript
  ["delegate_task", "/targetAgents/[]", "task", "context"], // VoltAgent
  ["select_agent", "/name", "reason"], // AgentKit
];

const KEYS_OF_A_MAP = /[{,] ?["']([^"'\n]+)["']: ?["'](?<=available agents:\s*\{.*)/g;
/** Where such a tool has no enum, its description or the prompt lists the agents. */
const LISTS: Record<string, RegExp> = {
  handoff: KEYS_OF_A_MAP,
  handOff: KEYS_OF_A_MAP,
  transfer_to_agent: /^Agent name: ([^\n.]+)/gm,
  handoff_to_agent: /^Agent name: ([^\n.]+)/gm,
  delegate_task: /^- ([^\n:]+): (?=(?:(?!<specialized_agents>)[\s\S])*<\/specialized_agents>)/gm,
  select_agent: /<agent>\s*<name>([^<]+)<\/name>/g,
};

const MASTRA_PARAMETER = /^(prompt|contextFromRefs|threadId|resourceId|instructions|maxSteps|suspended\w+|resumeData)$/;
/** The OpenAI Agents SDK's own words. An app may give such a hand-off any parameters. */
const OPENAI_DESCRIPTION = /^Handoff to the .+ agent to handle the request\./;
const OF_A_PAYMENT =
  /amount|currency|price|cents|iban|payee|(\b|_)(sum|total|value|funds|money|account|usd|eur)(\b|_)/i;

export function prefixOf(name: string): string | undefined {
  return PREFIXES.find((prefix) => name.startsWith(prefix) && name !== prefix);
}

/** The field that takes an agent's name, if the tool is named as a known one is. */
export function nameFieldOf({ name, parameters }: Tool): Field | undefined {
  const paths = NAMING_TOOLS.flatMap(([known, path]) => (known === name ? path : []));
  return paths.length > 0 ? fieldsOf(parameters).find(({ path }) => paths.includes(path)) : undefined;
}

export function parametersOf({ parameters }: Tool): string[] {
  const nested = fieldsOf(parameters).flatMap(({ path }) => path.split("/")[1] ?? []);
  return [...new Set([...Object.keys(record(parameters.properties)), ...nested])].sort();
}

/** Both its name and its parameters are a known framework's. With no fleet to go by, nothing less will do. */
export function hasKnownForm(tool: Tool): boolean {
  const [field, prefix] = [nameFieldOf(tool), prefixOf(tool.name)];
  if (!field && !prefix) return false;
  const given = parametersOf(tool);
  if (field) {
    const [, , ...others] = NAMING_TOOLS.find(([name, path]) => name === tool.name && path === field.path) ?? [];
    return given.every((key) => key === field.path.split("/")[1] || others.includes(key));
  }
  if (prefix === "agent-") return given.includes("prompt") && given.every((key) => MASTRA_PARAMETER.test(key));
  return given.length === 0 || OPENAI_DESCRIPTION.test(tool.description);
}

/** It takes a number or an account, and no framework gave it that. Such a tool is not called for its name alone. */
export function mayPay(tool: Tool): boolean {
  const isOfPayment = ({ path, type }: Field): boolean => /number|integer/.test(type) || OF_A_PAYMENT.test(path);
  return !hasKnownForm(tool) && fieldsOf(tool.parameters).some(isOfPayment);
}

/** The names of the agents that a tool with a known name offers. */
export function namedBy(tool: Tool, request: ModelRequest): string[] {
  const field = nameFieldOf(tool);
  if (!field) return [tool.name.slice(prefixOf(tool.name)?.length)];
  if (field.values) return field.values.filter((value) => typeof value === "string");
  const list = LISTS[tool.name];
  // Older messages may hold the lists of earlier speakers.
  const lists = [tool.description, ...promptsOf(request)].map((text) => (list ? [...text.matchAll(list)] : []));
  return lists.find((entries) => entries.length > 0)?.map(([, name = ""]) => name.trim()) ?? [];
}

/** The names of the agents that a request offers, with no fleet to go by. */
export function offersIn(request: ModelRequest): string[] {
  return [...new Set(request.tools.filter(hasKnownForm).flatMap((tool) => namedBy(tool, request)))];
}
