import * as z from "zod";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { Unreadable } from "../../inputs/declared/value.js";
import { openLines } from "../../inputs/log/lines-as-written.js";
import { mapSchema } from "../../inputs/log/map.js";
import { mapForLog } from "../../inputs/records/map-for-log.js";
import { foldKey } from "../../inputs/schema/near-keys.js";
import { has, isMapping, valueAt } from "../../inputs/syntax/source.js";
import { counted } from "../../wording/numbers.js";
import { selectionFields, text } from "../fields.js";
import type { Range } from "../figures.js";
import { allOf, compared, judgedOn, type Measurement, notJudged } from "../measurement.js";
import { clashIn, hasFieldsOf, inWords, matches, type Pattern, selected } from "../pattern.js";
import { Spellings } from "../spelling.js";
import { type AuditState, keepInputs, stopIfInterrupted } from "../state.js";
import type { Subject } from "../subject.js";
import { DeclaredFields } from "./declared.js";
import type { Prepare } from "./prepared.js";
import { filterNote, whatIsLost } from "./recorded.js";
import { type Expected, expectedOf, expectedSchema, RowCounts } from "./values-expected.js";

const MOST_SHOWN = 12;

export const valuesSchema = z.strictObject({
  values: text,
  recording: text,
  map: mapSchema.optional(),
  where: text.optional(),
  shows: text.optional(),
  ...selectionFields,
  expect: expectedSchema,
});

type Evidence = z.infer<typeof valuesSchema>;

/** The values of one field, over the lines of any log. */
export const prepareValues: Prepare<Evidence> = (evidence, subject, state) => ({
  kind: "recorded figure",
  what: [
    `the values of ${evidence.values}`,
    ...(evidence.only === undefined ? [] : [`only where ${inWords(evidence.only)}`]),
    ...(evidence.except === undefined ? [] : [`except where ${inWords(evidence.except)}`]),
  ].join(" "),
  async run() {
    if (subject.spec) return notJudged("these values come from a log, which cannot be put to a router");
    const fields = new DeclaredFields(subject.contract);
    const field = fields.nameOf(evidence.values);
    const { figures, share, rows, distinct } = expectedOf(evidence.expect);
    const read = {
      values: field,
      only: fields.inLine(evidence.only),
      except: fields.inLine(evidence.except),
      figures,
      rows,
      share: share?.of === undefined ? share : { ...share, of: fields.inField(field, share.of) },
      distinct: distinct === undefined ? undefined : fields.inField(field, distinct),
    };
    return measure(read, await gather(read, subject, fields, state));
  },
});

type Question = Pick<Evidence, "values" | "only" | "except"> & Expected;

interface Gathered {
  byWords: Map<string, unknown>;
  counts: RowCounts;
  lines: { all: number; selected: number; withValue: number; filtered: number };
  /** What the evidence speaks of, and no line has. */
  unseen: string[];
  lost?: string;
}

async function gather(
  evidence: Question,
  { recording, map, inherits, where, contract }: Subject,
  fields: DeclaredFields,
  state: AuditState,
): Promise<Gathered> {
  const { values: path, only, except } = evidence;
  const log = await openLines(recording as string, {
    map: inherits.map ? pairsNamed(mapForLog(map, fieldsToRead(contract)), [path, only, except, where]) : map,
    where,
    fields: fieldsToRead(contract),
    signal: state.signal,
  });
  const keys = path.split(".");
  const valuesIn = (line: unknown): unknown[] =>
    has(line, path)
      ? childrenOf(line, path)
      : keys.reduce((parts, key) => parts.flatMap((part) => childrenOf(part, key)), [line]);
  const [byWords, lines] = [new Map<string, unknown>(), { all: 0, selected: 0, withValue: 0, filtered: 0 }];
  let untested = [only, except].flatMap((pattern) => (pattern === undefined ? [] : singleTests(pattern)));
  let [hasPath, hasAll] = [false, false];
  let clash: string | undefined;
  const named = [only, except].flatMap((pattern) => (isMapping(pattern) ? Object.keys(pattern) : []));
  const readLine = fields.lineReader([...named, path, keys[0] as string]);
  const [selecting, expecting] = [new Spellings(only, except), new Spellings(evidence.distinct, evidence.share?.of)];
  const counts = new RowCounts(path, evidence);
  for await (const written of log.batches) {
    stopIfInterrupted(state);
    lines.all += written.length;
    const batch = written.map(readLine);
    hasPath ||= batch.some((line) => valuesIn(line).length > 0);
    hasAll ||= batch.some((line) => valuesIn(line).length > 0 && hasFieldsOf(line, only ?? {}));
    untested = untested.filter((test) => batch.every((line) => matches(line, test) === undefined));
    for (const line of batch) {
      selecting.see(line);
      const unfit = line instanceof Unreadable ? line.cause : (clashIn(line, only) ?? clashIn(line, except));
      clash ??= unfit;
      if (unfit || !selected(line, evidence)) continue;
      lines.selected++;
      const values = valuesIn(line);
      if (values.length > 0) lines.withValue++;
      for (const value of values) {
        counts.add(value);
        if (evidence.distinct !== undefined || evidence.share) byWords.set(inWords(value), value);
      }
    }
  }
  selecting.refuseSlips(recording as string);
  expecting.see([...byWords.values()]);
  expecting.refuseSlips(recording as string);
  lines.filtered = log.filter?.left_out ?? 0;
  const warnings = log.unreadable.first.map(({ message }) => message);
  keepInputs({ value: undefined, inputs: log.inputs(), warnings }, state);
  const unseen = [...(hasPath ? [] : [path]), ...untested.map((test) => `the field for ${inWords(test)}`)];
  if (!hasAll) unseen.push(`${path} together with a value for each field of ${inWords(only)}`);
  const split = selecting.split() ?? (evidence.share && expecting.split());
  return { byWords, counts, lines, unseen, lost: clash ?? split ?? whatIsLost({ log, runs: lines.all }) };
}

/** The ledger's map also serves its plans and its other logs, so this log need have only the fields that the evidence names. */
function pairsNamed(map: Record<string, string>, evidence: unknown[]): Record<string, string> {
  const text = foldKey(JSON.stringify(evidence));
  return Object.fromEntries(Object.entries(map).filter(([name]) => text.includes(foldKey(name))));
}

function measure(question: Question, gathered: Gathered): Measurement {
  const { values: path, rows, distinct } = question;
  const { counts, lines, unseen, lost } = gathered;
  if (lines.all === 0 && lost) return notJudged(lost);
  const overRows = counts.measurements(lines.selected).map((measured) => {
    if (counts.isEmpty) return notJudged(`no line that counts has ${unseen[0] ?? path}`);
    // A row that could not be read might move a figure either way.
    return lost
      ? notJudged(`${measured.observed}, but ${lost}`)
      : { ...measured, observed: measured.observed + filterNote(lines.filtered) };
  });
  const parts = [
    ...overRows,
    ...(rows === undefined ? [] : [measureRows(rows, gathered)]),
    ...(distinct === undefined ? [] : [measureDistinct(question, distinct, gathered)]),
  ];
  // That no row has such a value is judged on all of them.
  return judgedOn(counts.isEmpty || rows !== undefined ? lines.all : lines.withValue, "row", allOf(parts));
}

function measureRows(expect: Pattern, { lines, unseen, lost }: Gathered): Measurement {
  if (lines.withValue === 0 && unseen.length > 0) return notJudged(`no line has ${unseen[0]}`);
  const measured = compared({ rows: lines.withValue }, { rows: expect });
  const observed = `${measured.observed} (of ${counted(lines.all, "line")})${filterNote(lines.filtered)}`;
  // Too many rows stay too many, whatever else could not be read.
  const most = typeof expect === "number" ? expect : ((expect as Range).max ?? Infinity);
  return lost && lines.withValue <= most ? notJudged(`${observed}, but ${lost}`) : { ...measured, observed };
}

function measureDistinct({ values: path, only }: Question, expect: Pattern, gathered: Gathered): Measurement {
  const { byWords, lines, unseen, lost } = gathered;
  const words = [...byWords.keys()].sort();
  // That something never happened can be shown, but only by a log that would have told of it.
  const isCounted = has(expect, "count") || (Array.isArray(expect) && expect.length === 0);
  if (words.length === 0 && (unseen.length > 0 || !(isCounted || lost)))
    return notJudged(`no line has ${unseen[0] ?? path}`);
  const found =
    words.length === 0
      ? `no such value in ${counted(lines.all, "line")}`
      : `${counted(words.length, "distinct value")} in ${counted(lines.selected, "line")}: ${someOf(words)}`;
  const observed = found + filterNote(lines.filtered);
  // A plain value is one that they must all have.
  const match = matches([...byWords.values()], typeof expect === "object" && expect !== null ? expect : [expect]);
  if (match === undefined) return notJudged(`${observed}, which cannot be held against ${inWords(expect)}`);
  // "At most 5 steps went to the helper" is easily written with `count`, and would then always hold.
  const count = valueAt(expect, ["count"]) as Pattern | undefined;
  const isOneValue = typeof valueAt(only, [path]) === "string";
  if (isOneValue && count !== undefined && matches(words.length, count) !== matches(lines.withValue, count))
    return notJudged(`${observed}, and \`count\` counts distinct values. To count rows, expect \`rows\` in its place`);
  if (lost && (match || !onlyForbids(expect))) return notJudged(`${observed}, but ${lost}`);
  if (match) return { outcome: "holds", observed };
  // Where the list is cut short, it may not show any value that is to blame.
  const isOfEach = words.length > MOST_SHOWN && !has(expect, "count", "includes") && !Array.isArray(expect);
  const wrong = isOfEach ? words.filter((word) => matches(byWords.get(word), expect) === false) : [];
  const blamed = wrong.length > 0 ? `. These are not so: ${someOf(wrong)}` : "";
  return { outcome: "fails", observed: `${observed}, where the ledger expects ${inWords(expect)}${blamed}` };
}

function someOf(words: string[]): string {
  return words.slice(0, MOST_SHOWN).join(", ") + (words.length > MOST_SHOWN ? ", ..." : "");
}

/** Whether no further value could make up for one that breaks it. */
function onlyForbids(expect: Pattern): boolean {
  if (Array.isArray(expect)) return expect.length === 0;
  if (!isMapping(expect)) return true;
  const { count = 0 } = expect;
  return !has(expect, "includes") && (count === 0 || (has(count, "max") && !has(count, "min")));
}

/** A pattern taken apart into patterns of one test each. */
function singleTests(pattern: Pattern | undefined): Pattern[] {
  if (!isMapping(pattern)) return [pattern ?? null];
  return Object.entries(pattern).flatMap(([key, part]) =>
    singleTests(part as Pattern).map((test) => ({ [key]: test })),
  );
}

function childrenOf(value: unknown, key: string): unknown[] {
  if (key === "*") return typeof value === "object" && value !== null ? Object.values(value) : [];
  const child = valueAt(value, [key]);
  return child === undefined ? [] : [child];
}
