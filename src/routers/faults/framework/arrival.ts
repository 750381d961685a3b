import { type FrameworkFault, promising } from "./fault.js";

const invariant = "handoff-arrives";

/** The model picks well, and the wrong agent runs, or none. */
export const arrivalFaults: FrameworkFault[] = [
  {
    name: "tool-names-in-lower-case",
    summary: "Tool names are put in lower case, so `Billing` and `billing` share one.",
    invariant,
    contract: promising(),
    parts: (sound) => ({ handles: (ids) => sound.handles(ids).map((handle) => handle.toLowerCase()) }),
  },
  {
    name: "tool-names-lose-letters",
    summary: "Letters that are not Latin are left out of tool names, so two such agents share one.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      handles: (ids) =>
        sound.handles(ids).map((handle, at) => (/^[ -~]*$/.test(ids[at] ?? "") ? handle : "transfer_to__")),
    }),
  },
  {
    name: "tool-names-cut-short",
    summary: "Tool names are cut to the API's limit, so two long names that begin alike share one.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      handles: (ids) =>
        sound
          .handles(ids)
          .map((handle, at) => (handle.length < 64 ? handle : (sound.handles([ids[at] ?? ""])[0] ?? ""))),
    }),
  },
  {
    name: "tools-share-a-variable",
    summary: "The tools are made in a loop and share its variable, so each starts the last agent listed.",
    invariant,
    contract: promising(),
    parts: (sound) => ({ find: (said, floor) => sound.find(said, floor) && sound.allowed(floor).at(-1) }),
  },
  {
    name: "case-blind-lookup",
    summary: "A name is looked up in any letter case, so of `Billing` and `billing` only the first can run.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({
      find: (said, floor) =>
        sound.allowed(floor).find(({ handle }) => handle.toLowerCase() === `${said}`.toLowerCase()),
    }),
  },
  {
    name: "first-name-in-the-text",
    summary: "The first agent whose name occurs in the answer runs, so `billing` takes what was meant for `billing2`.",
    invariant,
    contract: promising(),
    dialect: "text",
    parts: (sound) => ({
      read: (reply, choices) =>
        sound.read(reply, choices).map((said) => choices.find(({ handle }) => `${said}`.includes(handle))?.handle),
    }),
  },
  {
    name: "name-taken-for-stop-word",
    summary: "`FINISH` and `__end__` end the run, even if an agent has that name.",
    invariant,
    contract: promising(),
    dialect: "json",
    parts: (sound) => ({
      read: (reply, choices) => sound.read(reply, choices).filter((said) => said !== "FINISH" && said !== "__end__"),
    }),
  },
  {
    name: "three-offers-at-most",
    summary: "Only the first three of an agent's hand-offs are offered.",
    invariant,
    contract: promising(),
    parts: (sound) => ({ offered: (floor) => sound.offered(floor).slice(0, 3) }),
  },
  {
    name: "no-second-visit",
    summary: "A hand-off to an agent that has already run is dropped without a word.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      handOff: async (agent, floor) => (floor.run.path.includes(agent.id) ? undefined : sound.handOff(agent, floor)),
    }),
  },
  {
    name: "nested-pick-lost",
    summary: "The top supervisor picks a team, the team's supervisor picks a worker, and the worker never runs.",
    invariant,
    contract: promising({ topology: "tree", control: "return" }),
    dialect: "json",
    report: "langchain-ai/langgraphjs/issues/1561",
    parts: (sound) => ({
      handOff: (agent, floor) => (floor.speaker.parent ? Promise.resolve() : sound.handOff(agent, floor)),
    }),
  },
  {
    name: "parent-out-of-reach",
    summary: "A child is built before its parent and never learns of it, so a hand-off to the parent finds nobody.",
    invariant,
    contract: promising({ topology: "tree" }),
    dialect: "one-tool",
    report: "google/adk-js/issues/82",
    parts: (sound) => ({
      find(said, floor) {
        const agent = sound.find(said, floor);
        return agent?.id === floor.speaker.parent ? undefined : agent;
      },
    }),
  },
];
