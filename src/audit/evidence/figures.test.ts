import { expect, test } from "vitest";
import { auditOf, findings } from "../../../test/support/ledgers.js";
import { measureShare } from "../figures.js";

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const upTo = (last) =>
  Array.from({ length: last }, (_, at) => ({ ms: last - at, agent: at % 10 ? "billing" : "helper" }));
const shown = async (log, values, wanted, name = "log.jsonl") =>
  findings(await auditOf({ [name]: log }, {}, { values, recording: name, expect: wanted }))[0];

test.each([
  [100, { p95: { max: 95 } }, "reproduced: the p95 is 95 over 100 rows"],
  [100, { p95: { max: 94 } }, "refuted: the p95 is 95 over 100 rows"],
  [100, { p50: 50, p99: 99, mean: 50.5 }, "reproduced: the mean is 50.5 over 100 rows; the p50 is 50"],
  [100, { p50: { max: 50 }, max: 99 }, "refuted: the p50 is 50 over 100 rows; 100 distinct values"],
  [20, { p95: { max: 19 } }, "reproduced: the p95 is 19 over 20 rows"],
  [19, { p95: { max: 1 } }, "not testable here: not judged: a p95 needs at least 20 rows, and this has 19 rows"],
  [99, { p99: { max: 500 } }, "not testable here"],
])("a log of 1 to %i, held to %j", async (rows, wanted, said) => {
  expect(await shown(lines(upTo(rows)), "ms", wanted)).toContain(said);
});

test.each([
  [100, { of: "helper", max: 0.1 }, "reproduced: the share of helper is 0.1, or 10 of 100 rows"],
  [100, { of: "helper", max: 0.09 }, "refuted"],
  [100, { of: { among: ["helper", "billing"] }, min: 1 }, "reproduced"],
  [100, { max: 0.4 }, "refuted: the largest share, that of billing, is 0.9, or 90 of 100 rows"],
  [100, { max: 0.9 }, "reproduced: the largest share, that of billing,"],
  [5, { of: "mailer", max: 0.1 }, "but it takes 10 rows"],
])("the share in %i rows, held to %j", async (rows, share, said) => {
  expect(await shown(lines(upTo(rows)), "agent", { share })).toContain(said);
});

test.each([
  [[null, null, null, "a", "b"], /^reproduced: the largest share, that of a, is 0.2/],
  [[null, null, null], /^not testable here/],
  [["a", "a", "A", "b", "c"], /^not testable here.*spelt in another way/],
  [[["a"], ["b"], ["c"]], /^not testable here.*agent\.\*/],
])("the largest share of %j", async (agents, said) => {
  expect(await shown(lines(agents.map((agent) => ({ agent }))), "agent", { share: { max: 0.4 } })).toMatch(said);
});

test.each([
  [{ agent: "helper" }, { rows: { max: 5 } }, "", /^refuted: rows: 10, where/],
  [{ agent: "helper" }, { rows: { min: 5 } }, "", /^reproduced: rows: 10 \(of 100 lines/],
  [{ agent: "mailer" }, { rows: 0 }, "", /^reproduced/],
  [{ region: "eu" }, { rows: 0 }, "", /^not testable here.*region/],
  [{ agent: "helper" }, { rows: { max: 10 } }, "{oops\n", /^not testable here/],
  [{ agent: "helper" }, { rows: { max: 9 } }, "{oops\n", /^refuted/],
  [{ agent: "helper" }, { count: { max: 5 } }, "", /^not testable here.*`rows`/],
  [{ agent: "helper" }, { count: { min: 5 } }, "", /^not testable here.*`rows`/],
  [{ agent: "helper" }, { count: 0 }, "", /^refuted/],
])("the rows with %j, held to %j, beside %j", async (only, wanted, damage, said) => {
  const files = { "log.jsonl": lines(upTo(50)) + damage + lines(upTo(50)) };
  const result = await auditOf(files, {}, { values: "agent", recording: "log.jsonl", only, expect: wanted });
  expect(findings(result)[0]).toMatch(said);
});

test("one row in millions breaks a share of none, or of all", () => {
  expect(measureShare("it", 1, 2e6, { max: 0 }, "row").outcome).toBe("fails");
  expect(measureShare("it", 2e6 - 1, 2e6, { min: 1 }, "row").outcome).toBe("fails");
});

test("the values that break a limit are named", async () => {
  expect(await shown(lines(upTo(50)), "ms", { max: 48 })).toMatch(/These are not so: 49, 50$/);
});

test("a blank is no zero, and is counted", async () => {
  expect(await shown("id,ms\na,4\nb,\nc,6\n", "ms", { mean: 5 }, "log.csv")).toBe(
    "reproduced: the mean is 5 over 2 rows (leaving out 1 row with no ms)",
  );
});

test.each([
  ["text that is no number", lines([...upTo(30), { ms: "timeout" }]), "ms", { p95: { max: 50 } }],
  ["a line that cannot be read", `${lines(upTo(30))}{oops\n${lines(upTo(30))}`, "ms", { p95: { max: 50 } }],
  ["a field that no row has", lines(upTo(30)), "worker", { share: { of: "helper", max: 0.1 } }],
  ["one value against lists", lines(Array(30).fill({ tags: ["a"] })), "tags", { share: { of: "a", max: 0.1 } }],
])("%s gives no figure", async (_, log, path, wanted) => {
  expect(await shown(log, path, wanted)).toMatch(/^not testable here/);
});

test.each([
  [{ share: { of: "Helper", max: 0.05 } }, /"Helper".*"helper"/],
  [{ share: { of: "helper", max: 10 } }, /share\.max/],
  [{ share: { min: 0.1 } }, /a min needs `of`/],
  [{ p95: { mx: 5 } }, /p95/],
])("%j is the ledger's mistake", async (wanted, message) => {
  await expect(shown(lines(upTo(30)), "agent", wanted)).rejects.toThrow(message);
});
