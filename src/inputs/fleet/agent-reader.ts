import type { z } from "zod";
import { own } from "../../scenario/records.js";
import { agentSchema } from "../../scenario/schema.js";
import type { AgentInput } from "../../scenario/types.js";
import type { Declared } from "../declared/fields.js";
import { askForMap, type KeyMap, NO_KEY } from "../records/key-map.js";
import { attributesOf, withLabels } from "../records/labels.js";
import { DECLARED, type Places, RecordReader, type Vocabulary } from "../records/record-reader.js";
import { refuseHiddenTags } from "../records/tag-keys.js";
import { canRead, rawAt, readAt, tagsAt } from "../records/values.js";
import { foldKey } from "../schema/near-keys.js";
import { isMapping, type Mapping, refuseAt, type Source } from "../syntax/source.js";
import { quote } from "../wording.js";
import type { FoundAgent } from "./found.js";
import { PROFILE_WORDS, Profiles } from "./profiles.js";
import { SWITCH_WORDS, switchedOffBy } from "./switches.js";

const { id: idSchema, capabilities: _, profile: __, ...rest } = agentSchema.shape;
const PLAIN_FIELDS: [string, z.ZodType][] = Object.entries(rest);

/** Keys of ours that other tools also use, for other things. In their files, one is read only if its value suits. */
const SHARED = ["attributes", "slots", "prices", "bid", "profile"];

export const AGENT_WORDS: Vocabulary = {
  subject: "agent",
  words: {
    id: ["id", "agent_id", "name", "agent_name", "agent", "type"],
    tags: ["capabilities", "skills|tags", "metadata.capabilities", "metadata.skills|metadata.tags"],
    ...Object.fromEntries([...Object.keys(rest), "profile"].map((name) => [name, [name]])),
    ...PROFILE_WORDS,
    ...SWITCH_WORDS,
  },
  common: [...SHARED, ...Object.keys(SWITCH_WORDS), "id", "command", "warm", "provisional", "latency_ms"],
  idle: ["description", "version", "role", "goal", "backstory", "metadata", "labels", "annotations", "trait"],
};

export interface ReadAgent {
  agent: AgentInput;
  record: Source;
  /** Whether its id stood under `id`, which must not repeat in a file. A mere name may. */
  hasOwnId: boolean;
  /** Whether it has a place for its tags, be it empty. */
  listsTags: boolean;
  /** The key that took it out of service, if that was not `routable`. */
  offBy?: string;
}

/** Reads the keys of an agent, whatever the format that it was found in. */
export class AgentReader {
  readonly keys: RecordReader;
  readonly profiles: Profiles;
  /** For a standard format, which says itself where the id and the tags are, and has many keys that are none of ours. */
  private readonly standardKeys: RecordReader;

  constructor(
    readonly declared: Declared,
    map: KeyMap,
  ) {
    this.keys = new RecordReader(AGENT_WORDS, declared, map);
    this.standardKeys = new RecordReader(
      { ...AGENT_WORDS, words: { ...AGENT_WORDS.words, id: [], tags: [] } },
      declared,
      map,
    );
    this.profiles = new Profiles(this.keys);
  }

  read(found: FoundAgent): ReadAgent {
    const { record } = found;
    const keys = found.format === "standard" ? this.standardKeys : this.keys;
    const places = this.withoutUnsuited(found, keys.placesIn(record));
    const [id, hasOwnId] = this.idOf(found, places);
    const capabilities = this.tagsOf(found, places);
    const agent: Mapping & AgentInput = { id, capabilities: capabilities ?? [] };
    for (const [name, schema] of PLAIN_FIELDS) {
      const path = places.get(name);
      const value = path && readAt(record, path, schema);
      if (value !== undefined) agent[name] = value;
    }
    const profile = this.profiles.read(record, places, id);
    if (profile) agent.profile = profile;
    const attributes = withLabels(attributesOf(record, places, this.declared), found.labelled ?? record, this.declared);
    if (attributes) agent.attributes = attributes;
    const offBy = this.keys.pairOf("routable") ? undefined : switchedOffBy(record, places, this.keys);
    if (offBy && agent.routable)
      refuseAt(record, [], `"routable" is true, but ${quote(offBy)} says otherwise.`, [offBy]);
    if (offBy || found.routable === false) agent.routable = false;
    return { agent, record, hasOwnId, listsTags: capabilities !== undefined, offBy };
  }

  private idOf({ record, id, key, format }: FoundAgent, places: Places): [id: string, isOwn: boolean] {
    const path = places.get("id");
    const isOwn = path !== undefined && (foldKey(path.join()) === "id" || format === "table");
    const isMapped = path !== undefined && this.isMapped("id", path.join("."));
    const given = isMapped ? undefined : (id ?? (isOwn ? undefined : key));
    if (given !== undefined) return [given, false];
    const read = (path && readAt(record, path, idSchema)) ?? key;
    if (read !== undefined) return [read, isOwn || isMapped];
    if (path) refuseAt(record, [], `${quote(path.join("."))} is missing.`);
    const advice = `Say which key names it, with ${this.keys.flagFor("id", "KEY")}.`;
    return askForMap(record, undefined, `this has no "id", "name" or "type" to call the agent. ${advice}`);
  }

  /** Undefined if it has no place for them. */
  private tagsOf({ record, tags, format }: FoundAgent, places: Places): string[] | undefined {
    const path = places.get("tags");
    const listed = path && (format === "ours" || !isMapping(rawAt(record, path))) ? path : undefined;
    if (listed && this.isMapped("tags", listed.join("."))) return tagsAt(record, listed);
    if (tags) return tags;
    const read = listed && tagsAt(record, listed);
    const isPlainlyEmpty = format === "table" || (listed && foldKey(listed.join()) === "capabilities");
    if (!read?.length && !isPlainlyEmpty) refuseHiddenTags(record, this.keys, "likely");
    return read ?? (format === "ours" || this.keys.pairOf("tags")?.paths.includes(NO_KEY) ? [] : undefined);
  }

  private isMapped(field: string, path: string): boolean {
    return this.keys.pairOf(field)?.paths.some((given) => foldKey(given) === foldKey(path)) ?? false;
  }

  /** Leaves out the keys that are named like ours and mean something else. Another tool's `command` is not ours to start. */
  private withoutUnsuited({ record, format }: FoundAgent, places: Places): Places {
    let kept = places;
    for (const [name, path] of places) {
      const schema = name === "id" ? undefined : own<z.ZodType>(agentSchema.shape, name);
      if (!schema) continue;
      const isTheirs = places.has(DECLARED + name);
      const isForeign = format !== "ours" && SHARED.includes(name) && (format !== "table" || name !== "slots");
      const isUnsuited = (isTheirs || isForeign) && !canRead(record, path, schema);
      if (!isUnsuited && (name !== "command" || format === "ours")) continue;
      if (!isTheirs) this.keys.noteUnread(path.join("."));
      kept = new Map([...kept].filter(([field]) => field !== name));
    }
    return kept;
  }
}
