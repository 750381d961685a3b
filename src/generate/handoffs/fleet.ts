import type { HandoffKeys } from "../../contract/types.js";
import { fillAgent } from "../../scenario/defaults.js";
import type { Agent } from "../../scenario/types.js";
import type { Draw } from "../draw.js";
import { PLAIN_IDS } from "./ids.js";

/** The share of fleets that are large, for a framework that offers only so many agents. */
const WIDE_SHARE = 0.04;

/** A fleet of the contract's topology that has the `special` ids. Its first agent is the one to start. */
export function drawHandoffFleet(draw: Draw, keys: HandoffKeys, special: string[]): Agent[] {
  const isWide = draw.chance(WIDE_SHARE);
  const size = Math.max(special.length + 1, isWide ? draw.int(9, PLAIN_IDS.length) : draw.pick([2, 3, 3, 4, 4, 5, 6]));
  const plain = draw.sample(
    PLAIN_IDS.filter((id) => !special.includes(id)).slice(0, Math.max(size, 8)),
    size - special.length,
  );
  // Special ids most often come just after the start agent, which then lists them side by side.
  const inOrder = plain.toSpliced(1, 0, ...special);
  const ids = draw.chance(0.75) ? inOrder : draw.sample(inOrder, size);
  const agents = LINKS[keys.topology](draw, ids, keys, isWide).map(({ handoffs, ...agent }) =>
    fillAgent({
      ...agent,
      ...(handoffs.length > 0 && { handoffs: draw.chance(0.3) ? draw.sample(handoffs, size) : handoffs }),
    }),
  );
  if (keys.disabled && draw.chance(0.45))
    for (const agent of draw.sample(agents.slice(1), draw.pick([1, 1, 2]))) agent.routable = false;
  return agents;
}

type Linked = { id: string; handoffs: string[]; parent?: string };
type Link = (draw: Draw, ids: string[], keys: HandoffKeys, isWide: boolean) => Linked[];

const graph: Link = (draw, ids, _, isWide) => {
  const density = isWide ? 0.1 : draw.pick([0.3, 0.5, 0.5, 0.8]);
  const listsFirstTwo = draw.chance(0.7);
  return ids.map((id, at) => {
    // Each agent most likely lists the next, so that there are paths to walk.
    const isSure = (to: number): boolean =>
      at === 0 ? isWide || to === 1 || (to === 2 && listsFirstTwo) : to === at + 1 && draw.chance(0.5);
    return { id, handoffs: ids.filter((__, to) => to !== at && (isSure(to) || draw.chance(density))) };
  });
};

const star: Link = (draw, [hub = "", ...others], { control }) => {
  const back = control === "transfer" && draw.chance(0.6) ? [hub] : [];
  return [{ id: hub, handoffs: others }, ...others.map((id) => ({ id, handoffs: [...back] }))];
};

const tree: Link = (draw, ids, { control }, isWide) => {
  const isFlat = (at: number): boolean => isWide || (at === 2 && draw.chance(0.5));
  const parents = ids.map((_, at) => (at === 0 ? undefined : ids[isFlat(at) ? 0 : draw.int(0, at - 1)]));
  const childrenOf = (id: string): string[] => ids.filter((_, at) => parents[at] === id);
  return ids.map((id, at) => {
    const parent = parents[at];
    if (parent === undefined) return { id, handoffs: childrenOf(id) };
    const mayList = (others: string[]): string[] => (control === "transfer" && draw.chance(0.6) ? others : []);
    const siblings = childrenOf(parent).filter((other) => other !== id);
    return { id, parent, handoffs: [...childrenOf(id), ...mayList([parent]), ...mayList(siblings)] };
  });
};

const LINKS = { graph, star, tree };
