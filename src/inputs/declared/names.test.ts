import { expect, test } from "vitest";
import { Names } from "./names.js";

test.each([
  ["us", " US "],
  ["eu-west", "EU West"],
  ["eu_west", "euWest"],
  ["billing-us", "billing\u2013us\u200b"],
  ["café", "cafe\u0301"],
  ["2", "2.0"],
  ["007", "7"],
  ["gpt-4.1", "GPT_4_1"],
])("%j may be spelt %j", (name, text) => {
  expect(new Names([name]).find(text)).toBe(name);
});

test.each([
  ["restricted", "restircted"],
  ["confidential", "Confidental"],
  ["confidential", "confidentiel"],
  ["secret", "secrets"],
  ["billing-us", "biling-us"],
  ["acme", "acem"],
  ["eu", "\u0435u"],
  ["billing-us", "B\u0456lling US"],
  ["billing-us", "bi11ing-us"],
  ["malmo", "Malmö"],
  ["pii", "DataClass.PII"],
  ["pii", "<Data.PII: 'pii'>"],
  ["pii", "['pii']"],
  ["pii", "Some(pii)"],
  ["pii", "pii,pii"],
])("%j is only near %j", (name, text) => {
  const names = new Names([name]);
  expect([names.find(text), names.near(text)]).toEqual([undefined, name]);
});

test.each([
  ["us-east-1", "us-east-2"],
  ["cluster1", "cluster12"],
  ["eu-west", "eu-east"],
  ["team-a", "team-b"],
  ["internal", "external"],
  ["ireland", "iceland"],
  ["synchronous", "asynchronous"],
  ["gpt-4", "gpt-4o"],
  ["4.1", "41"],
  ["1.1", "1.10"],
  ["A", "A-"],
  ["c", "c++"],
  ["us", "uk"],
  ["si", "sl"],
  ["fail", "fall"],
  ["pii", "non-pii"],
  ["eu", "example.eu"],
  ["acme", "Acme, Inc."],
  ["1", "Build.1"],
])("%j and %j are strangers", (name, text) => {
  const names = new Names([name]);
  expect([names.find(text), names.near(text)]).toEqual([undefined, undefined]);
});

test("names that differ only in spelling are told apart, and a third spelling is neither", () => {
  const names = new Names(["eu", "EU"]);
  expect([names.find("eu"), names.find("EU"), names.find("Eu"), names.near("Eu")]).toEqual([
    "eu",
    "EU",
    undefined,
    "eu",
  ]);
});
