import { registrations } from "../../scenario/events.js";
import { renameAgents, renameSteps, renameTags, tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import { chunks, type Edit, type Pass } from "../edit.js";
import { type Field, fieldsOf, withFields } from "../fields.js";

export function withoutSteps(ids: string[]): Edit {
  const gone = new Set(ids);
  return (scenario) =>
    scenario.steps.every(({ id }) => gone.has(id))
      ? scenario
      : renameSteps(scenario, (id) => (gone.has(id) ? undefined : id));
}

export function withoutAgents(ids: string[]): Edit {
  const gone = new Set(ids);
  return (scenario) => renameAgents(scenario, (id) => (gone.has(id) ? undefined : id));
}

export const dropSteps: Pass = function* (now) {
  for (const ids of chunks(() => now().steps.map(({ id }) => id))) yield withoutSteps(ids);
};

export const dropAgents: Pass = function* (now) {
  for (const ids of chunks(() => [...new Set(registrations(now()).map(({ id }) => id))])) yield withoutAgents(ids);
};

/** Removes a tag from all steps and agents at once. Removing it from only one side would change who can take what. */
export const dropTags: Pass = function* (now) {
  const tags = (): string[] => [...new Set(tagsOf(now()).map(normaliseTag))];
  yield withoutTags(tags());
  for (const gone of chunks(tags)) yield withoutTags(gone);
};

function withoutTags(tags: string[]): Edit {
  const gone = new Set(tags);
  return (scenario) => renameTags(scenario, (tag) => (gone.has(normaliseTag(tag)) ? undefined : tag));
}

const kindOf = ({ section, path }: Field): string => `${section}.${path[0]}`;

/**
 * Resets one field everywhere at once, such as every agent's profile or every step's pin. Tags are left to `dropTags`.
 */
export const resetKinds: Pass = function* (now) {
  const kinds = (): string[] =>
    [...new Set(fieldsOf(now()).map(kindOf))].filter((kind) => !kind.endsWith("capabilities"));
  const reset =
    (gone: string[]): Edit =>
    (scenario) =>
      withFields(
        scenario,
        fieldsOf(scenario).filter((field) => field.path.length === 1 && gone.includes(kindOf(field))),
      );
  yield reset(kinds());
  for (const gone of chunks(kinds)) yield reset(gone);
};

export const resetFields: Pass = function* (now) {
  for (const field of fieldsOf(now(), "backwards")) yield (scenario) => withFields(scenario, [field]);
};
