import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Case } from "../../contract/case.js";
import { readText } from "../../inputs/file.js";
import type { InputHash } from "../../result/provenance.js";
import type { CaseOutcome, Defect, RunResult } from "../../result/run.js";
import { counted } from "../../wording/numbers.js";
import type { Occurrence, OccurrenceList } from "../recording/occurrences.js";
import type { SavedScenario } from "../saved-case.js";
import { coversOf, withStatus } from "./waivers.js";

/** A result lists at most this many rows of a defect for `waive` to keep. */
export const MOST_WAIVED_ROWS = 100_000;

/**
 * Stage 6 for a log. A waiver covers the very rows that were waived, wherever they turn up again, and no others. So a
 * defect is waived only if each of its rows is.
 */
export function applyRowWaivers(
  defects: Defect[],
  saved: SavedScenario[],
  occurrences: OccurrenceList,
  inputs: InputHash[],
): Pick<RunResult, "defects" | "cases" | "row_hashes"> {
  const waivers = saved.flatMap(({ file, saved }) =>
    saved?.waiver ? [{ file, saved, waiver: withStatus(saved.waiver, false), rows: rowsOf(file, saved) }] : [],
  );
  const active = waivers.filter(({ waiver }) => waiver.status === "active");
  const keys = keysByDefect(occurrences, inputs);
  const judged = defects.map((defect): Defect => {
    const own = active.filter(({ saved }) => defect.id in coversOf(saved).ids);
    const rows = [...(keys.get(defect.id) ?? [])];
    const fresh = rows.filter(([key]) => !own.some((waiver) => waiver.rows.has(key))).map(([, row]) => row);
    const isCovered = fresh.length === 0 && rows.length > 0 && rows.length <= MOST_WAIVED_ROWS;
    const covering = isCovered ? own[0] : own.find(({ saved }) => coversByCount(saved, defect));
    if (covering) return { ...defect, waiver: covering.saved.waiver };
    return own[0] ? withNewRowsFirst(defect, fresh, own[0].file) : defect;
  });
  const cases = waivers.map(({ file, saved: { id, invariant }, waiver }): CaseOutcome => {
    return { file, id, invariant, outcome: "not-judged", defects: [], waiver };
  });
  const listed = [...keys].filter(([, rows]) => rows.size <= MOST_WAIVED_ROWS);
  const row_hashes = Object.fromEntries(listed.map(([id, rows]) => [id, [...rows.keys()].join(" ")]));
  return { defects: judged, cases, ...(defects.length > 0 && { row_hashes }) };
}

function withNewRowsFirst(defect: Defect, fresh: Occurrence[], waiver: string): Defect {
  const first = fresh.slice(0, defect.occurrences?.lines.length);
  const files = defect.occurrences?.files && first.map(({ file }) => file);
  const occurrences = {
    ...defect.occurrences,
    files,
    lines: first.map(({ line }) => line),
    ids: first.map(({ id }) => id),
  };
  return { ...defect, occurrences, new_since: { waiver, why: `It does not cover ${counted(fresh.length, "row")}.` } };
}

/** A waiver whose list of rows is missing covers nothing, so the run fails. */
function rowsOf(file: string, { covers }: Case): Set<string> {
  const path = covers?.rows && join(dirname(file), covers.rows);
  return new Set(path && existsSync(path) ? readText(path).text.match(/\S+/g) : []);
}

/** A log's waiver of format version 2 has only a count. It holds while there are no more rows, and none is later than it. */
function coversByCount({ masks }: Case, { id, count, occurrences }: Defect): boolean {
  const waived = masks?.footprint ? undefined : masks?.defects.find((defect) => defect.id === id);
  return waived !== undefined && count <= waived.count && (occurrences?.last_time ?? "") <= (masks?.recorded ?? "");
}

/** For each defect id, its rows by their hashes. It stops at one more than can be waived. */
function keysByDefect(occurrences: OccurrenceList, inputs: InputHash[]): Map<string, Map<string, Occurrence>> {
  const byDefect = new Map<string, Map<string, Occurrence>>();
  const repeats = new Map<string, number>();
  for (const some of occurrences.all()) {
    for (const row of some) {
      for (const id of row.defects) {
        const keys = byDefect.get(id) ?? new Map<string, Occurrence>();
        byDefect.set(id, keys);
        if (keys.size > MOST_WAIVED_ROWS) continue;
        // Rows that look the same are numbered, so that waiving one does not cover a second.
        const identity = JSON.stringify([id, ...identityOf(row, inputs)]);
        repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
        const hash = createHash("sha256").update(identity + repeats.get(identity));
        keys.set(hash.digest("base64url").slice(0, 10), row);
      }
    }
  }
  return byDefect;
}

/**
 * A row with no time, and no id but a number that the next log will use again, is known only by its place in this very
 * file.
 */
function identityOf({ file, line, id, time, at, step, agent }: Occurrence, inputs: InputHash[]): unknown[] {
  if (time !== "" || !/^\d{0,7}$/.test(id)) return [id, at ?? time, step, agent];
  return [inputs.find(({ path }) => path === file)?.sha256, line, step];
}
