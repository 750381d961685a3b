import type { ContractMap } from "../../../contract/contract.js";
import type { Agent } from "../../../scenario/types.js";
import type { ContractFault } from "../contract/fault.js";

const EVEN: ContractMap = { timeline: { spread: "1" } };
const WEIGHTED: ContractMap = { fields: { agent: { weight: [1, 4, 0] } }, timeline: { spread: "agent.weight" } };
const LEAST_BUSY: ContractMap = { prefer: ["-agent.load"], timeline: { events: ["fail"] } };
const BETTER_OF_TWO: ContractMap = { ...LEAST_BUSY, prefer_among: 2 };

/** For `pool`: each weight is changed before the draw. */
function weighing(change: (weight: number) => number): ContractFault["pool"] {
  return (sound) => ({
    draw: (agents, request, pool) =>
      sound.draw(agents, request, { ...pool, weightOf: (agent) => change(pool.weightOf(agent)) }),
  });
}

export const spreadFaults: ContractFault[] = [
  {
    name: "always-the-first",
    summary: "The first able agent gets every step.",
    invariant: "even-spread",
    contract: EVEN,
    pool: () => ({ draw: ([first]) => first }),
  },
  {
    name: "last-never-drawn",
    summary: "The draw stops one short of the last agent.",
    invariant: "even-spread",
    contract: EVEN,
    pool: (sound) => ({
      draw: (agents, request, pool) => sound.draw(agents.length > 1 ? agents.slice(0, -1) : agents, request, pool),
    }),
  },
  {
    name: "shared-cursor",
    summary: "One round-robin cursor serves every kind of step, so a pattern of steps can starve an agent.",
    invariant: "even-spread",
    contract: EVEN,
    pool() {
      let cursor = 0;
      return { draw: (agents): Agent | undefined => agents[cursor++ % agents.length] };
    },
  },
  {
    name: "weights-ignored",
    summary: "Every agent with a weight gets the same share.",
    invariant: "even-spread",
    contract: WEIGHTED,
    pool: weighing(Math.sign),
  },
  {
    name: "weights-inverted",
    summary: "A weight is read as a cost, so the heaviest agent gets the least.",
    invariant: "even-spread",
    contract: WEIGHTED,
    pool: weighing((weight) => weight && 1 / weight),
  },
  {
    name: "zero-weight-is-one",
    summary: "A weight of 0 is taken for a missing one, and becomes 1.",
    invariant: "even-spread",
    contract: WEIGHTED,
    pool: weighing((weight) => weight || 1),
  },
  {
    name: "load-not-counted",
    summary: "A router that should take the least busy agent sees them all as idle.",
    invariant: "preferred-winner",
    contract: LEAST_BUSY,
    parts: (sound) => ({ scores: (agent, request) => sound.scores(agent, { ...request, loadOf: () => 0 }) }),
  },
  {
    name: "load-never-falls",
    summary: "The least busy agent is found by the steps that each was ever given, not those still running.",
    invariant: "preferred-winner",
    contract: LEAST_BUSY,
    pool: (sound) => ({
      choose(admission, request, pool) {
        const loadOf = ({ id }: Agent): number => pool.decisions.filter(({ agent }) => agent === id).length;
        return sound.choose(admission, { ...request, loadOf }, pool);
      },
    }),
  },
  {
    name: "load-query-fails",
    summary: "The load of the two agents that are drawn cannot be read, so the first of them gets the step.",
    invariant: "preferred-winner",
    contract: BETTER_OF_TWO,
    parts: (sound) => ({ scores: (agent, request) => sound.scores(agent, request).map(() => 0) }),
  },
  {
    name: "worse-of-two",
    summary: "Of the two agents that are drawn, the busier gets the step.",
    invariant: "preferred-winner",
    contract: BETTER_OF_TWO,
    parts: (sound) => ({ bestOfDraw: (ranking, request) => sound.bestOfDraw(ranking.toReversed(), request) }),
  },
  {
    name: "draws-one-too-few",
    summary: "The router draws two agents where it promised three.",
    invariant: "preferred-winner",
    contract: { ...LEAST_BUSY, prefer_among: 3 },
    mistakes: ({ prefer_among }) => ({ prefer_among: prefer_among && prefer_among - 1 }),
  },
];
