import * as z from "zod";
import { validate } from "../schema/validate.js";
import { has, isMapping, type Source, valueAt } from "../syntax/source.js";
import type { FoundAgent } from "./found.js";
import { stemOf } from "./stem.js";

const text = z.string().optional();

// The claimed protocol version is often wrong, so nothing depends on it.
const cardSchema = z.object({ name: text, id: text });
const skillsSchema = z.object({
  skills: z.array(z.object({ id: text, name: text, tags: z.array(z.string()).optional() })).optional(),
});

/** A2A 1.0 omits an empty `skills`, and these keys then show a card. */
const CARD_KEYS = ["supportedInterfaces", "protocolVersion", "defaultInputModes", "preferredTransport"];

/** Other kinds of agent file use `skills` for a list of names, or have a list of `capabilities` beside it. */
export function isCard({ value }: Source): boolean {
  const [skill] = [valueAt(value, ["skills"])].flat();
  const capabilities = valueAt(value, ["capabilities"]);
  if (typeof skill === "string" || (capabilities && !isMapping(capabilities) && !has(value, "url", ...CARD_KEYS)))
    return false;
  if (isMapping(skill)) return true;
  return has(value, "name") && (has(value, ...CARD_KEYS) || (isMapping(capabilities) && has(value, "url", "skills")));
}

/** An A2A agent card. Its own `capabilities` are transport flags; the tags are in its skills. */
export function readCard(record: Source): FoundAgent {
  const { name, id } = validate(record, cardSchema);
  return { record, format: "standard", id: name || id || stemOf(record.file), tags: skillTags(record) };
}

/** The id and the tags of each of the A2A skills under `skills`. A skill with neither gives its name. */
export function skillTags(source: Source): string[] {
  const { skills = [] } = validate(source, skillsSchema);
  const tags = skills.flatMap(({ id, name, tags = [] }) => [id ?? (tags.length > 0 ? [] : (name ?? [])), tags].flat());
  return [...new Set(tags)];
}
