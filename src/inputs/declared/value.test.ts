import { expect, test } from "vitest";
import { Unreadable, valueReader } from "./value.js";

test.each([
  [["us", "eu"], "US", "us"],
  [["us", "eu"], "apac ", "apac"],
  [["007"], 7, "007"],
  [["us"], "None", null],
  [["none"], "None", "none"],
  [[false], "TRUE", true],
  [[false], "1.0", true],
  [[false], 0, false],
  [[1], "2,5", 2.5],
  [[1], "", null],
  [[["pii"]], ["PII", "other"], ["pii", "other"]],
  [[["pii"]], "['PII']", ["pii"]],
  [[["pii"]], "", []],
  [[[1]], 8, [8]],
  [[{ gpu: 1 }], '{"GPU": "2"}', { gpu: 2 }],
  [[1, "auto"], "AUTO", "auto"],
  [[1, "auto"], "3", 3],
])("with %j listed, %j is %j", (listed, given, meant) => {
  const read = valueReader(listed);
  expect([read(given), read(given)]).toEqual([meant, meant]);
});

test.each([
  [["restricted"], "restircted", 'Did you mean "restricted"?'],
  [[["secret"]], ["a", "secrte"], 'Did you mean "secret"?'],
  [[1], "heavy", "expected a number"],
  [[1], "1,200", "ambiguous"],
  [["us"], ["us"], "found a list"],
])("with %j listed, %j is unreadable", (listed, given, cause) => {
  expect(valueReader(listed)(given)).toEqual(new Unreadable(expect.stringContaining(cause)));
});
