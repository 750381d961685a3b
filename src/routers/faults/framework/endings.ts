import { type FrameworkFault, promising } from "./fault.js";

const invariant = "run-ends";
const contract = promising({ max_turns: true });

/** The run goes past its limit, or never returns. */
export const endingFaults: FrameworkFault[] = [
  {
    name: "turn-limit-ignored",
    summary: "The limit on turns is never checked.",
    invariant,
    contract,
    parts: () => ({ count() {} }),
  },
  {
    name: "one-turn-too-many",
    summary: "The limit is checked before the turn is counted, so one hand-off too many is carried out.",
    invariant,
    contract,
    dialect: "text",
    parts: (sound) => ({ build: (run) => sound.build(Object.assign(run, { turns: -1 })) }),
  },
  {
    name: "callee-counts-afresh",
    summary: "The turns of an agent that is called are forgotten when it returns.",
    invariant,
    contract: promising({ topology: "tree", control: "return", max_turns: true }),
    dialect: "one-tool",
    parts: (sound) => ({
      async handOff(agent, floor) {
        const { turns } = floor.run;
        await sound.handOff(agent, floor);
        floor.run.turns = turns;
      },
    }),
  },
  {
    name: "unknown-tool-hangs",
    summary: "The run waits for ever for the result of a tool that does not exist.",
    invariant,
    contract: promising(),
    parts: () => ({ recover: () => new Promise(() => {}) }),
  },
];
