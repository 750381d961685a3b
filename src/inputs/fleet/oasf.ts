import * as z from "zod";
import { validate } from "../schema/validate.js";
import { has, isMapping, type Source, valueAt } from "../syntax/source.js";
import { quoteSome, remark } from "../wording.js";
import type { FoundAgent } from "./found.js";
import { stemOf } from "./stem.js";

const text = z.string().optional();

// Early records name a skill by its category and class.
const skillSchema = z.object({ name: text, id: text, category_name: text, class_name: text, class_uid: text });
const recordSchema = z.object({ name: text, skills: z.array(skillSchema) });

/** It has `skills`, as an A2A card does, but they are numbered entries of a taxonomy, and have no tags. */
export function isOasfRecord({ value }: Source): boolean {
  const skills = valueAt(value, ["skills"]);
  if (!Array.isArray(skills) || !skills.every(isMapping)) return false;
  if (skills.some((skill) => has(skill, "tags") || (typeof skill.id === "string" && /\D/.test(skill.id)))) return false;
  // The taxonomy's numbers have three digits or more. A card may count so high too, but says where its agent is.
  const isNumbered = !has(value, "url", "supportedInterfaces") && skills.some(({ id }) => Number(id) > 100);
  const isOfTaxonomy =
    isNumbered || skills.some((skill) => has(skill, "class_uid") || /^\w+(\/\w+)+$/.test(String(skill.name)));
  return isOfTaxonomy || (has(value, "schema_version", "locators") && !Array.isArray(valueAt(value, ["capabilities"])));
}

/** A record of the Open Agentic Schema Framework. Its tags are its skills' names. */
export function readOasfRecord(source: Source, warnings: string[]): FoundAgent {
  const { name, skills } = validate(source, recordSchema);
  const tags = skills.map((skill) => ({
    name: skill.name || [skill.category_name, skill.class_name].filter(Boolean).join("/"),
    number: skill.id ?? skill.class_uid ?? "",
  }));
  const nameless = tags.flatMap(({ name, number }) => (name === "" && number) || []);
  if (nameless.length > 0) {
    const text = `the skills ${quoteSome(nameless)} have no name, so their numbers are the tags.`;
    warnings.push(remark(source.file, undefined, text));
  }
  const capabilities = new Set(tags.flatMap(({ name, number }) => name || number || []));
  return { record: source, format: "standard", id: name || stemOf(source.file), tags: [...capabilities] };
}
