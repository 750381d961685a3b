import type { Contract } from "../../contract/types.js";
import { allowedAfter } from "../../judge/handoffs/allowed.js";
import { MALFORMED, type Move, NEAR_MISSES, UNKNOWN_NAMES } from "../../scenario/handoffs/moves.js";
import type { Agent, HandoffRun } from "../../scenario/types.js";
import type { Draw } from "../draw.js";

/** Where the valid picks have led, for a probe to be aimed from. */
interface Spot {
  draw: Draw;
  speaker: string;
  /** Whom the speaker may hand off to. */
  allowed: string[];
  /** Whom it may not, by the reason. */
  forbidden: string[][];
  /** One of these agents, or the speaker if there is none. Awkward ids are favoured. */
  one(ids: string[]): string;
}

type Ending = (spot: Spot) => Move | undefined;

const forbidden: Ending = ({ draw, forbidden: kinds, one }) => ({
  type: "forbidden",
  agent: one(kinds.length > 0 ? draw.pick(kinds) : []),
});

const two: Ending = ({ draw, allowed, speaker }) => {
  const [first = speaker, second = first] = draw.sample(allowed, 2);
  return { type: "several", agents: [first, second] };
};

const beside =
  (other: (spot: Spot, good: string) => string): Ending =>
  (spot) => {
    const good = spot.one(spot.allowed);
    return { type: "several", agents: spot.draw.sample([good, other(spot, good)], 2) };
  };

const loop: Ending = () => ({ type: "loop" });
const none: Ending = () => undefined;

/**
 * How a script ends, after its valid picks. A run is short, so these take turns. Their number is a prime, so that
 * each meets every kind of id in the end.
 */
const ENDINGS: Ending[] = [
  none,
  forbidden,
  ...UNKNOWN_NAMES.map(
    (name): Ending =>
      () => ({ type: "unknown", name }),
  ),
  two,
  loop,
  forbidden,
  none,
  ...NEAR_MISSES.map(
    (how): Ending =>
      ({ allowed, one }) => ({ type: "near-miss", agent: one(allowed), how }),
  ),
  forbidden,
  two,
  none,
  ...MALFORMED.map(
    (how): Ending =>
      ({ allowed, one }) => ({ type: "malformed", how, agent: one(allowed) }),
  ),
  forbidden,
  loop,
  ({ speaker }) => ({ type: "forbidden", agent: speaker }),
  beside((_, good) => good),
  beside(() => "nobody"),
  beside(({ forbidden: kinds, one }) => one(kinds.flat())),
  ({ draw, forbidden: kinds, one }) => ({ type: "near-miss", agent: one(kinds.flat()), how: draw.pick(NEAR_MISSES) }),
  none,
  forbidden,
  loop,
  forbidden,
  two,
  // A second turn for this one, since only a speaker with several choices shows a framework that guesses.
  ({ allowed, one }) => ({ type: "malformed", how: "broken-json", agent: one(allowed) }),
  none,
];

interface Cast {
  agents: Agent[];
  start: string;
  /** The ids that moves should name more often than others. */
  favoured: string[];
  /** The agent to pick first, if it is allowed. */
  aim?: string;
  /** The fleet is ours and the contract has `disabled`, so the script may switch one of `agents` off. */
  mayDisable: boolean;
}

/** Up to three valid picks, and then a probe, a loop or nothing more. A probe may be said twice. */
export function drawScript(draw: Draw, cast: Cast, contract: Contract, index: number): HandoffRun {
  const { agents, start, favoured, aim } = cast;
  const ending = ENDINGS[index % ENDINGS.length] as Ending;
  const hasLimit = contract.handoffs?.max_turns;
  if (ending === loop) {
    // Without a limit a loop makes 60 calls, which a real framework takes seconds over, so few scenarios have one.
    if (aim || (!hasLimit && draw.chance(0.75))) return drawScript(draw, cast, contract, index + 1);
    return { start, ...(hasLimit && { max_turns: draw.pick([1, 2, 3, 4, 6]) }), moves: [{ type: "loop" }] };
  }

  const allowed = allowedAfter({ agents }, contract);
  const returns = contract.handoffs?.control === "return";
  const [moves, path, callers]: [Move[], string[], string[]] = [[], [start], []];
  const speaker = (): string => path.at(-1) as string;
  const one = (ids: string[]): string => {
    const special = ids.filter((id) => favoured.includes(id));
    return ids.length === 0 ? speaker() : draw.pick(special.length > 0 && draw.chance(0.7) ? special : ids);
  };
  // An agent that has nobody to hand off to may have no tools, and then the model can say little. So most walks avoid it.
  const goesOn = (id: string): boolean => returns || allowed([...path, id]).length > 0;

  const picks = draw.pick(ending === none ? [1, 2, 3, 3] : aim ? [1, 1, 2] : [0, 0, 0, 1, 1, 2, 3]);
  for (let left = picks; left > 0; left--) {
    const all = allowed(path);
    const mayStop = ending === none ? left === 1 || !all.some(goesOn) : ending === forbidden && draw.chance(0.3);
    const choices = left === picks && aim && all.includes(aim) ? [aim] : mayStop ? all : all.filter(goesOn);
    if (choices.length === 0) break;
    const agent = one(choices);
    moves.push({ type: "pick", agent });
    callers.push(speaker());
    path.push(agent);
    const isLast = ending === none && left === 1;
    if (returns && !isLast && (allowed(path).length === 0 || draw.chance(0.25))) {
      moves.push({ type: "answer" });
      path.push(callers.pop() as string);
    }
  }

  // The code that asks again after a bad answer is often a second copy, with a check left out. Several names
  // are said only once: if one of those agents repeated them, nobody could tell whose answer had started the other.
  const insisting = (probe: Move): Move[] =>
    probe.type !== "several" && draw.chance(0.5) ? [...moves, probe, probe] : [...moves, probe];
  // An agent that is switched off is worth most where the speaker lists it, and chance seldom puts one there.
  const spare = allowed(path).filter((id) => !path.includes(id));
  if (ending === forbidden && cast.mayDisable && spare.length > 0 && draw.chance(0.3)) {
    const off = draw.pick(spare);
    for (const agent of agents) if (agent.id === off) agent.routable = false;
    return { start, moves: insisting({ type: "forbidden", agent: off }) };
  }
  const barred = forbiddenAfter(path, agents, allowed);
  const last = ending({ draw, speaker: speaker(), allowed: allowed(path), forbidden: barred, one });
  return { start, moves: last ? insisting(last) : moves };
}

/** Those that the speaker lists in vain, those that an earlier speaker could pick or that ran before, and all the rest. */
function forbiddenAfter(path: string[], agents: Agent[], allowed: (path: string[]) => string[]): string[][] {
  const speaker = agents.find(({ id }) => id === path.at(-1));
  const now = allowed(path);
  const barred = agents.map(({ id }) => id).filter((id) => id !== speaker?.id && !now.includes(id));
  const listed = barred.filter((id) => speaker?.handoffs?.includes(id));
  const earlier = path.flatMap((id, at) => [id, ...allowed(path.slice(0, at + 1))]);
  return [listed, listed, barred.filter((id) => earlier.includes(id)), barred].filter((ids) => ids.length > 0);
}
