import { keepSimilar } from "../stages/filter.js";
import { declaresAllVerbatim } from "../stages/gate.js";
import type { Fault } from "./fault.js";

/** The three defects that Cambrian's live probe found, rebuilt from their published descriptions. */
export const rebuiltFaults: Fault[] = [
  {
    name: "union-coverage",
    summary: "A step counts as covered if each of its tags is declared by somebody, though by no one agent.",
    invariant: "single-agent-coverage",
    stages: () => ({ covered: () => true }),
  },
  {
    name: "verbatim-gate",
    summary: "A tag resolves in any spelling, but passes the gate only as the planner wrote it.",
    invariant: "spelling-consistency",
    stages: (sound) => ({
      lookUp: (tag, turn) => sound.lookUp(tag, turn) && tag,
      gate: (tags, turn) => sound.gate(tags, turn).filter((agent) => declaresAllVerbatim(agent, tags)),
    }),
  },
  {
    name: "similarity-veto",
    summary: "Low similarity can remove every eligible agent.",
    invariant: "hard-gate",
    stages: () => ({ filter: keepSimilar }),
  },
];
