import { parse } from "csv-parse/sync";
import { checkRecording } from "../../src/engine/recording/check.js";
import { OccurrenceList } from "../../src/engine/recording/occurrences.js";
import { parseContract } from "../../src/features/index.js";
import { fieldsToRead } from "../../src/inputs/declared/fields.js";
import { loadFleet } from "../../src/inputs/fleet.js";
import { parseMap } from "../../src/inputs/log/map.js";
import { offendingRows } from "../../src/report/occurrences-file.js";
import { warningsOf } from "../../src/report/summary/run.js";
import { outcomeOf } from "../../src/result/outcome.js";
import { fileOf } from "./files.js";

/** A check of a log in process, with its exit code, occurrences.csv and warnings. */
export async function checkFile(path, fleet, written, map, options) {
  const contract = parseContract(written);
  const loaded = loadFleet([fileOf("fleet.json", fleet)], fieldsToRead(contract));
  const given = () => ({ ...loaded, value: { agents: loaded.value } });
  const occurrences = new OccurrenceList();
  const result = await checkRecording(path, { contract, given, occurrences, map: map && parseMap(map), ...options });
  const csv = [...offendingRows(occurrences, result).csv()].join("");
  occurrences.close();
  const held = Object.fromEntries(
    result.invariants.filter(({ judged }) => judged > 0).map((row) => [row.id, row.judged - row.failed]),
  );
  return {
    ...result,
    ...outcomeOf(result),
    held,
    csv,
    rows: parse(csv, { columns: true }),
    said: warningsOf(result).join("\n"),
  };
}

export const FLEET = [
  { id: "eu", capabilities: ["refund"], region: "eu", weight: 9 },
  { id: "us", capabilities: ["refund"], region: "us", weight: 1 },
  { id: "other", capabilities: ["search"], region: "us", weight: 1 },
];
export const REGION = {
  fields: { agent: { region: ["eu", "us"], weight: [1] }, step: { residency: [null, "eu", "us"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
};
export const textOf = (rows) => rows.map((row) => (typeof row === "string" ? row : JSON.stringify(row))).join("\n");
export const checkRows = (rows, contract = REGION, fleet = FLEET, options = {}) =>
  checkFile(fileOf("log.jsonl", textOf(rows)), fleet, contract, undefined, options);
export const row = (agent, residency, more) => ({ agent, tags: ["refund"], residency, ...more });
