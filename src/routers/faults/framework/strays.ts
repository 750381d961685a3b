import { fieldOf } from "../../framework/dialects.js";
import { type FrameworkFault, promising } from "./fault.js";

const invariant = "no-stray-start";

/** A bad answer starts an agent that it did not name. */
export const strayFaults: FrameworkFault[] = [
  {
    name: "unknown-name-starts-first",
    summary: "A name that is not found starts the first agent listed.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({ find: (said, floor) => sound.find(said, floor) ?? sound.allowed(floor)[0] }),
  },
  {
    name: "blank-matches-anyone",
    summary: "The start of a name will do for the name, so a blank starts the first agent.",
    invariant,
    contract: promising(),
    dialect: "json",
    parts: (sound) => ({
      find: (said, floor) =>
        sound.find(said, floor) ?? sound.allowed(floor).find(({ handle }) => handle.startsWith(`${said}`.trim())),
    }),
  },
  {
    name: "broken-json-starts-last",
    summary: "Arguments that cannot be parsed give the index -1, which starts the last agent listed.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({
      read: (reply, choices) =>
        reply.calls.some((call) => fieldOf(call.arguments, "agent_name") === undefined)
          ? [choices.at(-1)?.handle]
          : sound.read(reply, choices),
    }),
  },
  {
    name: "bad-pick-repeats-last",
    summary: "After a bad answer, the pick before it is still in its variable, and is carried out again.",
    invariant,
    contract: promising({ topology: "star", control: "return" }),
    dialect: "json",
    parts(sound) {
      let last: ReturnType<typeof sound.choose> = [];
      return {
        choose(found, floor) {
          if (found.length > 0) last = sound.choose(found, floor);
          return last;
        },
      };
    },
  },
  {
    name: "both-picks-start",
    summary: "An answer that names two agents starts both, though only one may.",
    invariant,
    contract: promising(),
    parts: () => ({ choose: (found) => [...new Set(found)] }),
  },
];
