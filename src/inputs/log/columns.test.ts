import { expect, test } from "vitest";
import { Columns, wantedAs } from "./columns.js";

test.each([
  [undefined, { REGION: "eu" }, "eu"],
  [undefined, { region: null, Region: "eu" }, "eu"],
  [undefined, { Region: "eu", region: "" }, "eu"],
  [undefined, { attributes: { region: "us" }, Region: "eu" }, "eu"],
  [undefined, { region: null }, null],
  [undefined, { req: { region: "eu" } }, undefined],
  ["req.region", { Req: { Region: "eu" } }, "eu"],
  ["$.req.home_region", { "req.homeRegion": "eu" }, "eu"],
  ["calls[1].region", { calls: [{ region: "us" }, { region: "eu" }] }, "eu"],
  ["log.region", { log: '{"region":"eu"}\n' }, "eu"],
  ["regions[0]", { regions: ["eu"] }, "eu"],
  ["region|home", { home: "eu" }, "eu"],
  ["Region", { region: "us", Region: "eu" }, "eu"],
])("mapped to %s, region in %j is %j", (path, row, value) => {
  const columns = new Columns([wantedAs("region", path ? { region: path } : {})]);
  expect([columns.read(row)[0], columns.clashes]).toEqual([value, []]);
});

test("two spellings with different values clash", () => {
  const columns = new Columns([wantedAs("region", {})]);
  columns.read({ region: "us", Region: "eu" });
  expect(columns.clashes).toEqual([{ index: 0, paths: ["region", "Region"] }]);
});

test("a key is still found after thousands of keys that are data", () => {
  const columns = new Columns([wantedAs("region", { region: "req.region" })]);
  for (let id = 0; id < 6000; id++) columns.read({ [`user-${id}`]: 1 });
  expect(columns.read({ REQ: { region: "eu" } })).toEqual(["eu"]);
});
