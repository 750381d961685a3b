// A log is changed in the ways that people and their tools change logs. That must hide no breach, and invent none.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkFile } from "../test/support/check-log.js";
import { folderOf } from "../test/support/files.js";
import { CONTRACT, fleetOf, rowsOf } from "../test/support/logs.js";

const RUNS = Number(process.env.RUNS ?? 45);
const FLEET = fleetOf(24);
const KEYS = ["id", "agent", "tags", "residency", "tenant", "amount"];
const CASES = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.replace(/\b\w/g, (first) => first.toUpperCase()),
];

/** How one part of the log is written. Each row of JSON may spell its keys in its own way. */
const style = fc.record({
  format: fc.constantFrom("csv", "jsonl"),
  order: fc.shuffledSubarray(KEYS, { minLength: KEYS.length }),
  keyCases: fc.array(fc.constantFrom(...CASES), { minLength: 1, maxLength: 2 }),
  valueCase: fc.constantFrom(...CASES),
  numbersAsText: fc.boolean(),
  omitsNulls: fc.boolean(),
});

const changes = fc.record({
  seed: fc.nat(),
  styles: fc.tuple(style, style),
  splitAt: fc.nat(12),
  // As `cat a b` does, which puts a second header in the middle of a table.
  joinsParts: fc.boolean(),
  // The key then first comes in the breaching row, after more than one chunk of the file.
  rowsWithoutResidency: fc.oneof({ arbitrary: fc.constant(0), weight: 9 }, fc.constant(2500)),
  blank: fc.option(fc.record({ row: fc.nat(), key: fc.constantFrom(...KEYS) })),
});

function written(rows, { format, order, keyCases, valueCase, numbersAsText, omitsNulls }) {
  const valueIn = (row, key) => {
    const value = row[key];
    if (typeof value === "number") return numbersAsText ? String(value) : value;
    return typeof value === "string" ? valueCase(value) : value;
  };
  if (format === "csv") {
    const cells = rows.map((row) => order.map((key) => `"${valueIn(row, key) ?? ""}"`));
    return [order.map(keyCases[0]), ...cells].map((line) => `${line}\n`).join("");
  }
  const objectOf = (row, at) => {
    const keys = order.filter((key) => !omitsNulls || row[key] !== null);
    return Object.fromEntries(keys.map((key) => [keyCases[at % keyCases.length](key), valueIn(row, key)]));
  };
  return rows.map((row, at) => `${JSON.stringify(objectOf(row, at))}\n`).join("");
}

async function checkChanged({ seed, styles, splitAt, joinsParts, rowsWithoutResidency, blank }, hasBreach) {
  const all = [...rowsOf(FLEET, 200, { seed, share: 0.3 })].filter(({ agent }) => agent !== null);
  const lawful = all.filter(({ broken }) => broken.length === 0).slice(0, 12);
  const rows = [...Array(rowsWithoutResidency).fill({ ...lawful[0], residency: null }), ...lawful];
  // A field that is in no row at all is rightly exit 3.
  rows.push(all.find(({ broken, residency }) => broken.length === 0 && residency !== null));
  if (hasBreach && blank) rows[blank.row % rows.length] = { ...rows[blank.row % rows.length], [blank.key]: null };
  const breach = all.find(({ broken }) => broken.length > 0);
  if (hasBreach) rows.splice(rowsWithoutResidency + (seed % 12), 0, breach);
  const at = rows.length - splitAt;
  const [first, second] = [rows.slice(0, at), rows.slice(at)].map((part, index) =>
    written(part, joinsParts ? { ...styles[index], format: styles[0].format } : styles[index]),
  );
  const folder = folderOf(joinsParts ? { log: first + second } : { "log.1": first, "log.2": second });
  return { ...(await checkFile(join(folder, "*"), FLEET, CONTRACT)), breach };
}

test("a log with a breach never exits 0, and that very row is found", async () => {
  const property = fc.asyncProperty(changes, async (change) => {
    const { code, rows, breach } = await checkChanged(change, true);
    const found = rows.find(({ id }) => id.toLowerCase() === breach.id);
    expect([code, found?.agent]).toEqual([1, breach.agent]);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
});

test("a log with no breach still exits 0", async () => {
  const property = fc.asyncProperty(changes, async (change) => {
    expect((await checkChanged(change, false)).headline).toMatch(/^No defect/);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS / 3 });
});
