import { expect, test } from "vitest";
import { fileOf, refusal } from "../../../test/support/files.js";
import { loadFrozen } from "../../audit/frozen.js";
import { loadLedger } from "../../audit/ledger.js";
import { loadBaseline } from "../../compare/baseline.js";
import { loadScenario } from "../scenario.js";

const READERS = {
  "a ledger": loadLedger,
  "a baseline": loadBaseline,
  "a file of frozen verdicts": loadFrozen,
  "a scenario": loadScenario,
};
const FILES = {
  "audit-result.json": "a result",
  "check-result.json": "a result",
  "comparison-result.json": "a result",
  "baseline.json": "a baseline",
  "ledger.yaml": "a ledger",
  "ledger.verdicts.json": "a file of frozen verdicts",
  "scenario.yaml": "a scenario",
};
const mixUps = Object.entries(FILES).flatMap(([file, kind]) =>
  Object.keys(READERS)
    .filter((wanted) => wanted !== kind)
    .map((wanted) => [file, wanted, kind]),
);

test.each(mixUps)("%s, given as %s, is called %s", (file, wanted, kind) => {
  expect(refusal(() => READERS[wanted](`test/stored/format-1/${file}`))).toContain(
    `this is ${kind}, which is the wrong`,
  );
});

test("a stray key in the right kind of file is only a stray key", () => {
  const path = fileOf("s.yaml", "agents: []\nsteps: []\ntitle: Refunds");
  expect(refusal(() => loadScenario(path))).toContain('unknown key "title"');
});
