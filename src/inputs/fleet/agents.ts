import { agentsSchema } from "../../scenario/schema.js";
import type { AgentInput } from "../../scenario/types.js";
import type { TextFile } from "../file.js";
import { limitCount, readWritten, wrapsScenario } from "../own-formats.js";
import { refuseTypos } from "../schema/near-keys.js";
import { validate } from "../schema/validate.js";
import { parseDocuments } from "../syntax/documents.js";
import { entriesOf, has, inside, refuseAt, type Source } from "../syntax/source.js";
import { isTable } from "../syntax/table.js";
import { isCard, readCard } from "./card.js";
import { frontMatter, MARKDOWN_NAME } from "./front-matter.js";
import { AGENT_SOURCE_NAME, embeddedManifest, isManifest, readManifest } from "./manifest.js";
import { isCrew, isNamed, readCrew, readNamed } from "./named.js";
import { FLEET_COLUMNS, readRows } from "./rows.js";

/** The agents of one file, told by its shape. Undefined if it is no agent file at all. */
export function agentsIn(file: TextFile, warnings: string[]): AgentInput[] | undefined {
  if (AGENT_SOURCE_NAME.test(file.path)) {
    const manifest = embeddedManifest(file);
    return manifest && [readManifest(manifest, warnings)];
  }
  if (MARKDOWN_NAME.test(file.path)) return readAll(frontMatter(file), warnings);
  return isTable(file, FLEET_COLUMNS) ? readRows(file, warnings) : readAll(parseDocuments(file), warnings);
}

function readAll(sources: Source[], warnings: string[]): AgentInput[] | undefined {
  const found = sources.map((source) => readOne(source, warnings));
  if (found.every((agents) => agents === undefined)) return undefined;
  return sources.flatMap((source, index) => found[index] ?? refuseAt(source, [], "this entry is no agent."));
}

function readOne(source: Source, warnings: string[]): AgentInput[] | undefined {
  if (Array.isArray(source.value)) return readList(source, warnings);
  if (isCard(source)) return [readCard(source)];
  if (isManifest(source)) return [readManifest(source, warnings)];
  if (has(source.value, "capabilities")) return readNamed(source, warnings);
  if (wrapsScenario(source)) return readWritten(source).scenario.agents ?? [];
  if (has(source.value, "agents")) {
    const list = inside(source, "agents");
    const isRegistry = Array.isArray(list.value) && entriesOf(list).some(isCard);
    return isRegistry ? readList(list, warnings) : (readWritten(source).scenario.agents ?? []);
  }
  if (isNamed(source)) return readNamed(source, warnings);
  if (isCrew(source)) return readCrew(source, warnings);
  refuseTypos(source, ["agents"]);
  return undefined;
}

/** Our own agents without the `agents` key above them, or a list of other tools' agents. */
function readList(list: Source, warnings: string[]): AgentInput[] | undefined {
  limitCount(list, (list.value as unknown[]).length, "agents");
  const entries = entriesOf(list);
  const isOurs =
    entries.some(({ value }) => has(value, "capabilities")) &&
    entries.every(({ value }) => has(value, "id") && !has(value, "name", "skills", "trait"));
  return isOurs ? validate(list, agentsSchema) : readAll(entries, warnings);
}
