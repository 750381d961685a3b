import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import type { Feature, Suggestion } from "../feature.js";

const UNTAGGED: Suggestion = {
  add: { untagged: "free" },
  meaning: "refuse a step with no tags, or give it to any agent",
  lastResort: true,
};
const UNCOVERED: Suggestion = {
  add: { uncovered: "free" },
  meaning:
    "give a step that no agent covers to a default agent, or to its best guess (to say which agents, use `fallback` instead)",
};

/** A fallback is where routers most often forget their rules, and one that needs a tag of its own may never be reached. */
const A_FALLBACK: MustSee = {
  id: "uncovered",
  cause: "the contract says `uncovered: free`, and the router never fell back, so the rules were not tested there",
  mend: "If its fallback needs a certain agent or tag, say which with `fallback` in place of `uncovered: free`, list the tag in `tags.known`, or give --fleet. If it has none, remove `uncovered: free`.",
  seenIn: onSomeStep(({ given, expected }) => given.some((id) => !expected.matching.has(id))),
};

/** `uncovered: free` and `untagged: free`: such a step may be refused, or go to any agent that is admitted. */
export const uncovered: Feature = ({ uncovered, untagged, tags, rules }) => {
  // Where no step has tags, `untagged: free` would excuse every decision, so it is no advice.
  const hasTags = tags.per_step?.max !== 0;
  const suggestions = [
    ...(untagged === "free" || !hasTags ? [] : [UNTAGGED]),
    ...(uncovered === "free" ? [] : [UNCOVERED]),
  ];
  if (uncovered !== "free" && untagged !== "free") return { suggestions };
  return {
    mustSee: uncovered === "free" && hasTags && rules.length > 0 ? [A_FALLBACK] : [],
    suggestions,
    fallback({ situation, eligible, fleet }) {
      const isFree =
        (untagged === "free" && situation === "untagged") ||
        (uncovered === "free" && eligible.size === 0 && situation !== "pinned");
      return isFree ? fleet.members.map(({ agent }) => agent) : undefined;
    },
  };
};
