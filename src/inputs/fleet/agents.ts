import { basename } from "node:path";
import { agentSchema } from "../../scenario/schema.js";
import { limitCount, wrapsScenario } from "../own-formats.js";
import { askForMap } from "../records/key-map.js";
import { pathIn } from "../records/layout.js";
import { hiddenTagsIn } from "../records/tag-keys.js";
import { refuseTypos } from "../schema/near-keys.js";
import { entriesOf, has, inside, isFreeKey, isMapping, type Mapping, refuseAt, type Source } from "../syntax/source.js";
import { describeValue, quote, quoteSome, remark } from "../wording.js";
import type { AgentReader } from "./agent-reader.js";
import { isCard, readCard } from "./card.js";
import type { FoundAgent } from "./found.js";
import { MARKDOWN_NAME } from "./front-matter.js";
import { isAgentResource, isOtherResource, noteOtherResources, readResource, unlisted } from "./kubernetes.js";
import { isManifest, readManifest } from "./manifest.js";
import { isOasfRecord, readOasfRecord } from "./oasf.js";

/** Keys that show a file with a name and no tags to be an agent, and not a `package.json` that lies in the same folder. */
const AGENT_KEYS = [
  "capabilities",
  "role",
  "backstory",
  "tools",
  "model",
  "instruction",
  "instructions",
  "system_prompt",
];

export interface Search {
  reader: AgentReader;
  warnings: string[];
}

/** The agents in a file's documents, told by their shape. Undefined if it is no agent file at all. */
export function agentsInDocuments(documents: Source[], search: Search): FoundAgent[] | undefined {
  const all = documents.flatMap(unlisted);
  const sources = all.filter((source) => !isOtherResource(source));
  const found = sources.map((source) => agentsIn(source, search));
  if (found.every((agents) => agents === undefined)) return undefined;
  noteOtherResources(all, search.warnings);
  return sources.flatMap((source, index) => found[index] ?? refuseAt(source, [], "this entry is no agent."));
}

/** Our own scenario or case, which has more to it than its agents. */
export function isScenario(source: Source): boolean {
  return wrapsScenario(source) || (has(source.value, "agents") && has(source.value, "steps", "policy", "events"));
}

function agentsIn(source: Source, search: Search): FoundAgent[] | undefined {
  const { keys } = search.reader;
  const listed = mappedList(source, search);
  if (listed) return agentsOfList(listed, search);
  if (Array.isArray(source.value)) {
    const isAgent = (entry: Source): boolean => isOneAgent(entry, search) || agentsIn(entry, search) !== undefined;
    limitCount(source, source.value.length, "agents");
    return entriesOf(source).some(isAgent) ? agentsOfList(source, search) : undefined;
  }
  if (!isMapping(source.value)) return undefined;
  const standard = standardAgent(source, search);
  if (standard) return [standard];
  // An agent may list the agents that it hands work to.
  if (has(source.value, "agents") && !has(source.value, "capabilities")) {
    refuseTypos(source, ["steps", "policy", "events"]);
    noteOtherKeys(source, (key) => key === "agents", search);
    return agentsOfList(inside(source, "agents"), search);
  }
  const wrapped = inside(source, "agent");
  if (isOneAgent(wrapped, search)) return agentsIn(wrapped, search);
  const members = Object.keys(source.value).filter((key) => !isFreeKey(source, key) && isMember(source, key, search));
  const isNamed = keys.layoutAmong(Object.keys(source.value)).candidates.has("id");
  if (has(source.value, "capabilities") || isOneAgent(source, search)) return [{ record: source, format: "other" }];
  if (members.length > 0 && !isNamed) return agentsOfCrew(source, search);
  refuseTypos(source, ["agents"]);
  refuseUnlistedAgents(source, search);
  return undefined;
}

/** An agent in a format that says itself where the id and the tags are. */
function standardAgent(source: Source, { warnings }: Search): FoundAgent | undefined {
  if (isAgentResource(source)) return readResource(source);
  if (isOasfRecord(source)) return readOasfRecord(source, warnings);
  if (isCard(source)) return readCard(source);
  return isManifest(source) ? readManifest(source, warnings) : undefined;
}

function isOneAgent({ file, value }: Source, { reader }: Search): boolean {
  if (!isMapping(value) || has(value, "steps", "tasks", "dependencies", "devDependencies")) return false;
  const { candidates, slip } = reader.keys.layoutAmong(Object.keys(value));
  if (!candidates.has("id")) return false;
  const hasTags = candidates.get("tags")?.some((rank) => rank.some(({ path }) => pathIn(value, path)));
  const isPrompt =
    MARKDOWN_NAME.test(file) && basename(file) !== "SKILL.md" && has(value, "name") && has(value, "description");
  const mayHaveTags =
    slip?.field.name === "tags" || hiddenTagsIn(value, "likely", (key) => key === "requires") !== undefined;
  return hasTags || isPrompt || has(value, ...AGENT_KEYS) || mayHaveTags;
}

/** A list of agents, or a map from each one's id to the agent or to its tags. */
function agentsOfList(list: Source, search: Search): FoundAgent[] {
  if (list.value === null) return [];
  if (typeof list.value !== "object") refuseAt(list, [], `expected a list, found ${describeValue(list.value)}.`);
  const keys = Object.keys(list.value as object);
  limitCount(list, keys.length, "agents");
  if (!Array.isArray(list.value)) return keys.map((key) => memberOf(list, key, search));
  const isOurKey = (key: string): boolean =>
    Object.hasOwn(agentSchema.shape, key) || search.reader.keys.isDeclared(key);
  const isOurs = list.value.every((entry) => has(entry, "id") && Object.keys(entry).every(isOurKey));
  return entriesOf(list).flatMap((record): FoundAgent | FoundAgent[] => {
    if (!isMapping(record.value)) refuseAt(record, [], `expected an agent, found ${describeValue(record.value)}.`);
    if (isOurs) return { record, format: "ours" };
    if (isOtherResource(record)) return [];
    const holdsAgents = has(record.value, "agents", "agent") ? agentsIn(record, search) : undefined;
    return holdsAgents ?? standardAgent(record, search) ?? { record, format: "other" };
  });
}

function memberOf(list: Source, key: string, search: Search): FoundAgent {
  const record = inside(list, key);
  if (isMapping(record.value)) return { format: "other", ...standardAgent(record, search), record, id: undefined, key };
  return { record: { ...record, value: { capabilities: record.value } }, format: "other", key };
}

function isMember({ value }: Source, key: string, { reader }: Search): boolean {
  const member = (value as Mapping)[key];
  if (!isMapping(member) || ["metadata", "properties"].includes(key)) return false;
  const tags = reader.keys.layoutAmong(Object.keys(member)).candidates.get("tags");
  return (
    has(member, "role", "backstory") || (tags?.some((rank) => rank.some(({ path }) => pathIn(member, path))) ?? false)
  );
}

/** A map from each agent's name to the agent, with no key above it, as CrewAI writes it. */
function agentsOfCrew(source: Source, search: Search): FoundAgent[] {
  const isAgent = (key: string): boolean => isMapping((source.value as Mapping)[key]) && !isFreeKey(source, key);
  // Here a key is an agent's name, and an agent may well be called x-poster.
  const others = Object.keys(source.value as Mapping).filter((key) => !isAgent(key));
  if (others.length > 0)
    search.warnings.push(remark(source.file, undefined, `these keys are no agent: ${quoteSome(others)}.`));
  return Object.keys(source.value as Mapping)
    .filter(isAgent)
    .map((key) => memberOf(source, key, search));
}

/** The list that `--map agents=PATH` names. `.` is the whole document. */
function mappedList(source: Source, { reader }: Search): Source | undefined {
  const pair = source.root ? undefined : reader.keys.map.pairFor("agent", "agents");
  const [path] =
    pair?.paths.flatMap((given) => {
      const found = pathIn(source.value, given.split(".").filter(Boolean));
      return found ? [found] : [];
    }) ?? [];
  if (!pair || !path) return undefined;
  reader.keys.map.noteMatch(pair);
  return inside(source, ...path);
}

/** A list of agents under a key such as `workers` would be passed over with its file. */
function refuseUnlistedAgents(source: Source, search: Search, path: string[] = []): void {
  const { value } = inside(source, ...path);
  for (const key of isMapping(value) && path.length < 3 ? Object.keys(value) : []) {
    if (["steps", "tasks", "jobs"].includes(key)) continue;
    const part = inside(source, ...path, key);
    const [first] = typeof part.value === "object" ? Object.keys(part.value ?? {}) : [];
    const entry = first === undefined ? undefined : inside(part, first).value;
    if (has(entry, "capabilities", "skills") || (Array.isArray(part.value) && isOneAgent(inside(part, 0), search))) {
      const place = [...path, key].join(".");
      const advice = `If it does, give ${search.reader.keys.flagFor("agents", place)}.`;
      askForMap(source, path[0] ?? key, `this has no "agents", but ${quote(place)} may hold them. ${advice}`);
    }
    refuseUnlistedAgents(source, search, [...path, key]);
  }
}

function noteOtherKeys(source: Source, isRead: (key: string) => boolean, { reader }: Search): void {
  for (const key of Object.keys(source.value as Mapping)) {
    if (!isRead(key) && !isFreeKey(source, key) && !["$schema", "format_version"].includes(key))
      reader.keys.noteUnread(key);
  }
}
