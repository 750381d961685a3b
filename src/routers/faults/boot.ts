import { type Fault, misreading } from "./fault.js";

export const bootFaults: Fault[] = [
  {
    name: "boots-shortlist",
    summary: "Every candidate is started before one is chosen.",
    invariant: "one-boot-per-step",
    stages(sound) {
      let shortlist: string[] = [];
      return {
        select(ranking, turn) {
          shortlist = ranking.map(({ agent }) => agent.id);
          return sound.select(ranking, turn);
        },
        boot: (ids, turn) => sound.boot([...new Set([...ids, ...shortlist])], turn),
      };
    },
  },
  {
    name: "boots-warm",
    summary: "An agent that was running before the plan is started again.",
    invariant: "one-boot-per-step",
    around: misreading(({ agents }) => ({ agents: agents.map((agent) => ({ ...agent, warm: false })) })),
  },
  {
    name: "boot-forgotten",
    summary: "A boot is not remembered, so the next step starts the same agent.",
    invariant: "one-boot-per-step",
    stages: (sound) => ({ boot: (ids, turn) => sound.boot(ids, { ...turn, running: new Set(turn.running) }) }),
  },
  {
    name: "retry-not-booted",
    summary: "Only a step's first agent is started, and not one that takes over from it.",
    invariant: "one-boot-per-step",
    stages: (sound) => ({ boot: (ids, turn) => sound.boot(ids.slice(0, 1), turn) }),
  },
];
