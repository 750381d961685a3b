import type { Fields } from "../declared/fields.js";
import { AGENT_WORDS } from "../fleet/agent-reader.js";

/** The pairs of `--map` that are a log's. The others say where its fleet has each field. */
export function mapForLog(map: Record<string, string> = {}, fields: Fields): Record<string, string> {
  const ofFleet = ["agents", "capabilities", ...Object.keys(AGENT_WORDS.words), ...Object.keys(fields.agent)];
  const isFleets = (name: string): boolean =>
    name.startsWith("agent.") || (ofFleet.includes(name) && !stepNames(fields).includes(name));
  // routecheck.yaml has one map for all its runs, and a run on a log reads no plan.
  const isPlans = (name: string): boolean => name.startsWith("plan.") || name === "steps";
  const pairs = Object.entries(map).filter(([name]) => !isFleets(name) && !isPlans(name));
  return Object.fromEntries(pairs.map(([name, path]) => [name.replace(/^step\./, ""), path]));
}

/** The names in `--map` that the log's reader answers for. */
export function namesForLog(map: Record<string, string> = {}, fields: Fields): string[] {
  return Object.keys(map).filter((name) => Object.hasOwn(mapForLog(map, fields), name.replace(/^step\./, "")));
}

/** The names in `--map` that a step has, and that an agent may have too. */
export function stepNames(fields: Fields): string[] {
  return ["id", "tags", ...Object.keys(fields.step)];
}
