import * as z from "zod";
import { celSchema, type Key, listOf, nameSchema } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Rule {
    id: string;
    summary?: string;
    require: string;
  }
  interface Keys {
    rules: Rule[];
  }
}

const MOST_RULES = 1000;

const rule = z.strictObject({
  id: nameSchema.describe("Names the rule in reports, in case files and in --require"),
  summary: z.string().optional().describe("The rule in a sentence, for reports"),
  require: celSchema.describe("CEL over `agent` and `step`. An agent for which it is false must not get the step"),
});

const rulesKey: Key<"rules"> = {
  name: "rules",
  schema: listOf(rule, MOST_RULES).meta({ description: "What must be true of an agent that gets a step", default: [] }),
  conflicts(rules) {
    const earlier = new Set<string>();
    return rules.map(({ id }, at) => {
      const flaw = flawIn(id, earlier);
      earlier.add(id.toLowerCase());
      return flaw !== undefined && { within: [at, "id"], cause: `${JSON.stringify(id.slice(0, 70))} ${flaw}` };
    });
  },
  expressions: (rules) =>
    rules.map(({ id, require }, at) => ({
      source: require,
      kind: "rule",
      title: `the rule ${id}`,
      within: [at, "require"],
    })),
};

export const keys = [rulesKey];

/** A rule's id starts the names of its case files, on file systems that may ignore letter case. */
function flawIn(id: string, earlier: Set<string>): string | undefined {
  if (!/^[a-z\d][\w-]{0,63}$/i.test(id)) {
    return "cannot name a file. Use up to 64 of a to z, digits, - and _, and start with a letter or a digit";
  }
  if (/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(id)) return "cannot name a file on Windows. Choose another id";
  if (id in Object.prototype) return "is reserved. Choose another id";
  return earlier.has(id.toLowerCase()) ? "is the id of an earlier rule. Give each rule its own" : undefined;
}
