import type { Attributes } from "../../scenario/types.js";
import type { Declared } from "../declared/fields.js";
import { attributesIn, readAttributes, refuseIfDifferent, typedValue } from "../own-fields.js";
import { foldKey } from "../schema/near-keys.js";
import { inside, isMapping, type Mapping, refuseAt, type Source, valueAt } from "../syntax/source.js";
import { quote } from "../wording.js";
import { DECLARED, type Places } from "./record-reader.js";
import { rawAt } from "./values.js";

/** Where other tools keep facts about an agent or a step. The first to have a field wins. */
const LABELS = [["labels"], ["metadata", "labels"], ["annotations"], ["metadata", "annotations"], ["metadata"]];

/** A record's `attributes` and the declared fields among its own keys. Undefined if it has none. */
export function attributesOf(record: Source, places: Places, declared: Declared): Attributes | undefined {
  const at = places.get("attributes");
  const written = at && inside(record, ...at);
  let attributes = written && isMapping(written.value) ? readAttributes(written, declared) : undefined;
  for (const name in declared) {
    const path = places.get(DECLARED + name);
    if (!path) continue;
    const isInAttributes = attributes !== undefined && Object.hasOwn(attributes, name);
    // Beside a field in `attributes`, a key that is also one of ours is ours alone.
    if (isInAttributes && places.has(name)) continue;
    const value = typedValue(inside(record, ...path), declared[name] ?? []);
    if (isInAttributes) refuseIfDifferent(record, path[0] as string, name, [attributes?.[name], value]);
    // A blank cell is a field that is absent.
    if (value === null && rawAt(record, path) !== null) continue;
    attributes ??= {};
    attributes[name] = value;
  }
  return attributes;
}

/** The same attributes, with the declared fields that they lack taken from a record's labels and annotations. */
export function withLabels(given: Attributes | undefined, record: Source, declared: Declared): Attributes | undefined {
  let attributes = given;
  const { labels, metadata, annotations } = record.value as Mapping;
  if (!labels && !metadata && !annotations) return attributes;
  for (const path of LABELS) {
    if (!isMapping(valueAt(record.value, path))) continue;
    const lacks = ([name]: [string, unknown]): boolean => !Object.hasOwn(attributes ?? {}, name);
    const source = inside(record, ...path);
    const absent = Object.entries(declared).filter(lacks);
    if (absent.length === 0) break;
    const lacking = absent.length === Object.keys(declared).length ? declared : Object.fromEntries(absent);
    const found = { ...prefixedIn(source, lacking), ...attributesIn(source, lacking) };
    if (Object.keys(found).length > 0) attributes = { ...attributes, ...found };
  }
  return attributes;
}

/** A label's name may follow a prefix, as in `topology.kubernetes.io/region`. */
function prefixedIn(labels: Source, declared: Declared): Attributes {
  const value = labels.value as Mapping;
  const found = Object.entries(declared).flatMap(([name, listed]) => {
    const [key, ...others] = Object.keys(value).filter((label) => foldKey(label).endsWith(`/${foldKey(name)}`));
    if (key === undefined || Object.hasOwn(value, name)) return [];
    const rival = others.find((other) => value[other] !== value[key]);
    if (rival) refuseAt(labels, [], `${quote(key)} and ${quote(rival)} disagree on ${quote(name)}.`, [rival]);
    return [[name, typedValue(inside(labels, key), listed)]];
  });
  return Object.fromEntries(found);
}
