import { expect, test } from "vitest";
import { Journal, Table } from "./journal.js";

test("every earlier value of a key can be read, whatever was written or undone since", () => {
  const table = new Table();
  const journal = new Journal();
  const values = new Map([[0, undefined]]);
  for (let value = 1; value <= 300; value++) {
    journal.write(table, "a", value);
    values.set(journal.version, value);
    if (value % 3 === 0) journal.write(table, "b", -value);
    if (value % 7 === 0) journal.attempt(() => Boolean(journal.write(table, "a", "undone")));
    values.set(journal.version, value);
  }
  for (const [version, value] of values) expect(journal.read(table, "a", version)).toBe(value);
});
