import * as z from "zod";
import { choice, doesNotCombine, type Key, mapOf } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface HandoffKeys {
    topology: "graph" | "star" | "tree";
    control: "transfer" | "return";
    parallel: "one" | "all";
    max_turns: boolean;
    disabled: boolean;
  }
  interface Keys {
    handoffs?: HandoffKeys;
  }
}

/** The only other keys that mean anything where a model picks the agent. */
const COMBINES_WITH = ["extends", "handoffs", "fields", "rules", "skip"];

const handoffs: Key<"handoffs"> = {
  name: "handoffs",
  schema: mapOf(
    {
      topology: choice(["graph", "star", "tree"], "Who may be listed in whose `handoffs`"),
      control: choice(["transfer", "return"], "Under `return` the caller runs again once the callee has answered"),
      parallel: choice(["one", "all"], "What may start when one answer names two agents"),
      max_turns: z.boolean().meta({ description: "The framework has a limit on turns", default: false }),
      disabled: z.boolean().meta({ description: "An agent can be switched off (`routable: false`)", default: false }),
    },
    "A model picks the agent, and routecheck plays the model",
  ),
  conflicts(handoffs, { written, fields }) {
    if (!handoffs || typeof written === "string") return [];
    const others = Object.entries(written).filter(
      ([key, value]) => !COMBINES_WITH.includes(key) && value !== undefined,
    );
    return [
      doesNotCombine("`handoffs`", {
        [`extends: ${written.extends}`]: (written.extends ?? "basic") !== "basic",
        ...Object.fromEntries(others.map(([key]) => [key, true])),
        "fields.step": Object.keys(fields.step).length > 0,
      }),
    ];
  },
};

export const keys = [handoffs];
