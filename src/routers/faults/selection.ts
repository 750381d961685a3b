import type { Step } from "../../scenario/types.js";
import { lowest } from "../stages/select.js";
import type { Turn } from "../stages/turn.js";
import type { Fault } from "./fault.js";

/** Selection works from a misread step. */
function selecting(misread: (turn: Turn) => Partial<Step>): Fault["stages"] {
  return (sound) => ({
    select: (ranking, turn) => sound.select(ranking, { ...turn, step: { ...turn.step, ...misread(turn) } }),
  });
}

export const selectionFaults: Fault[] = [
  {
    name: "explores-whole-fleet",
    summary: "An explored pick is drawn from the fleet, not from the candidates.",
    invariant: "hard-gate",
    stages: (sound) => ({
      select(ranking, turn) {
        const pick = sound.select(ranking, turn);
        if (pick?.reason !== "exploration") return pick;
        const agent = turn.fleet[Math.floor(turn.random() * turn.fleet.length)];
        return agent && { ...pick, chosen: ranking.find((ranked) => ranked.agent === agent) ?? { agent, merit: 0 } };
      },
    }),
  },
  {
    name: "zero-exploration-as-missing",
    summary: "An exploration rate of 0 gives way to a default of 5%.",
    invariant: "best-merit",
    stages: (sound) => ({
      select(ranking, turn) {
        const policy = { ...turn.policy, exploration_rate: turn.policy.exploration_rate || 0.05 };
        return sound.select(ranking, { ...turn, policy });
      },
    }),
  },
  {
    name: "warm-preferred",
    summary: "A running candidate beats a better one that is cold.",
    invariant: "best-merit",
    stages: (sound) => ({
      select(ranking, turn) {
        const pick = sound.select(ranking, turn);
        const chosen = ranking.find(({ agent }) => turn.running.has(agent.id));
        return pick?.reason === "argmax-merit" && chosen ? { ...pick, chosen } : pick;
      },
    }),
  },
  {
    name: "cheap-unchecked",
    summary: "A cheap step goes to the cheapest agent even with no checker.",
    invariant: "cheapest-competent",
    stages: selecting(() => ({ checkpoint_after: true })),
  },
  {
    name: "no-budget-as-cheap",
    summary: "A step that states no budget counts as cheap.",
    invariant: "cheapest-competent",
    stages: selecting(({ step }) => ({ max_energy: step.max_energy || Number.MIN_VALUE })),
  },
  {
    name: "strict-cheap-limit",
    summary: "A step at exactly `cheap_energy_max` is not cheap.",
    invariant: "cheapest-competent",
    stages: selecting(({ step, policy }) => (step.max_energy < policy.cheap_energy_max ? {} : { max_energy: 0 })),
  },
  {
    name: "floor-ignored",
    summary: "The cheapest candidate wins, competent or not.",
    invariant: "cheapest-competent",
    stages: (sound) => ({
      select: (ranking, turn) =>
        sound.select(ranking, { ...turn, policy: { ...turn.policy, merit_floor: Number.NEGATIVE_INFINITY } }),
    }),
  },
  {
    name: "no-cost-as-free",
    summary: "An agent with no recorded cost counts as the cheapest.",
    invariant: "cheapest-competent",
    stages: () => ({ cheapest: (competent) => lowest(competent, (profile) => profile.avg_cost_per_task) }),
  },
  {
    name: "unmeasured-as-instant",
    summary: "Where no cost is recorded, an unmeasured latency counts as the lowest.",
    invariant: "cheapest-competent",
    stages: () => ({
      cheapest: (competent) =>
        lowest(competent, (profile) => profile.avg_cost_per_task || undefined) ??
        lowest(competent, (profile) => profile.latency_ms),
    }),
  },
  {
    name: "no-latency-fallback",
    summary: "Where no cost is recorded, latency is not looked at.",
    invariant: "cheapest-competent",
    stages: () => ({ cheapest: (competent) => lowest(competent, (profile) => profile.avg_cost_per_task || undefined) }),
  },
];
