import { keepSimilar } from "../stages/filter.js";
import { declaresAllVerbatim } from "../stages/gate.js";
import type { Fault } from "./fault.js";

/** The three defects that Cambrian's live probe found, rebuilt from their published descriptions. */
export const rebuiltFaults: Fault[] = [
  {
    name: "union-coverage",
    summary: "The resolver checks tags against the whole fleet's vocabulary, not one agent.",
    invariant: "single-agent-coverage",
    stages: () => ({ covered: () => true }),
  },
  {
    name: "verbatim-gate",
    summary: "The resolver accepts a tag normalised, and the gate then compares the asked spelling.",
    invariant: "spelling-consistency",
    stages: (sound) => ({
      lookUp: (tag, turn) => sound.lookUp(tag, turn) && tag,
      gate: (tags, turn) => sound.gate(tags, turn).filter((agent) => declaresAllVerbatim(agent, tags)),
    }),
  },
  {
    name: "similarity-veto",
    summary: "The semantic filter may leave nobody.",
    invariant: "hard-gate",
    stages: () => ({ filter: keepSimilar }),
  },
];
