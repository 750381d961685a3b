import type { Agent, Scenario } from "../types.js";

export interface Shape {
  topology: "graph" | "star" | "tree";
  control: "transfer" | "return";
}

/** Whether a framework of this shape can be asked to build the fleet. */
export function fitsTopology({ agents, start }: Scenario, { topology, control }: Shape): boolean {
  const ids = agents.map(({ id }) => id);
  const isSound = ({ id, handoffs = [] }: Agent): boolean => handoffs.every((to) => to !== id && ids.includes(to));
  if (!agents.every(isSound)) return false;
  if (topology === "graph") return true;

  // A star is a tree of one level, whose leaves do not list each other.
  const parentOf = ({ id, parent }: Agent): string | undefined =>
    topology === "tree" ? parent : id === start ? undefined : start;
  const childrenOf = (id: string): string[] => agents.filter((one) => parentOf(one) === id).map((one) => one.id);
  const root = agents.find(({ id }) => id === start);
  if (!root || parentOf(root) !== undefined) return false;
  const reached = [root.id];
  for (const id of reached) reached.push(...childrenOf(id));

  const listsRightly = (agent: Agent): boolean => {
    const { id, handoffs = [] } = agent;
    const [parent, children] = [parentOf(agent), childrenOf(id)];
    if (!children.every((child) => handoffs.includes(child))) return false;
    const others = handoffs.filter((to) => !children.includes(to));
    if (control === "return" || parent === undefined) return others.length === 0;
    const siblings = topology === "tree" ? childrenOf(parent).filter((one) => one !== id) : [];
    const sideways = others.filter((to) => to !== parent);
    return (
      sideways.length === 0 || (sideways.length === siblings.length && sideways.every((to) => siblings.includes(to)))
    );
  };
  return reached.length === agents.length && agents.every(listsRightly);
}

/** The fleet as the tree that it may be: each agent's parent is the first to list it, counting out from `start`. */
export function withLikelyParents(scenario: Scenario): Scenario {
  const parents = new Map<string | undefined, string | undefined>([[scenario.start, undefined]]);
  for (const id of parents.keys()) {
    for (const listed of scenario.agents.find((agent) => agent.id === id)?.handoffs ?? [])
      if (!parents.has(listed)) parents.set(listed, id);
  }
  return { ...scenario, agents: scenario.agents.map((agent) => ({ parent: parents.get(agent.id), ...agent })) };
}
