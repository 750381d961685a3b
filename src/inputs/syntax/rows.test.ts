import { expect, test } from "vitest";
import { parseTable } from "./table.js";

const fieldsOf = (cells) => cells.map((cell) => ["id", "tags", "region"].find((name) => name === cell.toLowerCase()));
const columns = { fieldsOf, scoreOf: (cells) => fieldsOf(cells).filter(Boolean).length, isNumeric: () => false };

const read = (text) =>
  parseTable({ path: "t.csv", text }, columns).rows.map((row) => {
    const fields = fieldsOf(Object.keys(row.value));
    const cells = Object.values(row.value).flatMap((cell, at) => (fields[at] ? [[fields[at], cell]] : []));
    return [row.lineOf([]), Object.fromEntries(cells)];
  });

test.each([
  ["in another order", "tags,id\ny,b"],
  ["with other letter case and delimiters", "\uFEFFTags;ID\ny;b"],
  ["with a further column", "note,id,tags\nn,b,y"],
])("a second header %s applies to the rows under it", (_, rest) => {
  expect(read(`id,tags\na,x\n${rest}`)).toEqual([
    [2, { id: "a", tags: "x" }],
    [4, { id: "b", tags: "y" }],
  ]);
});

test("rows that were sorted above the header are read, and a title as wide as they are is not", () => {
  expect(read("Exported,today\na,x\nb,y\nid,tags\nz,x").map(([line, { id }]) => [line, id])).toEqual([
    [2, "a"],
    [3, "b"],
    [5, "z"],
  ]);
});

test.each([
  ["psql", " id | tags\n----+-----\n a  | x\n(1 row)\n"],
  ["mysql", "+--+--+\n| id | tags |\n+--+--+\n| a | x |\n+--+--+\n1 row in set (0.00 sec)\n"],
])("what %s prints around the rows is no row", (_, text) => {
  expect(read(text).map(([, row]) => row)).toEqual([{ id: "a", tags: "x" }]);
});

test("a row with one cell that is named like a column is a row", () => {
  expect(read("id,tags\nregion,x")).toEqual([[2, { id: "region", tags: "x" }]]);
});

test("a quoted cell may span any number of lines, and the next row knows its line", () => {
  const rows = read(`id,tags,\na,"${"x\n".repeat(1500)}x",\nb, "y, z",`);
  expect(rows.map(([line, { tags }]) => [line, tags.length])).toEqual([
    [2, 3001],
    [1503, 4],
  ]);
});
