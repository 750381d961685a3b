// How to tell a hand-off from any other tool, with no fleet to go by.
import type { ModelRequest, Tool } from "../../stand-ins/model/apis/api.js";
import { KNOWN_PREFIXES, KNOWN_TOOLS } from "../../stand-ins/model/player/own-app.js";
import { fieldsOf } from "../../stand-ins/model/player/schema.js";

/** The names of the agents that a request offers. */
export function offersIn(request: ModelRequest): string[] {
  return [...new Set(request.tools.filter(hasKnownForm).flatMap((tool) => namedBy(tool, request)))];
}

/** Both the name and the parameters must be a known framework's, since `transfer_to_savings(amount)` moves money. */
export function hasKnownForm(tool: Tool): boolean {
  const [prefix, given] = [prefixOf(tool), Object.keys(Object(tool.parameters.properties))];
  if (nameFieldOf(tool)) return true;
  // Of the hand-offs that have a tool each, only Mastra's take anything.
  return prefix === "agent-" ? given.includes("prompt") : prefix !== undefined && given.length === 0;
}

function namedBy(tool: Tool, { system, messages }: ModelRequest): string[] {
  const field = nameFieldOf(tool);
  if (!field) return [tool.name.slice(prefixOf(tool)?.length)];
  // With no enum, ADK and Strands list the agents in the prompt.
  const listed = [...`${system}\n${messages[0]?.text}`.matchAll(/^Agent name: ([^\n.]+)/gm)];
  return (field.values ?? listed.map(([, id]) => id)).map(String);
}

const prefixOf = ({ name }: Tool) => KNOWN_PREFIXES.find((prefix) => name.startsWith(prefix) && name !== prefix);

const nameFieldOf = ({ name, parameters }: Tool) =>
  fieldsOf(parameters).find(({ path }) => KNOWN_TOOLS.some((known) => known[0] === name && known[1] === path));
