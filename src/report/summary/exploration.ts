import type { Exploration, Handoff, Protection } from "../../result/exploration.js";
import type { RunResult } from "../../result/run.js";
import { listed, named } from "../../wording/names.js";
import { counted } from "../../wording/numbers.js";
import type { Fact, Table } from "./table.js";

export const EXPLORED = "What the model can make the app do";

const pathInWords = (path: string[]): string => path.map(named).join(" → ");

/** The real graph beside the intended one, a row for each agent. */
export function graphTable({ exploration }: RunResult): Table {
  const { agents = [], handoffs = [], unreached = [] } = exploration ?? {};
  const targets = (id: string, kind: "intended" | "real"): string =>
    listed(handoffs.filter((handoff) => handoff.from === id && handoff[kind]).map(({ to }) => to));
  return {
    head: ["agent", "should hand off to", "can hand off to"],
    rows: agents.map((id) => [
      id,
      targets(id, "intended"),
      unreached.includes(id) ? "(never ran)" : targets(id, "real"),
    ]),
  };
}

export function explorationFacts({ exploration }: RunResult): Fact[] {
  if (!exploration) return [];
  const { handoffs, unreached, broken_rules, other_tools, protection } = exploration;
  const each = (label: string, test: (handoff: Handoff) => boolean): Fact[] =>
    handoffs.filter(test).map(({ from, to }) => [label, pathInWords([from, to])]);
  const facts: (Fact | false | undefined)[] = [
    ...each("should not exist", ({ real, intended }) => real && !intended),
    ...each("never made", ({ from, real }) => !real && !unreached.includes(from)),
    ...broken_rules.map(({ rule, path }): Fact => ["breaks a rule", `${pathInWords(path)} (${rule})`]),
    unreached.length > 0 && [exploration.left > 0 ? "not reached" : "cannot be reached", listed(unreached)],
    other_tools.length > 0 && ["tools never called", listed(other_tools.map(({ name }) => name))],
    ["explored", extentOf(exploration)],
    protection && ["protection", protectionInWords(protection)],
    protection?.refused_hosts[0] !== undefined && ["kept from", listed(protection.refused_hosts)],
  ];
  return facts.filter((fact) => Array.isArray(fact));
}

function extentOf({ paths, depth, left }: Exploration): string {
  const rest = left > 0 ? `, with ${counted(left, "run")} still to make` : ", and then bad answers";
  return `${counted(paths, "path")} of up to ${counted(depth, "hand-off")}${rest}`;
}

export function protectionInWords({ level, why, allowed_hosts }: Protection): string {
  if (level === "none") return `none: ${why}`;
  const but = ["the stand-ins", ...allowed_hosts].join(", ");
  return level === "namespace"
    ? `dummy keys, a proxy that refuses, and no network but ${but}`
    : `dummy keys and a proxy that refuses. The network was not cut off (${why})`;
}
