import type { ContractMap } from "../../../contract/contract.js";
import { misreading } from "../fault.js";
import { REGIONS } from "./contracts.js";
import { type ContractFault, withoutRules } from "./fault.js";

const GENERAL = "general";
const TO_GENERAL: ContractMap = { ...REGIONS, fallback: `"${GENERAL}" in agent.capabilities` };
const KNOWS_GENERAL: ContractMap = { tags: { known: [GENERAL] } };

export const fallbackFaults: ContractFault[] = [
  {
    name: "never-falls-back",
    summary: "A step that nobody is eligible for is refused, though there is a fallback agent.",
    invariant: "falls-back",
    contract: TO_GENERAL,
    mistakes: () => ({ fallback: undefined }),
  },
  {
    name: "falls-back-on-tags-alone",
    summary: "There is no fallback where agents have the tags and a rule shuts them all out.",
    invariant: "falls-back",
    contract: TO_GENERAL,
    parts: (sound) => ({ fallback: (request) => ("tags" in sound.resolve(request) ? [] : sound.fallback(request)) }),
  },
  {
    name: "anyone-is-a-fallback",
    summary: "A step that nobody is eligible for goes to any agent, whether or not it is a fallback.",
    invariant: "single-agent-coverage",
    contract: TO_GENERAL,
    parts: () => ({ isFallback: () => true }),
  },
  {
    name: "named-fallback-skips-rules",
    summary: "The agents that `fallback` names are not held to the rules.",
    invariant: "stays-in-region",
    contract: TO_GENERAL,
    parts: (sound) => ({ fallback: (request) => sound.fallback(withoutRules(request)) }),
  },
];

/** Each shows only with a tag that routecheck would never draw by itself. */
export const knownTagFaults: ContractFault[] = [
  {
    name: "own-tag-is-a-wildcard",
    summary: "An agent that declares `general` is taken to have every tag.",
    invariant: "single-agent-coverage",
    contract: KNOWS_GENERAL,
    parts: (sound) => ({ declares: (agent, tag) => sound.declares(agent, tag) || sound.declares(agent, GENERAL) }),
  },
  {
    name: "own-tag-not-required",
    summary: "Every agent is taken to have the tag `general`.",
    invariant: "single-agent-coverage",
    contract: KNOWS_GENERAL,
    parts: (sound) => ({ declares: (agent, tag) => tag === GENERAL || sound.declares(agent, tag) }),
  },
  {
    name: "own-tag-hides-others",
    summary: "An agent that declares `general` loses its other tags.",
    invariant: "no-false-refusal",
    contract: KNOWS_GENERAL,
    around: misreading(({ agents }) => ({
      agents: agents.map((agent) =>
        agent.capabilities.includes(GENERAL) ? { ...agent, capabilities: [GENERAL] } : agent,
      ),
    })),
  },
];
