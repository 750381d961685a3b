import * as z from "zod";
import { defaults } from "../../scenario/defaults.js";
import { stepSchema } from "../../scenario/schema.js";
import type { Attributes, Step } from "../../scenario/types.js";
import type { Fields } from "../declared/fields.js";
import { limitCount, readWritten, wrapsScenario } from "../own-formats.js";
import { askForMap, type KeyMap } from "../records/key-map.js";
import { attributesOf, withLabels } from "../records/labels.js";
import { DECLARED, type Places, RecordReader, type Vocabulary } from "../records/record-reader.js";
import { refuseHiddenTags } from "../records/tag-keys.js";
import { canRead, rawAt, readAt, tagsAt } from "../records/values.js";
import { foldKey } from "../schema/near-keys.js";
import { unfenced } from "../syntax/fence.js";
import { parseJson } from "../syntax/json.js";
import { fromRoot, inside, isMapping, type Mapping, refuseAt, type Source } from "../syntax/source.js";
import { describeValue, quote, quoteSome } from "../wording.js";
import { inOrderOfDependence, type Planned } from "./graph.js";

const { required_capabilities: _, attributes: __, after: ___, ...rest } = stepSchema.shape;
const SCHEMAS = new Map<string, z.ZodType>(Object.entries({ ...rest, is_thought: z.boolean() }));

const STEP_WORDS: Vocabulary = {
  subject: "step",
  words: {
    ...Object.fromEntries([...SCHEMAS.keys(), "attributes"].map((name) => [name, [name]])),
    id: ["id", "step_id", "task_id"],
    query: ["query", "description", "task", "prompt", "instruction"],
    tags: ["required_capabilities", "capabilities|tags"],
  },
  common: ["id", "session", "attributes"],
  idle: ["depends_on"],
};

/** Under a contract with `dependencies`. Under any other, a plan's graph is not read, so a slip in it does no harm. */
const GRAPH_WORDS: Vocabulary = {
  ...STEP_WORDS,
  words: { ...STEP_WORDS.words, after: ["depends_on", "after", "dependencies"] },
};

const PLAN_WORDS: Vocabulary = {
  subject: "plan",
  words: {
    id: ["id", "plan_id", "plan.id", "name", "plan.name"],
    steps: ["steps|tasks", "plan.steps|plan.tasks", "plan"],
  },
  common: ["id"],
  idle: ["subject", "agents", "policy", "events", "$schema", "format_version"],
};

/** Reads plans as planners write them. */
export class PlanReader {
  private readonly planKeys: RecordReader;
  private readonly stepKeys: RecordReader;
  private readonly declares: boolean;

  constructor(
    private readonly fields: Fields,
    map: KeyMap,
  ) {
    this.stepKeys = new RecordReader(fields.hasDependencies ? GRAPH_WORDS : STEP_WORDS, fields.step, map);
    this.planKeys = new RecordReader(PLAN_WORDS, fields.step, map);
    this.declares = Object.keys(fields.step).length > 0;
  }

  /** Whether this has a key for steps, and so is a plan and not a step. */
  isPlan(value: unknown): boolean {
    if (!isMapping(value)) return Array.isArray(value);
    const candidates = this.planKeys.layoutAmong(Object.keys(value)).candidates.get("steps")?.flat() ?? [];
    return (
      wrapsScenario({ value } as Source) ||
      candidates.some(({ path, pair }) => pair || typeof value[path[0] as string] === "object")
    );
  }

  idOf(plan: Source): string | undefined {
    const path = isMapping(plan.value) && !wrapsScenario(plan) ? this.planKeys.placesIn(plan).get("id") : undefined;
    const id = path && rawAt(plan, path);
    if (typeof id === "number") return plan.spelling?.(fromRoot(plan, path ?? [])) ?? String(id);
    return (typeof id === "string" && id) || undefined;
  }

  /** The steps that are routed. One with no id is named by its place in the plan, thoughts included. */
  stepsOf(plan: Source): Step[] {
    if (wrapsScenario(plan)) {
      return (readWritten(plan, this.fields).scenario.steps ?? []).map((step, at) => ({
        ...defaults.step(at),
        ...step,
      }));
    }
    if (Array.isArray(plan.value)) return this.readList(plan);
    if (!isMapping(plan.value)) refuseAt(plan, [], `this is no plan: it is ${describeValue(plan.value)}.`);
    const places = this.planKeys.placesIn(plan);
    const list = inside(plan, ...(places.get("steps") ?? this.refuseStepless(plan)));
    if (typeof list.value === "string") return this.stepsOf(parsedText(list));
    if (isMapping(list.value) && this.isPlan(list.value)) return this.stepsOf(list);
    // A tenant or a region is often given once, for the whole plan.
    const shared = this.declares
      ? withLabels(attributesOf(plan, places, this.fields.step), plan, this.fields.step)
      : undefined;
    return list.value === null ? [] : this.readList(list, shared);
  }

  /** Sentences about the keys that were not read since this was last called. */
  takeUnread(): string[] {
    return Object.entries({ plans: this.planKeys.takeUnread(), steps: this.stepKeys.takeUnread() }).flatMap(
      ([whose, keys]) => (keys.length > 0 ? `these keys of the ${whose} are not read: ${quoteSome(keys)}.` : []),
    );
  }

  private refuseStepless(plan: Source): never {
    const entries = Object.entries(plan.value as Mapping).filter(([key]) => key !== "agents");
    const [key] = entries.find(([, part]) => Array.isArray(part) && part.some((item) => this.isStep(item))) ?? [];
    const cause = 'this is no plan: it has no "steps".';
    if (key === undefined) refuseAt(plan, [], cause);
    return askForMap(plan, key, `${cause} If ${quote(key)} holds them, give ${this.planKeys.flagFor("steps", key)}.`);
  }

  private isStep(value: unknown): boolean {
    const { candidates } = this.stepKeys.layoutAmong(isMapping(value) ? Object.keys(value) : []);
    return candidates.has("query") || candidates.has("tags");
  }

  private readList(list: Source, shared?: Attributes): Step[] {
    const entries = list.value;
    if (!Array.isArray(entries)) return refuseAt(list, [], `expected a list, found ${describeValue(entries)}.`);
    limitCount(list, entries.length, "steps");
    const plan: Planned[] = [];
    const ids = new Set<string>();
    for (let index = 0; index < entries.length; index++) {
      const record = inside(list, index);
      if (!isMapping(record.value)) refuseAt(record, [], `expected a map, found ${describeValue(record.value)}.`);
      const places = this.stepKeys.placesIn(record);
      const step = this.readStep(record, places, index);
      if (ids.size === ids.add(step.id).size) refuseAt(record, ["id"], `two steps have the id ${quote(step.id)}.`);
      if (shared) step.attributes = { ...shared, ...step.attributes };
      const path = places.get("after");
      plan.push({ step, isThought: Boolean(step.is_thought), dependsOn: path && inside(record, ...path) });
    }
    if (this.fields.hasDependencies) return inOrderOfDependence(plan);
    return plan.filter(({ isThought }) => !isThought).map(({ step }) => step);
  }

  private readStep(record: Source, places: Places, index: number): Step & Mapping {
    const step = defaults.step(index) as Step & Mapping;
    for (const [field, path] of places) {
      if (field === "tags") step.required_capabilities = tagsAt(record, path);
      const schema = SCHEMAS.get(field);
      if (!schema) continue;
      // Other tools' `session` and `task` may be maps, and a field of the user's may be named like one of ours.
      const mayBeOther =
        typeof rawAt(record, path) === "object"
          ? field === "session" || path[0] !== field
          : this.declares && places.has(DECLARED + field);
      if (mayBeOther && !canRead(record, path, schema)) {
        if (!places.has(DECLARED + field)) this.stepKeys.noteUnread(path.join("."));
        continue;
      }
      const value = readAt(record, path, schema);
      if (value !== undefined && (value || field !== "is_thought")) step[field] = value;
    }
    if (this.declares || places.has("attributes")) this.addAttributes(step, record, places);
    if (step.required_capabilities.length === 0 && !step.is_thought) this.checkUntagged(record, places);
    return step;
  }

  private addAttributes(step: Step, record: Source, places: Places): void {
    const written = places.get("attributes");
    if (written && !isMapping(rawAt(record, written) ?? {})) this.stepKeys.noteUnread(written.join("."));
    const attributes = withLabels(attributesOf(record, places, this.fields.step), record, this.fields.step);
    if (attributes) step.attributes = attributes;
  }

  private checkUntagged(record: Source, places: Places): void {
    const path = places.get("tags");
    const isMapped = this.stepKeys
      .pairOf("tags")
      ?.paths.some((given) => foldKey(given) === foldKey(path?.join(".") ?? ""));
    if (!isMapped) refuseHiddenTags(record, this.stepKeys, path ? "likely" : "possible");
    const keys = Object.keys(record.value as Mapping).filter((key) => !STEP_WORDS.idle.includes(key));
    if (places.size > 0 || keys.length === 0 || this.stepKeys.pairOf("tags")) return;
    const advice = `If one holds its text or its tags, give ${this.stepKeys.flagFor("query", "KEY")} or ${this.stepKeys.flagFor("tags", "KEY")}.`;
    refuseAt(
      record,
      [],
      `this is no step: it has neither "query" nor "required_capabilities", only ${quoteSome(keys)}. ${advice}`,
    );
  }
}

/** A log of a planner's answers holds each plan as the text that the model wrote. */
function parsedText(source: Source): Source {
  const { text } = unfenced({ path: source.file, text: source.value as string });
  if (!/^\s*[[{]/.test(text)) refuseAt(source, [], `expected a list, found ${describeValue(source.value)}.`);
  const line = source.lineOf(source.root ?? []);
  return { ...parseJson(source.file, text.replace(/[\r\n]/g, " "), line), root: [] };
}
