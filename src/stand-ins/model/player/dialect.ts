import { offerMarkersIn, promptMarkersIn } from "../../../scenario/handoffs/markers.js";
import type { HandoffAgent } from "../../../scenario/handoffs/scenario.js";
import type { HandoffOffer } from "../../../scenario/handoffs/transcript.js";
import type { ModelRequest, Tool } from "../apis/api.js";
import type { Json } from "../apis/json.js";
import { askedJson, promptsOf } from "./asked.js";
import { type Form, handlesFor } from "./handles.js";
import { handleAt, type Listing } from "./listing.js";
import { type Field, fieldAt } from "./schema.js";
import type { Shape } from "./shape.js";

/** How a framework wants the model to name the next agent. It is plain data, so that it can be sent to a worker. */
export interface Dialect {
  /** A tool for each agent, one tool that takes the name, a field of a JSON answer, or the name as text. */
  kind: "tools" | "one-tool" | "json" | "text";
  /** Under `one-tool`: its name. */
  tool?: string;
  /** Under `one-tool` and `json`: the field that takes the name. */
  path?: string;
  /** What other fields must hold for a pick to count, by path: `{"/type": "agent"}`. */
  given?: Record<string, unknown>;
  form: Form;
  listing?: Listing;
  /** The side calls that the framework was seen to make. */
  sideCalls: Shape[];
  /** The turns that it was seen to make. */
  turns?: Shape[];
}

/** The place in an answer where a handle goes. */
export type Slot = { kind: "tools" | "text" } | FieldSlot;

export interface FieldSlot {
  kind: "one-tool" | "json";
  tool?: string;
  schema: Json;
  field: Field;
  strict: boolean;
}

export interface Offer extends HandoffOffer {
  slot: Slot;
}

/** What one request lets the model pick, and how. */
export interface Choice {
  offers: Offer[];
  /** Where the name of an agent that is not offered would go. Absent if the request has no such place. */
  slot?: Slot;
  form: Form;
  /** The request's tools that hand off to nobody. */
  otherTools: Tool[];
  /** In a user's own app: what may be a hand-off, but cannot be taken. */
  untried?: string[];
}

export function speakerOf({ system }: ModelRequest, agents: HandoffAgent[]): HandoffAgent | undefined {
  return agents[promptMarkersIn(system)[0]?.position ?? -1];
}

export function choiceIn(
  request: ModelRequest,
  dialect: Dialect,
  agents: HandoffAgent[],
  speaker?: HandoffAgent,
): Choice {
  const { form, listing } = dialect;
  const tools = callable(request);
  const slot = slotIn(request, dialect);
  const offeredIn = (text: string): { id: string; at: number }[] =>
    offerMarkersIn(text).flatMap(({ position, at }) => {
      const agent = agents[position];
      return agent && agent !== speaker ? { id: agent.id, at } : [];
    });

  /** Only the first text that lists anybody counts, since older messages may hold the lists of earlier speakers. */
  function listed(slot: Slot): Offer[] {
    const text = textsOf(request, dialect).find((text) => offeredIn(text).length > 0) ?? "";
    const values =
      slot.kind === "tools" ? tools.map(({ name }) => name) : "field" in slot ? slot.field.values : undefined;
    const entries = offeredIn(text).filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
    return entries.flatMap(({ id, at }) => {
      const shown = handleAt(text, at, id, listing, form);
      // If "Billing" is listed but left out of an enum, "billing" in that enum is still the other agent.
      const respelled = handlesFor(id, form).filter(
        (handle) => !agents.some((other) => other.id !== id && form.join(other.id) === handle),
      );
      const handle = values ? [shown, ...respelled].find((handle) => values.includes(handle)) : shown;
      return handle === undefined ? [] : { agent: id, handle, slot };
    });
  }

  const described = (slot: Slot): Offer[] =>
    tools.flatMap(({ name, description }) =>
      offeredIn(description)
        .slice(0, 1)
        .map(({ id }) => ({ agent: id, handle: name, slot })),
    );

  const offers = !slot ? [] : slot.kind === "tools" && !listing ? described(slot) : listed(slot);
  const handsOff = ({ name, description }: Tool): boolean =>
    dialect.kind === "tools"
      ? offerMarkersIn(description).length > 0 || offers.some(({ handle }) => handle === name)
      : name === dialect.tool;
  return { offers, slot, form, otherTools: request.tools.filter((tool) => !handsOff(tool)) };
}

export function callable({ tools, only }: ModelRequest): Tool[] {
  return tools.filter(({ name }) => !only || only.includes(name));
}

/** The texts that may list the agents. */
export function textsOf(request: ModelRequest, { kind, tool }: Pick<Dialect, "kind" | "tool">): string[] {
  const { description = "", parameters = {} } = request.tools.find(({ name }) => name === tool) ?? {};
  // Of a schema, the descriptions are read as they were written, with their line breaks.
  const schema = JSON.stringify(kind === "json" ? (request.format?.schema ?? {}) : parameters).replaceAll("\\n", "\n");
  return [description, schema, ...promptsOf(request)];
}

function slotIn(request: ModelRequest, { kind, tool: name, path = "" }: Dialect): Slot | undefined {
  if (kind === "tools") return callable(request).length > 0 ? { kind } : undefined;
  if (kind === "one-tool") {
    const tool = callable(request).find((tool) => tool.name === name);
    return tool && toolSlot(tool, path);
  }
  if (request.mustCall) return undefined;
  return kind === "json" ? jsonSlot(request, path) : request.format ? undefined : { kind };
}

export function toolSlot({ name, parameters: schema, strict }: Tool, path: string): Slot | undefined {
  const field = fieldAt(schema, path);
  return field && { kind: "one-tool", tool: name, schema, field, strict };
}

export function jsonSlot(request: ModelRequest, path: string): Slot | undefined {
  const schema = askedJson(request) ?? {};
  const field = fieldAt(schema, path);
  return field && { kind: "json", schema, field, strict: request.format?.strict ?? false };
}
