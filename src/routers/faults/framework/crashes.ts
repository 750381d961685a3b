import type { Member } from "../../framework/run.js";
import { type FrameworkFault, promising } from "./fault.js";

const invariant = "no-crash";

/** The run throws an error that nobody meant. Each really makes the mistake, and none throws by hand. */
export const crashFaults: FrameworkFault[] = [
  {
    name: "stop-word-crashes",
    summary:
      "The model answers with a word that is no agent's name, and the framework uses the agent that it did not find.",
    invariant,
    contract: promising(),
    dialect: "text",
    report: "microsoft/autogen/issues/1064",
    parts: (sound) => ({
      read(reply, choices) {
        const isOneWord = /^\w+$/.test(reply.text ?? "") && choices.length > 0;
        return isOneWord
          ? [(choices.find(({ handle }) => handle === reply.text) as Member).handle]
          : sound.read(reply, choices);
      },
    }),
  },
  {
    name: "agents-in-plain-object",
    summary: "Agents are kept in a plain object, so `constructor` finds something that is no agent.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({
      find(said, floor) {
        const agent = Object.fromEntries(sound.allowed(floor).map((one) => [one.handle, one]))[`${said}`];
        return agent && { ...agent, handoffs: [...agent.handoffs] };
      },
    }),
  },
  {
    name: "missing-argument-crashes",
    summary: "The name is trimmed before anything checks that there is one.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({ find: (said, floor) => ((said as string).trim() ? sound.find(said, floor) : undefined) }),
  },
  {
    name: "unknown-tool-crashes",
    summary: "A tool that does not exist is called all the same.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      record: (reply, chosen) => sound.record({ ...reply, text: `Over to ${(chosen[0] as Member).id}.` }, chosen),
    }),
  },
  {
    name: "cycle-overflows-stack",
    summary: "Each agent's hand-offs are built before it is, so two agents that list each other overflow the stack.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      build(run) {
        const fleet = sound.build(run);
        const visit = (id: string): unknown => fleet.find((agent) => agent.id === id)?.handoffs.map(visit);
        visit(run.scenario.start);
        return fleet;
      },
    }),
  },
];
