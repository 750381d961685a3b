import { expect, test } from "vitest";
import { fileOf } from "../../../test/support/files.js";
import { readAll } from "../../../test/support/logs.js";
import { openRecording } from "../recording.js";

const ROWS = [
  { id: 1, event: "routed", worker: "a", tags: ["x"], status: 200, retry: false, "req.env": "prod", ts: "2026-03-01" },
  {
    id: 2,
    Event: "ROUTED",
    worker: "b",
    tags: ["x", "y"],
    status: 500,
    retry: true,
    "req.env": "test",
    ts: "2026-03-02",
  },
  { id: 3, event: "ended", worker: null, tags: [], status: 200, retry: false, "req.env": "prod", ts: "2026-03-03" },
];
const LOGS = {
  "l.jsonl": ROWS.map(({ "req.env": env, ...row }) => JSON.stringify({ ...row, req: { env } })).join("\n"),
  "l.csv": [Object.keys(ROWS[0]), ...ROWS.map(Object.values)].map((cells) => cells.join(";")).join("\n"),
};
const read = async (where, name = "l.jsonl") =>
  readAll(await openRecording(fileOf(name, LOGS[name]), { where, map: { agent: "worker" } }));

test.each([
  ['event == "routed"', "12"],
  ['row["event"] in ["ended", "lost"]', "3"],
  ["status == 200 && !retry", "13"],
  ["status > 300 || retry", "2"],
  ['req.env != "PROD"', "2"],
  ["has(req.env) && agent != null", "12"],
  ['"y" in tags', "2"],
  ['step.tags.exists(tag, tag.startsWith("x")) && size(tags) == 1', "1"],
  ['time >= timestamp("2026-03-02T00:00:00Z")', "23"],
  ["false", ""],
])("%s keeps the rows %j, of JSON and of a table alike", async (where, ids) => {
  for (const name in LOGS) {
    const { rows, filter } = await read(where, name);
    expect([rows.map(({ id }) => id).join(""), filter]).toEqual([ids, { where, left_out: 3 - ids.length }]);
  }
});

test("a row on which the filter cannot be evaluated is unreadable, and is not left out in silence", async () => {
  const { rows, unreadable, filter } = await read('agent.startsWith("a")');
  expect([rows.length, filter.left_out]).toEqual([1, 1]);
  expect(unreadable.first).toEqual([{ line: 3, message: expect.stringContaining("the filter cannot be evaluated") }]);
});

test.each([
  ['evnt != "ended"', 'the filter reads "evnt", which no row has.'],
  ["event == routed", "If that is text, put it in quotes."],
  ['event = "routed"', "Write == for `=`"],
  ['time > "2026-03-01"', "`time` is a timestamp"],
  ["1 + 1", "true or false"],
])("%s is refused", async (where, message) => {
  await expect(read(where)).rejects.toThrow(message);
});
