import type { ContractMap } from "../../../contract/contract.js";

/** Rules that turn on text, a list, a flag and a number. */
export const TENANCY = {
  fields: {
    agent: { region: ["eu", "us"], tenants: [[], ["acme"], ["acme", "globex"]], reserved: [false, true] },
    step: { residency: [null, "eu", "us"], tenant: ["acme", "globex"], priority: [0, 5, 9] },
  },
  rules: [
    {
      id: "stays-in-region",
      summary: "A step with a residency is served from that region.",
      require: "step.residency == null || agent.region == step.residency",
    },
    {
      id: "own-tenant",
      summary: "An agent that lists tenants serves no others.",
      require: "size(agent.tenants) == 0 || step.tenant in agent.tenants",
    },
    {
      id: "reserved-for-urgent",
      summary: "A reserved agent takes only steps of priority 5 or more.",
      require: "!agent.reserved || step.priority >= 5",
    },
  ],
} satisfies ContractMap;

/** An agent with no region is in none. */
export const REGIONS = {
  fields: { agent: { region: ["eu", "us", null] }, step: { residency: [null, "eu", "us"] } },
  rules: TENANCY.rules.slice(0, 1),
} satisfies ContractMap;

export const LIMITS = {
  fields: { agent: { max_tokens: [null, 0, 4000, 8000] }, step: { tokens: [0, 4000, 4001, 9000] } },
  rules: [
    {
      id: "fits-context",
      summary: "A step fits within the agent's limit, if it has one.",
      require: "agent.max_tokens == null || step.tokens <= agent.max_tokens",
    },
    { id: "two-at-most", summary: "No agent is given more than two steps.", require: "agent.load < 2" },
  ],
} satisfies ContractMap;

export const HEADROOM = {
  fields: { agent: { window: [8000, 32000], usage: [0, 1] }, step: { tokens: [500, 6000, 20000, 50000] } },
  rules: [
    {
      id: "leaves-room",
      summary: "A step leaves a tenth of the window free.",
      require: "step.tokens <= 0.9 * agent.window",
    },
    { id: "not-swamped", summary: "An agent that is 80% used takes no step.", require: "agent.usage < 0.8" },
  ],
} satisfies ContractMap;

/** Rules that compare an agent's id, and its tags, with fields of the step. */
export const NAMING = {
  fields: { step: { server: [null, "docs", "hub"], licences: [[], ["gpl"], ["gpl", "mit"]] } },
  rules: [
    {
      id: "named-server",
      summary: "A step that names a server goes there.",
      require: "step.server == null || agent.id == step.server",
    },
    {
      id: "licensed",
      summary: "An agent declares each licence as a tag.",
      require: "step.licences.all(name, name in agent.capabilities)",
    },
  ],
} satisfies ContractMap;

export const WEIGHTS = { agent: { weight: [1, 2, 9, 10] } };

export const LEAST_LOAD = {
  fields: WEIGHTS,
  prefer: ["-agent.load / agent.weight", "agent.weight"],
} satisfies ContractMap;
