import type { Contract } from "../../contract/types.js";
import { PLAIN_IDS, TWIN_IDS } from "../../generate/handoffs/ids.js";
import { hasFleet } from "../../scenario/fleet.js";
import { isProbe, type Move } from "../../scenario/handoffs/moves.js";
import { AMPLE_TURNS, isOwnApp } from "../../scenario/handoffs/scenario.js";
import { fitsTopology } from "../../scenario/handoffs/topology.js";
import { renameAgents } from "../../scenario/rename.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { firstFlaw } from "../../scenario/validity.js";
import { type Edit, orderedPairs, type Pass } from "../../shrink/edit.js";
import type { Shrinking } from "../../shrink/hooks.js";
import { withoutAgents } from "../../shrink/passes/drop.js";

// A real framework plays a few scenarios a second, so each pass opens with its boldest edit, and none tries every pair of
// values. The shrinker's own passes take away single agents, entries of `handoffs` and `routable: false`.

export function shrinkingHandoffs({ handoffs }: Contract): Shrinking {
  const fits = (scenario: Scenario): boolean => handoffs !== undefined && fitsTopology(scenario, handoffs);
  return {
    simplify: {
      drop: [dropMoves, startLater, dropBystanders, dropLists, fewerTurns, dropInput],
      trade: [simplerProbes, mergeAgents],
      name: [startFirst, plainIds],
      weigh: ({ agents, moves = [], start, input, max_turns = AMPLE_TURNS }) =>
        agents.reduce((sum, { id }, at) => sum + awkwardness(id, at), 0) +
        moves.reduce((sum, move) => sum + MOVES_SIMPLEST_FIRST.indexOf(move.type), 0) +
        Number(start !== agents[0]?.id) +
        Number(input !== undefined) +
        (max_turns < AMPLE_TURNS ? max_turns : 0),
    },
    permits(changed, original) {
      if (firstFlaw(changed)) return false;
      if (isOwnApp(original)) return hasFleet(changed, original.agents) && changed.start === original.start;
      return (
        changed.agents.some(({ id, routable }) => routable && id === changed.start) &&
        (fits(changed) || !fits(original))
      );
    },
  };
}

const MOVES_SIMPLEST_FIRST: Move["type"][] = [
  "answer",
  "pick",
  "unknown",
  "forbidden",
  "malformed",
  "near-miss",
  "several",
  "loop",
];

const CANONICAL_TWINS = TWIN_IDS.map(([first]) => first);

function awkwardness(id: string, position: number): number {
  if (id === PLAIN_IDS[position]) return 0;
  return PLAIN_IDS.includes(id) ? 1 : CANONICAL_TWINS.flat().includes(id) ? 2 : 3;
}

/** A small `max_turns` goes with the loop, since it would let the framework end any other script early. */
function withMoves({ max_turns, ...scenario }: Scenario, moves: Move[]): Scenario {
  return { ...scenario, moves, ...(max_turns && moves.some(({ type }) => type === "loop") && { max_turns }) };
}

/** All of them, then each, then each pair in a row: a pick and the answer that returns from it go together. */
const dropMoves: Pass = function* (now) {
  yield (scenario) => withMoves(scenario, []);
  for (const size of [1, 2]) {
    for (let at = (now().moves ?? []).length - size; at >= 0; at--)
      yield (scenario) => withMoves(scenario, (scenario.moves ?? []).toSpliced(at, size));
  }
};

/** Begins at an agent that a pick leads to, without the moves that led there. */
const startLater: Pass = function* (now) {
  for (const [at, move] of [...(now().moves ?? []).entries()].reverse()) {
    if (move.type !== "pick") continue;
    const later: Edit = (scenario) => ({ ...scenario, start: move.agent, moves: scenario.moves?.slice(at + 1) });
    yield later;
    // A star or a tree must also lose the agents that were above it.
    yield (scenario) => keepingOnly(later(scenario), below(move.agent, scenario.agents));
  }
};

function below(root: string, agents: Agent[]): string[] {
  return [root, ...agents.filter(({ parent }) => parent === root).flatMap(({ id }) => below(id, agents))];
}

function keepingOnly(scenario: Scenario, ids: (string | undefined)[]): Scenario {
  return withoutAgents(scenario.agents.map(({ id }) => id).filter((id) => !ids.includes(id)))(scenario);
}

/** Every agent that no move names, at once. */
const dropBystanders: Pass = function* () {
  yield (scenario) => {
    const mentioned = (scenario.moves ?? []).flatMap((move) => Object.values(move).flat());
    return keepingOnly(scenario, [scenario.start, ...mentioned]);
  };
};

/** Leaves the agents only what a star or a tree must list. In a graph, that is the start agent's list. */
const dropLists: Pass = function* () {
  yield (scenario) => ({
    ...scenario,
    agents: scenario.agents.map(({ handoffs, ...agent }) => {
      const isChild = (id: string): boolean => scenario.agents.some((one) => one.id === id && one.parent === agent.id);
      const kept = agent.id === scenario.start ? handoffs : handoffs?.filter(isChild);
      return kept?.length ? { ...agent, handoffs: kept } : agent;
    }),
  });
};

const fewerTurns: Pass = function* (now) {
  if ((now().max_turns ?? AMPLE_TURNS) >= AMPLE_TURNS) return;
  for (const max_turns of [1, 2, 3]) yield (scenario) => ({ ...scenario, max_turns });
};

const dropInput: Pass = function* () {
  yield ({ input: _, ...scenario }) => scenario;
};

/** Many bugs show on any bad answer, and then the plainest tells them best. */
const simplerProbes: Pass = function* (now) {
  for (const [at, move] of (now().moves ?? []).entries()) {
    const meant = move.type === "loop" ? now().agents.map(({ id }) => id) : "agents" in move ? move.agents : [];
    const simpler: Move[] = [
      ...("agent" in move && move.agent !== undefined ? [move.agent] : meant.slice(0, 4)).map(
        (agent): Move => ({ type: "pick", agent }),
      ),
      ...(isProbe(move) ? [{ type: "unknown", name: "nobody" } as const] : []),
    ];
    for (const other of simpler)
      yield (scenario) => withMoves(scenario, (scenario.moves ?? []).toSpliced(at, 1, other));
  }
};

/** Lets one agent play another's part too, as when a → b → c fails only because b is the second to hand off. */
const mergeAgents: Pass = function* (now) {
  const ids = now().agents.map(({ id }) => id);
  for (const [gone, kept] of ids.length > 5 ? [] : orderedPairs(ids)) {
    if (gone === now().start || !now().moves?.some((move) => Object.values(move).flat().includes(gone))) continue;
    yield (scenario) => {
      const renamed = renameAgents({ ...scenario, agents: scenario.agents.filter(({ id }) => id !== gone) }, (id) =>
        id === gone ? kept : id,
      );
      const agents = renamed.agents.map((agent) =>
        agent.handoffs ? { ...agent, handoffs: [...new Set(agent.handoffs)].filter((id) => id !== agent.id) } : agent,
      );
      return { ...renamed, agents };
    };
  }
};

/** The ids move with it, so that plain ones stay in their places. */
const startFirst: Pass = function* () {
  const first: Edit = (scenario) => ({
    ...scenario,
    agents: scenario.agents.toSorted((a, b) => Number(b.id === scenario.start) - Number(a.id === scenario.start)),
  });
  yield (scenario) => renamedAt(first(scenario), (id) => PLAIN_IDS.includes(id));
  yield first;
};

/** All ids at once, then each alone, then two that must be alike as the plainest pair of each kind. */
const plainIds: Pass = function* (now) {
  yield (scenario) => renamedAt(scenario, () => true);
  for (const { id } of now().agents)
    yield (scenario) => renamedAt(scenario, (one) => one === id || PLAIN_IDS.includes(one));
  const awkward = now().agents.filter(({ id }) => awkwardness(id, -1) > 2);
  if (awkward.length !== 2) return;
  for (const twins of CANONICAL_TWINS)
    yield (scenario) => renamed(scenario, new Map(awkward.map(({ id }, at) => [id, twins[at] as string])));
};

/** Gives these agents the plain id of their position. */
function renamedAt(scenario: Scenario, isMeant: (id: string) => boolean): Scenario {
  const names = scenario.agents.map(({ id }, at): [string, string] => [id, isMeant(id) ? (PLAIN_IDS[at] ?? id) : id]);
  return renamed(scenario, new Map(names));
}

function renamed(scenario: Scenario, names: Map<string, string>): Scenario {
  const changed = renameAgents(scenario, (id) => names.get(id) ?? id);
  return new Set(changed.agents.map(({ id }) => id)).size === scenario.agents.length ? changed : scenario;
}
