import * as z from "zod";
import { count, text, texts } from "./provenance.js";

/** What kept the app from a real model. Dummy keys and refusing proxy variables come with all but `none`. */
const protection = z.object({
  /** `namespace`: it had no network but the stand-ins. `proxy`: variables alone. `none`: routecheck did not start it. */
  level: z.enum(["namespace", "proxy", "none"]),
  /** Why the level is not `namespace`. */
  why: text.optional(),
  /** Those of `--allow-host`. */
  allowed_hosts: texts,
  /** Those that the app tried, and was kept from. */
  refused_hosts: texts,
});
export type Protection = z.infer<typeof protection>;

/** A hand-off that the fleet lists, that the model could make, or both. */
const handoff = z.object({ from: text, to: text, intended: z.boolean(), real: z.boolean() });
export type Handoff = z.infer<typeof handoff>;

/** What the model can make a user's own app do, beside what its owner intends. */
export const explorationSchema = z.object({
  /** In the fleet's order, so the first is the start. */
  agents: texts,
  handoffs: z.array(handoff),
  /** The agents that never ran. Nothing is known of their hand-offs. */
  unreached: texts,
  /** For each rule that can be broken, the shortest path of agents that breaks it. */
  broken_rules: z.array(z.object({ rule: text, path: texts })),
  /** The tools that are no hand-offs, with the agents that have them. None was called. */
  other_tools: z.array(z.object({ name: text, agents: texts })),
  /** The tools and names that may be hand-offs, but could not be taken. */
  untried: texts.optional(),
  /** How many paths were taken, and the hand-offs in the longest. */
  paths: count,
  depth: count,
  /** How many paths and probes were still waiting when the run ended. */
  left: count,
  protection: protection.optional(),
});
export type Exploration = z.infer<typeof explorationSchema>;
