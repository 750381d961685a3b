import { basename } from "node:path";
import type { AgentInput } from "../../scenario/types.js";
import { has, refuseAt, type Source } from "../syntax/source.js";
import { quote, remark } from "../wording.js";
import type { ReadAgent } from "./agent-reader.js";

export function refuseRepeatedIds(filed: readonly ReadAgent[]): void {
  const records = new Map<string, Source>();
  for (const { agent, record } of filed) {
    const other = records.get(agent.id);
    if (other) {
      const place = other.file === record.file ? `on line ${other.lineOf(other.root ?? [])}` : `in ${other.file}`;
      refuseAt(
        record,
        has(record.value, "id") && record.root ? ["id"] : [],
        `two agents have the id ${quote(agent.id)}. The other is ${place}.`,
      );
    }
    records.set(agent.id, record);
  }
}

/** The first agent keeps a name that repeats. Each later one adds its file's name, and then a number if need be. */
export function withDistinctIds(filed: readonly ReadAgent[], warnings: string[]): AgentInput[] {
  const taken = new Set(filed.map(({ agent }) => agent.id));
  const firstFiles = new Map<string, string>();
  const copies = new Map<string, number>();
  return filed.map(({ record: { file }, agent }) => {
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
