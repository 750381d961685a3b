import { withDefaults } from "../../scenario/defaults.js";
import type { Fields } from "../declared/fields.js";
import { readWritten } from "../own-formats.js";
import { refuseTypos } from "../schema/near-keys.js";
import { parseJson } from "../syntax/json.js";
import { has, inside, isMapping, type Mapping, refuseAt } from "../syntax/source.js";
import type { Entry } from "./entry.js";
import type { RecordedRow } from "./row.js";

/** The keys of a decision under which an agent's id, or a list of them, may stand. */
const ID_KEYS = ["agent", "step", "eligible", "boots", "carried"];

/** An ordinary log may have a key called `decisions` on any row, and our own rows may have one called `agent`. */
export function areRecordedRows(entries: Entry[], hasAgent: (entry: Entry) => boolean): boolean {
  const partsIn = ({ file, value }: Entry): number =>
    file.format === "json" ? Number(isMapping(value.scenario)) + Number(has(value, "decisions")) : 0;
  const parts = entries.map(partsIn);
  return parts.includes(2) || (parts.includes(1) && !entries.some(hasAgent));
}

/** Keys of the scenario that we do not know are added to `ignored`. One that nearly spells ours is still refused. */
export function readRecorded(
  { file, line, text = "" }: Entry,
  fields: Fields,
  ignored: (key: string) => void,
): Pick<RecordedRow, "scenario" | "decisions"> {
  const row = { ...parseJson(file.path, text, line), ignored };
  refuseTypos(row, ["scenario", "decisions"]);
  for (const key of ["scenario", "decisions"]) {
    if (!has(row.value, key)) refuseAt(row, [], `this is no row of a recording: "${key}" is missing.`);
  }
  const { scenario } = readWritten(inside(row, "scenario"), fields);
  return { scenario: withDefaults(scenario), decisions: withIdsAsText((row.value as Mapping).decisions) };
}

/** The scenario's `id: 1` is read as "1", so the decision's must be too. */
function withIdsAsText(value: unknown, isId = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withIdsAsText(item, isId));
  if (!isMapping(value)) return isId && Number.isSafeInteger(value) ? String(value) : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withIdsAsText(part, ID_KEYS.includes(key))]),
  );
}
