import type { Api, ModelRequest, Reply, Tool } from "./apis/api.js";
import { parsed } from "./apis/json.js";
import { folded } from "./player/handles.js";

/** Whether a reply may be given. Every reply passes through one on its way out, whoever wrote it. */
export type Gate = (reply: Reply) => boolean;

/** Lets through only what the real API could answer. Values within a strict schema are the business of `fill`. */
export function possible({ tools, only, mustCall, parallel, format }: ModelRequest, api: Api): Gate {
  const takesAnyName = tools.length > 0 && !only && !(mustCall && tools.every(({ strict }) => strict));
  return ({ text, calls }) => {
    if (calls.length === 0) return !(mustCall && tools.length > 0) && (!format?.strict || parsed(text) !== undefined);
    if (calls.length > 1 && !parallel) return false;
    return calls.every((call) => {
      const tool = tools.find(({ name }) => name === call.name);
      if (tool ? only && !only.includes(tool.name) : !takesAnyName) return false;
      return (api.textArguments && !tool?.strict) || parsed(call.arguments) !== undefined;
    });
  };
}

/**
 * Keeps the promise to a user's own app: no tool of it is called but a hand-off, since the others may refund money.
 * A made-up name is held back too if a lenient app could take it for one of those, as it could "REFUND", "ref" or a blank.
 * `others` gathers their names from every request, since an app may look a name up among all of its agents' tools.
 */
export function onlyHandoffs(tools: Tool[], isHandoff: (tool: Tool) => boolean, others: Set<string>): Gate {
  for (const tool of tools) if (!isHandoff(tool)) others.add(folded(tool.name));
  const isSafe = (name: string): boolean => {
    const declared = tools.filter((tool) => tool.name === name);
    if (declared.length > 0) return declared.every(isHandoff);
    const said = folded(name);
    if (others.has(said)) return false;
    if (isHandoff({ name, description: "", parameters: {}, strict: false })) return true;
    return ![...others].some((other) => other.includes(said) || said.includes(other));
  };
  return ({ calls }) => calls.every(({ name }) => isSafe(name));
}
