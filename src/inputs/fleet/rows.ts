import type { TextFile } from "../file.js";
import { columnsOf, rowsOf } from "../records/table.js";
import { rawAt } from "../records/values.js";
import type { Columns } from "../syntax/table.js";
import { quote, remark } from "../wording.js";
import type { AgentReader } from "./agent-reader.js";
import type { FoundAgent } from "./found.js";
import { FIGURES } from "./profiles.js";

const REQUIRED = ["id", "tags"];

/** What a spreadsheet calls a row that sums up the others: `Total`, `Grand total:`, `Average (3 agents)`. */
const SUMMARY =
  /^(?:(?:grand |sub-?)?totals?|sum|average|avg|mean|median|count|all agents|overall|gesamt|summe|totale?|totaal|suma|合計|合计)\s*(?::|\(.*\))?$|\s(?:sub)?total$/i;

export function fleetColumns({ keys, declared }: AgentReader): Columns {
  return columnsOf(keys, REQUIRED, declared, [...FIGURES]);
}

/** A table with a row for each agent. A row that is named like a total, and has no tags, is none. */
export function agentsInTable(file: TextFile, reader: AgentReader, warnings: string[]): FoundAgent[] {
  const isSummary = (id: string, tags: string, line?: number): boolean => {
    if (!SUMMARY.test(id.trim()) || /\p{L}/u.test(tags)) return false;
    warnings.push(remark(file.path, line, `the row ${quote(id)} sums up the others, and is no agent.`));
    return true;
  };
  const isAside = (text: string, line: number): boolean => {
    const [id = "", ...cells] = text.replaceAll('"', "").split(/[,;\t|]/);
    return isSummary(id, cells.join(), line);
  };
  return rowsOf(file, reader.keys, REQUIRED, { ...fleetColumns(reader), isAside }).flatMap((record) => {
    const places = reader.keys.placesIn(record);
    const [id, tags] = REQUIRED.map((field) => String(rawAt(record, places.get(field) ?? [""]) ?? "")) as [
      string,
      string,
    ];
    return isSummary(id, tags, record.lineOf([])) ? [] : { record, format: "table" };
  });
}
