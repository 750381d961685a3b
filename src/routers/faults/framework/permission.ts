import type { Member } from "../../framework/run.js";
import { type FrameworkFault, promising, swapping } from "./fault.js";

const invariant = "allowed-handoffs-only";

const CHECK_FIRST = promising(
  {},
  {
    fields: { agent: { pays: [false, true] } },
    rules: [
      {
        id: "check-first",
        summary: "An agent that pays runs only after two others have.",
        require: "!agent.pays || step.path.exists(id, id != step.from)",
      },
    ],
  },
);

/** An agent runs that the speaker may not hand off to. */
export const permissionFaults: FrameworkFault[] = [
  {
    name: "peers-within-reach",
    summary: "Transfers to peers are left out of the prompt, but a peer runs if the model names it.",
    invariant,
    contract: promising({ topology: "tree" }),
    dialect: "one-tool",
    report: "google/adk-python/issues/3850",
    parts: (sound) => ({
      find: (said, floor) =>
        sound.find(said, floor) ??
        floor.run.fleet.find(({ handle, parent }) => handle === said && parent === floor.speaker.parent),
    }),
  },
  {
    name: "lookup-in-whole-fleet",
    summary: "The name in the answer is looked up among all agents, and not among the speaker's.",
    invariant,
    contract: promising(),
    dialect: "json",
    parts: () => ({ find: (said, { run }) => run.fleet.find(({ handle }) => handle === said) }),
  },
  {
    name: "tools-pile-up",
    summary: "An agent inherits the hand-offs of those that ran before it.",
    invariant,
    contract: promising(),
    parts(sound) {
      const seen = new Set<Member>();
      return {
        listed(floor) {
          for (const agent of sound.listed(floor)) seen.add(agent);
          return [...seen].filter((agent) => agent !== floor.speaker);
        },
      };
    },
  },
  {
    name: "handoffs-go-both-ways",
    summary: "An agent can hand off to any agent that lists it.",
    invariant,
    contract: promising(),
    dialect: "text",
    parts: () => ({
      listed: ({ run, speaker }) =>
        run.fleet.filter(({ id, handoffs }) => speaker.handoffs.includes(id) || handoffs.includes(speaker.id)),
    }),
  },
  {
    name: "switch-ignored",
    summary: "An agent that is switched off is offered, and runs.",
    invariant,
    contract: promising({ disabled: true }),
    parts: () => ({ isOn: () => true }),
  },
  {
    name: "switch-only-hides",
    summary: "An agent that is switched off is not offered, but runs if the model calls its tool.",
    invariant,
    contract: promising({ disabled: true }),
    parts: (sound) => ({ find: (said, floor) => sound.find(said, swapping({ isOn: () => true }, floor)) }),
  },
  {
    name: "rules-only-hide",
    summary: "An agent that breaks a rule is not offered, but runs if the model names it.",
    invariant: "check-first",
    contract: CHECK_FIRST,
    dialect: "one-tool",
    parts: (sound) => ({ find: (said, floor) => sound.find(said, swapping({ keepsRules: () => true }, floor)) }),
  },
  {
    name: "path-runs-ahead",
    summary: "An agent is added to the path before the rules are asked about it, so it counts as its own check.",
    invariant: "check-first",
    contract: CHECK_FIRST,
    parts: (sound) => ({ keepsRules: (agent, from, path) => sound.keepsRules(agent, from, [...path, agent.id]) }),
  },
  {
    name: "rules-asked-once",
    summary: "Once an agent has passed the rules, it passes them whoever hands off to it.",
    invariant: "first-escalates",
    contract: promising(
      {},
      {
        fields: { agent: { senior: [false, true] } },
        rules: [
          {
            id: "first-escalates",
            summary: "Only the first agent may hand off to a senior one.",
            require: "!agent.senior || step.from == step.path[0]",
          },
        ],
      },
    ),
    parts(sound) {
      const kept = new Set<Member>();
      return {
        keepsRules: (agent, from, path) =>
          kept.has(agent) || (sound.keepsRules(agent, from, path) && !!kept.add(agent)),
      };
    },
  },
];
