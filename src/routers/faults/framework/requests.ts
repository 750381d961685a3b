import { type FrameworkFault, promising } from "./fault.js";

const invariant = "valid-requests";

/** The framework sends a request that the real API would turn down. */
export const requestFaults: FrameworkFault[] = [
  {
    name: "raw-tool-names",
    summary: "An agent's name goes into its tool's name as it is, with spaces, dots and letters that the API forbids.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      handles: (ids) =>
        sound.handles(ids).map((handle, at) => (/^[\w-]*$/.test(ids[at] ?? "") ? handle : `transfer_to_${ids[at]}`)),
    }),
  },
  {
    name: "tool-name-too-long",
    summary: "A long name makes a tool's name longer than the API allows.",
    invariant,
    contract: promising(),
    parts: (sound) => ({
      handles: (ids) =>
        sound
          .handles(ids)
          .map((handle, at) => (/^[\w-]{53,}$/.test(ids[at] ?? "") ? `transfer_to_${ids[at]}` : handle)),
    }),
  },
  {
    name: "second-call-unanswered",
    summary: "Of two tool calls in one answer, only the first gets a result.",
    invariant,
    contract: promising(),
    parts: (sound) => ({ record: (reply, chosen) => sound.record(reply, chosen).slice(0, 2) }),
  },
  {
    name: "bad-call-unanswered",
    summary: "After a bad pick the model is asked again, and its tool call is left with no result.",
    invariant,
    contract: promising(),
    dialect: "one-tool",
    parts: (sound) => ({
      record: (reply, chosen) =>
        chosen.length > 0
          ? sound.record(reply, chosen)
          : [
              { role: "assistant", ...reply },
              { role: "user", text: "Try again." },
            ],
    }),
  },
];
