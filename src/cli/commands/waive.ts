import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { z } from "zod";
import type { Case } from "../../contract/case.js";
import { parseContract } from "../../features/index.js";
import { invariantIds } from "../../inputs/contract.js";
import { readDocument } from "../../inputs/document.js";
import { loadScenario } from "../../inputs/scenario.js";
import { caseText, caseToWaive } from "../../report/case-file.js";
import { counted, printable } from "../../report/text.js";
import { writeAtomically } from "../../report/write-atomically.js";
import { type Problem, problemsOf } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import { resultSchema } from "../../result/schema.js";
import { masksOf, today } from "../../result/waivers.js";
import { UsageError } from "../../scenario/usage-error.js";
import { option } from "../options.js";
import { casesOption } from "../saved-cases.js";

interface Options {
  reason: string;
  expires?: string;
  cases: string;
  out: string;
}

const NO_FOOTPRINT =
  "Warning: no check of a live router is in --out, so this waiver cannot tell a new bug with the same id from this one.";

export const command = new Command("waive")
  .description("keep a known problem's case in your repository, so that the gate lets it pass")
  .argument("<problem>", "a problem or a defect's id from the last run, or the path of a case")
  .requiredOption("--reason <text>", "why it may pass for now")
  .option("--expires <date>", "the last day on which the waiver counts, as YYYY-MM-DD", date)
  .addOption(casesOption())
  .addOption(option.out())
  .action((id: string, options: Options) => {
    const { reason, expires } = options;
    if (reason.trim() === "") throw new UsageError("Give a reason: it is what the next reader has to go on.");
    const { masks, ...saved } = caseFor(id, lastRun(options.out), options);
    const path = placeFor(saved.id, options.cases);
    writeAtomically(
      path,
      caseText({ ...saved, waiver: { reason, ...(expires && { expires }) }, ...(masks && { masks }) }),
    );
    const ids = masks?.defects.length ?? 1;
    const what = ids > 1 ? `${id} (${counted(ids, "id")})` : saved.id;
    console.log(printable(`Waived ${what}${expires ? ` until ${expires}` : ", with no expiry"}. Commit ${path}.`));
    if (!masks?.footprint) console.error(NO_FOOTPRINT);
    if (expires && expires < today()) console.error("Warning: that date has passed, so this waiver masks nothing.");
  });

type Waivable = Case & { id: string };

function lastRun(out: string): RunResult | undefined {
  const path = join(out, "result.json");
  const result = existsSync(path) ? readDocument(path, resultSchema).value : undefined;
  return result && "defects" in result && result.kind !== "diff" ? result : undefined;
}

/** The case of a problem or a defect, with what the last run saw of it. */
function caseFor(name: string, run: RunResult | undefined, options: Options): Waivable {
  const problems = run ? problemsOf(run) : [];
  const problem = problems.find((candidate) => candidate.name === name);
  if (run && problem) return waivable(caseToWaive(problem, run), name);
  const saved = caseOfDefect(name, problems, options);
  const ids = [saved.id, ...(saved.masks?.defects ?? []).map(({ id }) => id)];
  const masked = run?.defects.filter(({ id }) => ids.includes(id)) ?? [];
  // A replay leaves no footprint, and must not wipe the one that a waiver has.
  const isNewer = run && masked.length > 0 && (run.footprint || !saved.masks);
  return isNewer ? { ...saved, masks: masksOf(masked, run) } : saved;
}

/** The last run's case or, to renew a waiver, the one already kept. */
function caseOfDefect(id: string, problems: Problem[], { out, cases }: Options): Waivable {
  const found = join(out, "cases");
  const path = [join(found, `${id}.yaml`), join(cases, `${id}.yaml`), id].find((file) => existsSync(file));
  if (path === undefined) {
    const ids = existsSync(found) ? readdirSync(found).map((file) => file.replace(/\.yaml$/, "")) : [];
    const names = problems.length > 0 ? `Problems: ${problems.map(({ name }) => name).join(", ")}. ` : "";
    const known = ids.length > 0 ? `${names}Ids: ${ids.join(", ")}.` : "Run check first.";
    throw new UsageError(`There is no defect or problem "${id}" in ${out}. ${known}`);
  }
  return waivable(loadScenario(path).value.saved, path);
}

function waivable(saved: Case | undefined, path: string): Waivable {
  if (
    !saved?.id ||
    !/^\w[\w.-]*$/.test(saved.id) ||
    !invariantIds([parseContract(saved.contract)]).includes(saved.invariant)
  ) {
    throw new UsageError(`${path} is not the case of a defect that check found, so there is nothing to waive.`);
  }
  return { ...saved, id: saved.id };
}

/** It replaces this defect's earlier waiver, and no other file. */
function placeFor(id: string, folder: string): string {
  for (let attempt = 1; ; attempt++) {
    const path = join(folder, `${id}${attempt === 1 ? "" : `-${attempt}`}.yaml`);
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
    const { saved } = loadScenario(path).value;
    if (saved?.waiver && saved.id === id) return path;
  }
}

function date(text: string): string {
  if (z.iso.date().safeParse(text).success) return text;
  throw new InvalidArgumentError("Give a date as YYYY-MM-DD.");
}
