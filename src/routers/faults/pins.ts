import { withoutPin } from "../auction.js";
import type { Turn } from "../stages/turn.js";
import { type Fault, misreading } from "./fault.js";

export const pinFaults: Fault[] = [
  {
    name: "pin-falls-through",
    summary: "A hard pin on an agent that cannot be had is ignored, and the step is routed as usual.",
    invariant: "pins",
    stages: (sound) => ({ pin: (turn) => sound.pin(turn) ?? undefined }),
  },
  {
    name: "pin-lower-case-only",
    summary: "`HARD` is taken for a soft pin.",
    invariant: "pins",
    stages: (sound) => ({ pin: (turn) => (turn.step.agent_pin === "hard" ? sound.pin(turn) : undefined) }),
  },
  {
    name: "pin-any-case-id",
    summary: "The pinned agent is looked up in any letter case.",
    invariant: "pins",
    stages: (sound) => ({
      pin(turn) {
        const wanted = turn.step.preferred_agent?.toLowerCase();
        if (sound.pin(turn) === undefined) return undefined;
        return turn.fleet.find(({ id }) => id.toLowerCase() === wanted) ?? null;
      },
    }),
  },
  {
    name: "empty-pin-binds",
    summary: 'A hard pin on `""` is taken for a pin on an unknown agent.',
    invariant: "hard-gate",
    around: misreading(({ steps }) => ({
      steps: steps.map((step) => (step.preferred_agent === "" ? { ...step, preferred_agent: "\0" } : step)),
    })),
  },
  {
    name: "pin-reaches-unroutable",
    summary: "A hard pin is looked up among all agents, routable or not.",
    invariant: "routable-only",
    stages(sound) {
      let everyone: Turn["fleet"] = [];
      return {
        enrol(scenario) {
          everyone = scenario.agents;
          return sound.enrol(scenario);
        },
        pin: (turn) => sound.pin({ ...turn, fleet: everyone }),
      };
    },
  },
  {
    name: "soft-pin-bypass",
    summary: "A soft-pinned agent passes the gate whatever it declares.",
    invariant: "hard-gate",
    stages: (sound) => ({
      gate(tags, turn) {
        const eligible = sound.gate(tags, turn);
        return turn.fleet.filter((agent) => eligible.includes(agent) || agent.id === turn.step.preferred_agent);
      },
    }),
  },
  {
    name: "soft-pin-wins",
    summary: "A soft-pinned candidate always wins.",
    invariant: "pins",
    stages: (sound) => ({
      select(ranking, turn) {
        const pick = sound.select(ranking, turn);
        const chosen = ranking.find(({ agent }) => agent.id === turn.step.preferred_agent);
        return pick && chosen ? { ...pick, chosen } : pick;
      },
    }),
  },
  {
    name: "soft-pin-unclamped",
    summary: "The soft pin's bonus can lift a merit above 1.",
    invariant: "pins",
    stages: (sound) => ({
      merit: (agent, tags, turn) =>
        sound.merit(agent, tags, withoutPin(turn)) + (agent.id === turn.step.preferred_agent ? 0.25 : 0),
    }),
  },
  {
    name: "soft-pin-filtered",
    summary: "The semantic filter does not spare the soft-pinned agent.",
    invariant: "pins",
    stages: (sound) => ({ filter: (eligible, turn) => sound.filter(eligible, withoutPin(turn)) }),
  },
];
