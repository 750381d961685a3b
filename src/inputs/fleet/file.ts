import { normaliseTag } from "../../scenario/tags.js";
import type { Fields } from "../declared/fields.js";
import { readText, type TextFile } from "../file.js";
import type { Listed } from "../folder.js";
import type { Loaded } from "../loaded.js";
import { readWritten } from "../own-formats.js";
import { DOCUMENT_NAME, parseDocuments } from "../syntax/documents.js";
import { unfenced } from "../syntax/fence.js";
import type { Source } from "../syntax/source.js";
import { hasHeader, isTable, TABLE_NAME } from "../syntax/table.js";
import { quote, quoteSome, refuse, remark } from "../wording.js";
import type { AgentReader, ReadAgent } from "./agent-reader.js";
import { agentsInDocuments, isScenario, type Search } from "./agents.js";
import { refuseRepeatedIds } from "./distinct.js";
import type { FoundAgent } from "./found.js";
import { frontMatter, MARKDOWN_NAME } from "./front-matter.js";
import { AGENT_SOURCE_NAME, embeddedManifest, readManifest } from "./manifest.js";
import { agentsInTable, fleetColumns } from "./rows.js";

const READABLE_NAMES = [DOCUMENT_NAME, TABLE_NAME, MARKDOWN_NAME, AGENT_SOURCE_NAME];

/** Undefined for a file in a folder that is no agent. One that the user named must be an agent. */
export function loadFleetFile(
  { path, folder }: Listed,
  reader: AgentReader,
  fields: Fields,
): Loaded<ReadAgent[]> | undefined {
  const isNamed = folder === undefined;
  if (!isNamed && !READABLE_NAMES.some((name) => name.test(path))) return undefined;
  if (path.endsWith(".py") && !AGENT_SOURCE_NAME.test(path)) {
    refuse(path, undefined, 'a Python file is an agent only if its name ends in "agent.py".');
  }
  const file = readText(path);
  const warnings: string[] = [];
  const search = { reader, warnings };
  const content = contentOf(file, isNamed, search);
  const [scenario] = content.documents?.length === 1 ? content.documents.filter(isScenario) : [];
  if (scenario) {
    const { agents = [] } = readWritten(scenario, fields).scenario;
    const value = agents.map((agent) => ({ agent, record: scenario, hasOwnId: true, listsTags: true }));
    return { value, inputs: [file.hash], warnings: remarksOn(path, value, []) };
  }
  const found = content.documents ? agentsInDocuments(content.documents, search) : content.agents;
  if (!found)
    return isNamed ? refuse(path, undefined, `this is no fleet or agent: it has ${lacking(path)}.`) : undefined;
  const agents = found.map((one) => reader.read(one));
  // Separate documents are like separate files, where a repeated id gets another.
  if (content.documents?.[1] === undefined) refuseRepeatedIds(agents.filter(({ hasOwnId }) => hasOwnId));
  const unread = reader.keys.takeUnread();
  const noun = content.documents ? "keys" : "columns";
  warnings.push(...remarksOn(path, agents, unread, noun));
  return { value: agents, inputs: [file.hash], warnings };
}

function contentOf(
  file: TextFile,
  isNamed: boolean,
  { reader, warnings }: Search,
): { documents?: Source[]; agents?: FoundAgent[] } {
  if (AGENT_SOURCE_NAME.test(file.path)) {
    const manifest = embeddedManifest(file);
    return { agents: manifest && [readManifest(manifest, warnings)] };
  }
  const columns = fleetColumns(reader);
  if (MARKDOWN_NAME.test(file.path)) {
    const documents = frontMatter(file);
    // A README in a folder may show a fleet as an example.
    if (documents.length > 0 || !isNamed || (unfenced(file) === file && !hasHeader(file, columns)))
      return { documents };
  }
  if (!isTable(file, columns)) return { documents: parseDocuments(file) };
  return { agents: isNamed || hasHeader(file, columns) ? agentsInTable(file, reader, warnings) : undefined };
}

function remarksOn(path: string, agents: ReadAgent[], unread: string[], noun = "keys"): string[] {
  const idsOf = (some: ReadAgent[]): string => quoteSome(some.map(({ agent }) => agent.id));
  const tagless = agents.filter(({ agent }) => !agent.capabilities?.some(normaliseTag));
  const switches = [...new Set(agents.flatMap(({ offBy }) => offBy ?? []))];
  return [
    agents.length === 0 && "its agent list is empty.",
    unread.length > 0 && `these ${noun} are not read: ${quoteSome(unread)}.`,
    tagless.length > 0 && `this declares no capabilities for ${idsOf(tagless)}: loaded with no tags.`,
    ...switches.map(
      (key) => `not routable, as ${quote(key)} says: ${idsOf(agents.filter(({ offBy }) => offBy === key))}.`,
    ),
  ].flatMap((text) => (text ? remark(path, undefined, text) : []));
}

function lacking(path: string): string {
  if (AGENT_SOURCE_NAME.test(path)) return "no AGENT_MANIFEST";
  if (MARKDOWN_NAME.test(path)) return 'no front matter with "capabilities"';
  return 'no "agents", "skills" or "capabilities" at its top level. A fleet is written as agents: [{id: a, capabilities: [read]}]';
}
