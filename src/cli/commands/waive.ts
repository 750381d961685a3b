import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import * as z from "zod";
import type { Case } from "../../contract/case.js";
import { MOST_WAIVED_ROWS } from "../../engine/6-waive/rows.js";
import { coversOf, today } from "../../engine/6-waive/waivers.js";
import { readDocument } from "../../inputs/document.js";
import { loadScenario } from "../../inputs/scenario.js";
import { counted, number, printable } from "../../report/text.js";
import { waiverFor, waiverText } from "../../report/waiver-file.js";
import { writeAtomically } from "../../report/write-atomically.js";
import { problemsOf } from "../../result/problems.js";
import type { Defect, RunResult } from "../../result/run.js";
import { resultSchema } from "../../result/schema.js";
import { UsageError } from "../../scenario/usage-error.js";
import { option } from "../options.js";
import { casesOption } from "../saved-cases.js";

interface Options {
  reason: string;
  expires?: string;
  cases: string;
  out: string;
}

export const command = new Command("waive")
  .description("keep a known problem's case in your repository, so that the gate lets it pass")
  .argument("<problem>", "a problem or a defect's id from the last check, or the path of its case")
  .requiredOption("--reason <text>", "why it may pass for now")
  .option("--expires <date>", "the last day on which the waiver counts, as YYYY-MM-DD", date)
  .addOption(casesOption())
  .addOption(option.out())
  .action((name: string, { reason, expires, cases, out }: Options) => {
    if (reason.trim() === "") throw new UsageError("Give a reason: it is what the next reader has to go on.");
    const waiver = { reason, ...(expires && { expires }) };
    const file = [join(cases, `${name}.yaml`), name].find((path) => existsSync(path));
    const given = file === undefined ? undefined : loadScenario(file).value.saved;
    // A case in an output folder has its run's result in the folder above.
    const run = checkIn(out) ?? (file === name ? checkIn(join(dirname(name), "..")) : undefined);
    const ids = given ? Object.keys(coversOf(given).ids) : [name];
    const problem = run && problemsOf(run).find((one) => one.name === name);
    const defects = problem?.defects ?? run?.defects.filter(({ id }) => ids.includes(id)) ?? [];

    // With no check that shows it, a waiver can still be given a new reason and date.
    const renewed = given?.waiver && { ...given, waiver };
    const saved =
      run && defects.length > 0 ? waiverFor(defects, run, waiver, file === name ? given : undefined) : renewed;
    if (!saved) throw nothingToWaive(name, out, run);
    const ofLog = run?.log !== undefined && defects.length > 0;
    const isInPlace = renewed && (saved === renewed || !(ofLog || renewed.covers?.rows));
    const path = isInPlace && file ? file : placeFor(saved, cases, ofLog);
    const rowFiles = ofLog ? [writeRows(defects, run, path)] : [];
    const covers = saved.covers && { ...saved.covers, ...(rowFiles[0] && { rows: basename(rowFiles[0]) }) };
    writeAtomically(path, waiverText({ ...saved, covers }));

    const what = defects.length > 1 ? `${name} (${counted(defects.length, "id")})` : saved.id;
    const until = expires ? ` until ${expires}` : ", with no expiry";
    console.log(printable(`Waived ${what}${until}. Commit ${[path, ...rowFiles].join(" and ")}.`));
    if (expires && expires < today()) console.error("Warning: that date has passed, so this waiver masks nothing.");
  });

/** Only a check records where the router passes, which is what tells a new bug from the waived one. */
function checkIn(out: string): RunResult | undefined {
  const path = join(out, "result.json");
  const result = existsSync(path) ? readDocument(path, resultSchema).value : undefined;
  return result?.kind === "check" ? result : undefined;
}

function nothingToWaive(name: string, out: string, run: RunResult | undefined): UsageError {
  const problems = run ? problemsOf(run) : [];
  const ids = run?.defects.map(({ id }) => id).join(", ");
  const known = ids ? `Problems: ${problems.map((one) => one.name).join(", ")}. Ids: ${ids}.` : "Run check first.";
  return new UsageError(`There is no defect or problem "${name}" in ${out}. ${known}`);
}

/** It replaces an earlier waiver for one of the same ids, and no other file. */
function placeFor(saved: Case, folder: string, ofLog: boolean): string {
  const ids = Object.keys(coversOf(saved).ids);
  const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  const isOurs = (path: string): boolean => {
    const earlier = isTaken(path) ? loadScenario(path).value.saved : undefined;
    // A log's waiver is not replaced, since the rows of last month's log stay waived.
    return earlier?.waiver !== undefined && ids.includes(earlier.id ?? "") && !earlier.covers?.rows && !ofLog;
  };
  for (let attempt = 1; ; attempt++) {
    const pathOf = (id = ""): string => join(folder, `${id}${attempt === 1 ? "" : `-${attempt}`}.yaml`);
    const path = ids.map(pathOf).find(isOurs) ?? pathOf(saved.id);
    if (isOurs(path) || !isTaken(path)) return path;
  }
}

/** A log may have too many rows for the waiver itself, so their keys go in a file beside it. */
function writeRows(defects: Defect[], { row_hashes = {} }: RunResult, waiverPath: string): string {
  const unlisted = defects.find(({ id }) => !(id in row_hashes));
  if (unlisted) {
    const limit = `A waiver holds up to ${number(MOST_WAIVED_ROWS)} rows of one defect`;
    throw new UsageError(
      `The result does not list the rows of ${unlisted.id}. ${limit}, from a check by this version.`,
    );
  }
  const path = waiverPath.replace(/(\.ya?ml|\.json)?$/, ".rows");
  writeAtomically(path, defects.map(({ id }) => `${row_hashes[id]?.replaceAll(" ", "\n")}\n`).join(""));
  return path;
}

function date(text: string): string {
  if (z.iso.date().safeParse(text).success) return text;
  throw new InvalidArgumentError("Give a date as YYYY-MM-DD.");
}
