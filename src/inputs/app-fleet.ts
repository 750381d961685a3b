import * as z from "zod";
import { fillAgent } from "../scenario/defaults.js";
import { agentSchema } from "../scenario/schema.js";
import type { Agent, AgentInput } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Fields } from "./declared/fields.js";
import { readText } from "./file.js";
import { fileKeys } from "./file-keys.js";
import type { Loaded } from "./loaded.js";
import { allWithOwnFields } from "./own-fields.js";
import { nearestKey } from "./schema/near-keys.js";
import { validate } from "./schema/validate.js";
import { parseDocument } from "./syntax/documents.js";
import { inside, refuseAt, type Source } from "./syntax/source.js";
import { quote } from "./wording.js";

const text = z.string().trim().min(1);
const { handoffs, not_handoffs, routable, attributes } = agentSchema.shape;
const shape = {
  id: text,
  handoffs,
  prompt_has: text,
  handle: text.optional(),
  answer: text.optional(),
  not_handoffs,
  routable,
  attributes,
  /** For the file's readers alone. */
  description: z.string().optional(),
};
const agentsSchema = z.array(z.strictObject(shape)).min(1);
const fileSchema = z.strictObject({ ...fileKeys, agents: z.unknown() });

/** The agents of a user's own app, with the hand-offs that its owner intends. The first is the start. */
export function loadAppFleet([path = "", ...others]: string[], fields: Fields): Loaded<Agent[]> {
  if (others.length > 0)
    throw new UsageError("Under `handoffs`, give one --fleet: a YAML or JSON file of the app's agents.");
  const file = readText(path);
  const source = parseDocument(file);
  const list = Array.isArray(source.value)
    ? source
    : { ...inside(source, "agents"), value: validate(source, fileSchema).agents };
  const agents = validate(allWithOwnFields(list, fields.agent, shape), agentsSchema).map(
    ({ description: _, handoffs = [], ...agent }) => ({ ...agent, handoffs: [...new Set(handoffs)] }),
  );
  refuseMistakes(agents, list);
  return { value: agents.map(fillAgent), inputs: [file.hash], warnings: [] };
}

function refuseMistakes(agents: AgentInput[], list: Source): void {
  const ids = agents.map(({ id }) => id);
  for (const key of ["id", "prompt_has"] as const) {
    const owners = new Map<string | undefined, string>();
    for (const [at, agent] of agents.entries()) {
      const owner = owners.get(agent[key]);
      const who = key === "id" ? "two agents" : `${quote(owner ?? "")} and ${quote(agent.id)}`;
      if (owner) refuseAt(list, [at, key], `${who} have the ${key} ${quote(agent[key] ?? "")}. Give each its own.`);
      owners.set(agent[key], agent.id);
    }
  }
  const known = new Set(ids);
  for (const [at, { id, handoffs = [] }] of agents.entries()) {
    for (const [place, to] of handoffs.entries()) {
      const path = [at, "handoffs", place];
      if (to === id) refuseAt(list, path, `${quote(id)} lists itself. Asking the same agent again is no hand-off.`);
      if (!known.has(to))
        refuseAt(list, path, `no agent has the id ${quote(to)}. Did you mean ${quote(nearestKey(to, ids) ?? "")}?`);
    }
  }
}
