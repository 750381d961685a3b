import { basename } from "node:path";
import type { AgentInput } from "../../scenario/types.js";
import { quote, remark } from "../wording.js";

export interface FiledAgent {
  file: string;
  agent: AgentInput;
}

/** The first agent keeps a name that repeats. Each later one adds its file's name, and then a number if need be. */
export function withDistinctIds(filed: readonly FiledAgent[], warnings: string[]): AgentInput[] {
  const taken = new Set(filed.map(({ agent }) => agent.id));
  const firstFiles = new Map<string, string>();
  const copies = new Map<string, number>();
  return filed.map(({ file, agent }) => {
    const first = firstFiles.get(agent.id);
    if (first === undefined) {
      firstFiles.set(agent.id, file);
      return agent;
    }
    const base = `${agent.id}@${basename(file)}`;
    let id = base;
    while (taken.has(id)) {
      const copy = (copies.get(base) ?? 1) + 1;
      copies.set(base, copy);
      id = `${base}#${copy}`;
    }
    taken.add(id);
    warnings.push(
      remark(file, undefined, `${first} also has an agent ${quote(agent.id)}, so this one is ${JSON.stringify(id)}.`),
    );
    return { ...agent, id };
  });
}
