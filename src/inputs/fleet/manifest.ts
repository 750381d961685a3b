import { existsSync } from "node:fs";
import * as z from "zod";
import type { TextFile } from "../file.js";
import { refuseTypos } from "../schema/near-keys.js";
import { validate } from "../schema/validate.js";
import { parseJson } from "../syntax/json.js";
import { has, type Source } from "../syntax/source.js";
import { quote, refuse, remark } from "../wording.js";
import type { FoundAgent } from "./found.js";
import { stemOf } from "./stem.js";

export const AGENT_SOURCE_NAME = /agent\.py$/;
const MANIFEST_NAME = /\.manifest\.json$/i;

const text = z.string().optional();
const manifestSchema = z.object({ capabilities: z.array(z.string()).optional(), trait: text, id: text, name: text });

function isNamedByFile(file: string): boolean {
  return MANIFEST_NAME.test(file) || AGENT_SOURCE_NAME.test(file);
}

export function isManifest({ file, value }: Source): boolean {
  return isNamedByFile(file) || has(value, "trait");
}

/** A Cambrian manifest. Its `tools` are not tags. */
export function readManifest(record: Source, warnings: string[]): FoundAgent {
  refuseTypos(record, ["trait"]);
  const { capabilities: tags = [], trait = "", ...names } = validate(record, manifestSchema);
  const id = (!isNamedByFile(record.file) && (names.id || names.name)) || stemOf(record.file);
  const kind = trait.trim().toLowerCase();
  if (kind === "model") {
    const cause = `${quote(id)} has the trait "model", which is not modelled. It is loaded as not routable.`;
    warnings.push(remark(record.file, undefined, cause));
  }
  return { record, format: "standard", id, tags, ...(["daemon", "model"].includes(kind) && { routable: false }) };
}

/** The JSON file that overrides the manifest in an agent's source, if there is one. */
export function overridingManifest(path: string): string | undefined {
  const sibling = path.replace(/\.py$/, ".manifest.json");
  return AGENT_SOURCE_NAME.test(path) && existsSync(sibling) ? sibling : undefined;
}

/** The manifest in an agent's Python source, which is searched and never run. */
export function embeddedManifest({ path, text }: TextFile): Source | undefined {
  const opening = /^[ \t]*AGENT_MANIFEST[ \t]*(?::[^=\n]*)?=[\s(\\]*(?:[rR]?("""|''')\\?)?/m.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const line = text.slice(0, start).split("\n").length;
  const end = opening[1] === undefined ? -1 : text.indexOf(opening[1], start);
  if (end < 0) refuse(path, line, "AGENT_MANIFEST must be JSON between a pair of triple quotes.");
  return parseJson(path, text.slice(start, end), line);
}
