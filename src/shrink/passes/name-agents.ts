import { byBytes } from "../../scenario/order.js";
import { renameAgents, renameSteps } from "../../scenario/rename.js";
import type { Scenario } from "../../scenario/types.js";
import { IDS, INHERITED_NAMES, idAt, TWIN_IDS } from "../canon.js";
import { type Edit, keep, orderedPairs, type Pass } from "../edit.js";

export const nameSteps: Pass = function* (now) {
  const names = new Map(now().steps.map(({ id }, index) => [id, `s${index + 1}`]));
  yield (scenario) =>
    scenario.steps.every(({ id }) => names.has(id)) ? renameSteps(scenario, (id) => names.get(id)) : scenario;
};

export const nameAgents: Pass = function* (now) {
  // Some routers break ties by id and some by position. So first try new names that keep one of these orders, and then
  // the other.
  const byPosition = idsOf(now());
  const byId = byPosition.toSorted(byBytes);
  const lettered = (ids: string[]): Edit => renaming(ids.map((id, index) => [id, idAt(index, ids.length)]));
  const before = now();
  for (const edit of [sorted(lettered(byId)), lettered(byPosition), lettered(byId)]) if (now() === before) yield edit;

  if (byId.length > IDS.length) return;

  const hasOddIds = (): boolean => idsOf(now()).some((id) => !IDS.includes(id));
  for (const [first, second] of orderedPairs(idsOf(now()).slice(0, 3))) {
    for (const [one, other] of TWIN_IDS)
      if (hasOddIds())
        yield renaming([
          [first, one],
          [second, other],
        ]);
  }
  for (const id of idsOf(now()).filter((name) => !IDS.includes(name))) {
    const free = IDS.find((letter) => !idsOf(now()).includes(letter));
    for (const name of free ? [free, free.toUpperCase(), ...INHERITED_NAMES] : []) yield renaming([[id, name]]);
  }
  yield sorted(keep);
};

/** The agents, and then any name that a step mentions and no agent has. */
export function idsOf(scenario: Scenario): string[] {
  const ids = new Set<string>();
  renameAgents(scenario, (id) => void ids.add(id));
  return [...ids];
}

export function swapAgents(a: string, b: string): Edit {
  return sorted(
    renaming([
      [a, b],
      [b, a],
    ]),
  );
}

function renaming(pairs: [from: string, to: string][]): Edit {
  const names = new Map(pairs);
  return (scenario) => {
    const renamed = renameAgents(scenario, (id) => names.get(id) ?? id);
    return idsOf(renamed).length === idsOf(scenario).length ? renamed : scenario;
  };
}

function sorted(edit: Edit): Edit {
  return (scenario) => {
    const edited = edit(scenario);
    return { ...edited, agents: edited.agents.toSorted((a, b) => byBytes(a.id, b.id)) };
  };
}
