import { appendFileSync, existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chunksOf, sha256 } from "../../inputs/file.js";
import { writeAtomically } from "../write-atomically.js";

/** A line for each file that routecheck wrote here: its hash, the command that wrote it, and its name. */
const MANIFEST = ".routecheck-manifest";
const ENTRY = /^([0-9a-f]{64}) (\w+) ((?:cases\/)?\w[\w.-]*)(?: failed)?$/gm;

const SARIF = /"driver":\s*\{\s*"name":\s*"routecheck"/;

/** The files that hold a verdict, and how each begins. Copies and CI artifacts lose the manifest, which is a dotfile. */
const REPORTS: Record<string, RegExp> = {
  "result.json": /^\{(?=.*"format_version":).*"kind":\s*"(?:check|replay|diff|probe|audit|comparison|coverage)"/s,
  "junit.xml": /<testsuites name="routecheck"/,
  "report.sarif": SARIF,
  "code-scanning.sarif": SARIF,
  "report.html": /<title>routecheck \w+<\/title>/,
  "report.md": /^# routecheck \w+\r?\n/,
  "report.csv":
    /^(?:id,(?:invariant,symptom,situation|verdict,claim,source|label,router,roster)|plan,step,status,cause),/,
  "tickets.md": /^<!-- routecheck tickets -->/,
  "tickets-gitlab.csv": /^title,description,severity,routecheck_problem\r?\n/,
  "tickets-jira.csv": /^Summary,.*,Routecheck Version\r?\n/,
  "occurrences.csv": /^[\w,]*\bstep,agent,defect,problem\b/,
};

/** People add notes to these, so one that has changed since we wrote it is theirs. */
const EDITABLE = /\.(?:md|csv)$/;

export interface OwnFile {
  name: string;
  hash: string;
  /** The command that wrote it, or "unknown". */
  writer: string;
}

export function isReport(name: string): boolean {
  return Object.hasOwn(REPORTS, name);
}

export function isCase(name: string): boolean {
  return name.startsWith("cases/");
}

/** The files in a folder that routecheck wrote and nobody has edited, by name. */
export function ownFiles(folder: string): Map<string, OwnFile> {
  const listed = listedIn(folder);
  const names = new Set([...listed.map(({ name }) => name), ...Object.keys(REPORTS)]);
  const own = new Map<string, OwnFile>();
  for (const name of names) {
    const hash = hashOf(join(folder, name));
    if (hash === undefined) continue;
    const entries = listed.filter((entry) => entry.name === name);
    const entry = entries.findLast((one) => one.hash === hash);
    const wasEdited = entries.length > 0 && EDITABLE.test(name);
    if (entry) own.set(name, entry);
    else if (!wasEdited && REPORTS[name]?.test(startOf(join(folder, name))))
      own.set(name, { name, hash, writer: "unknown" });
  }
  return own;
}

export function addToManifest(folder: string, file: OwnFile): void {
  appendFileSync(join(folder, MANIFEST), lineOf(file));
}

/** Drops the lines of files that are gone or replaced. Those of edited files stay, as they tell of the edit. */
export function tidyManifest(folder: string): void {
  const own = ownFiles(folder);
  const edited = listedIn(folder).filter(({ name }) => !own.has(name) && existsSync(join(folder, name)));
  writeAtomically(join(folder, MANIFEST), [...own.values(), ...edited].map(lineOf).join(""));
}

/** A link or a folder has no hash, so it is never taken for ours. */
export function hashOf(path: string): string | undefined {
  return existsSync(path) && lstatSync(path).isFile() ? sha256(chunksOf(path)) : undefined;
}

function listedIn(folder: string): OwnFile[] {
  const manifest = join(folder, MANIFEST);
  const lines = existsSync(manifest) ? [...readFileSync(manifest, "utf8").matchAll(ENTRY)] : [];
  return lines.map(([, hash = "", writer = "", name = ""]) => ({ hash, writer, name }));
}

function lineOf({ hash, writer, name }: OwnFile): string {
  return `${hash} ${writer} ${name}\n`;
}

function startOf(path: string): string {
  const [chunk] = chunksOf(path);
  return chunk?.toString("utf8", 0, 2000) ?? "";
}
