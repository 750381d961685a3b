import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import { marked } from "marked";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { sampleHandoffRun } from "../../../test/support/sample-handoffs.js";
import {
  HASH,
  HOSTILE,
  hostileResults,
  sampleAudit,
  sampleClaim,
  sampleComparison,
  sampleDefect,
  sampleRun,
} from "../../../test/support/sample-results.js";
import { printable } from "../text.js";
import { checkFormats } from "./index.js";

const render = (format, result) =>
  checkFormats(result.kind, { format: [format] })
    .at(-1)
    .render(result);

const sarifSchema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const validSarif = new Ajv({ unicodeRegExp: false, strict: false, validateFormats: false }).compile(sarifSchema);

async function sarif(result, format = "sarif") {
  const log = JSON.parse(await render(format, result));
  validSarif(log);
  expect(validSarif.errors).toBeNull();
  return log.runs[0];
}

async function csv(result) {
  const { data, errors } = Papa.parse(await render("csv", result), { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

/** Each test case as `{ name, status, message, text }`. The parser throws on anything that is not well-formed XML. */
async function junit(result) {
  const tests = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "testcase") tests.push({ name: attributes.name, status: "passed", text: "" });
    if (["failure", "error", "skipped"].includes(name)) Object.assign(tests.at(-1), attributes, { status: name });
  });
  parser.on("cdata", (text) => {
    tests.at(-1).text += text;
  });
  parser.write(await render("junit", result)).close();
  return tests;
}

const waived = sampleDefect({ invariant: "pins", symptom: "pin-ignored", waiver: { reason: "known" } });

test.each(["json", "csv", "junit", "sarif", "md"])("%s carries what was run and the whole defect", async (format) => {
  const text = await render(format, sampleRun({ defects: [sampleDefect({ replay: "routecheck replay x.yaml" })] }));
  const defect = ["spelling-consistency.step-refused.covered", "go to b", "was refused", "37", "routecheck replay x"];
  for (const part of ["9.8.7", "cambrian", "adr-0100", "4242", HASH, ...defect, "file-read", "bystander"]) {
    expect(text).toContain(part);
  }
});

test("a format that is unknown or unsuited is refused, with the choices", () => {
  expect(() => checkFormats("check", { format: ["constructor"] })).toThrow("Unknown format constructor");
  expect(() => checkFormats("audit", { format: ["sarif"] })).toThrow(
    "Choose from json, csv, junit, md, html, tickets, gitlab, jira.",
  );
  expect(() => checkFormats("comparison", { format: ["junit"] })).toThrow("does not suit");
});

test("JUnit skips what was waived or not judged, and errs on an inconclusive run", async () => {
  const statuses = async (result) => (await junit(result)).map(({ name, status }) => `${status} ${name}`);
  expect(await statuses(sampleRun({ defects: [sampleDefect(), waived] }))).toEqual([
    "failure spelling-consistency.step-refused.covered",
    "skipped pins.pin-ignored.covered",
    "passed well-formed",
    "skipped one-boot-per-step",
  ]);
  expect(await statuses(sampleRun({ defects: [], required: ["one-boot-per-step"] }))).toContain("error outcome");
  const claims = [sampleClaim(), sampleClaim({ id: "a", verdict: "not testable here" }), sampleClaim({ id: "b" })];
  const changes = [
    { claim: "b", frozen: "refuted", now: "reproduced" },
    { claim: "gone", frozen: "refuted" },
  ];
  expect(await statuses(sampleAudit({ claims, changes }))).toEqual([
    "passed one-boot is reproduced",
    "skipped a is not testable here",
    "failure b is reproduced",
    "failure gone",
  ]);
});

test("JUnit gives the reason for what it skips, and for an error, where GitLab and Jenkins each look", async () => {
  const tests = await junit(sampleRun({ defects: [waived], required: ["one-boot-per-step"] }));
  const reasons = tests.filter(({ status }) => status !== "passed").map(({ message, text }) => [message, text]);
  const saying = (pattern) => [expect.stringMatching(pattern), expect.stringMatching(pattern)];
  expect(reasons).toEqual([saying(/known/), saying(/more telling/), saying(/boots/), saying(/one-boot-per-step/)]);
});

test("SARIF suppresses a waived defect, and fingerprints by problem alone", async () => {
  const run = await sarif(sampleRun({ defects: [sampleDefect({ case_file: "my out/#1.yaml" }), waived] }));
  const [open, known] = run.results;
  expect(open).toMatchObject({ level: "error", suppressions: [] });
  expect(known.suppressions).toEqual([{ kind: "external", justification: "known" }]);
  expect(run.tool.driver.rules[open.ruleIndex].id).toBe("spelling-consistency");
  expect(open.locations[0].physicalLocation.artifactLocation.uri).toMatch(/my%20out\/%231.yaml$/);
  const later = await sarif(sampleRun({ seed: 2, defects: [sampleDefect({ message: "Other words.", count: 1 })] }));
  expect(later.results[0].partialFingerprints).toEqual(open.partialFingerprints);
  expect(known.partialFingerprints).not.toEqual(open.partialFingerprints);
  expect(open.partialFingerprints).not.toHaveProperty("primaryLocationLineHash");
});

test("SARIF doubles the braces of a message", async () => {
  const { results } = await sarif(sampleRun({ defects: [sampleDefect({ message: "Tag {0} is missing." })] }));
  expect(results[0].message.text).toContain("Tag {{0}} is missing.");
});

test("SARIF points at the line of a log, whatever its format", async () => {
  const [log, uri] = [{ files: ["README.md"], unreadable: { count: 0, first: [] } }, "README.md"];
  const { results } = await sarif(
    sampleRun({ log, defects: [sampleDefect({ occurrences: { lines: [7], ids: [] } })] }),
  );
  expect(results[0].locations[0].physicalLocation).toEqual({ artifactLocation: { uri }, region: { startLine: 7 } });
});

test.each([
  ...[" =1+1", "\u00a0+1", "\u200b@A1", "\u3000＝1", "-1"].map((text) => [text, `'${text}`]),
  ["\t=1", "\\t=1"],
  ["a = b; c", "a = b; c"],
])("the text %j is no formula in a CSV cell", async (message, cell) => {
  expect((await csv(sampleRun({ defects: [sampleDefect({ message })] })))[0].message).toBe(cell);
});

test("the SARIF for code scanning leaves a waived defect out", async () => {
  const run = sampleRun({ defects: [sampleDefect(), waived] });
  const [all, open] = [await sarif(run), await sarif(run, "code-scanning")];
  expect(all.results).toHaveLength(2);
  expect(open.results).toEqual([all.results[0]]);
});

test("SARIF points at the router's source, and does not call an interrupted run a success", async () => {
  const run = await sarif(sampleRun({ target: "tsx './src/routers/reference.ts' --fast", partial: "Interrupted." }));
  expect(run.results[0].locations[0].physicalLocation.artifactLocation.uri).toMatch(
    /^[\w/]*src\/routers\/reference.ts$/,
  );
  expect(run.invocations[0].executionSuccessful).toBe(false);
});

test("CSV has a row for each defect, claim or score", async () => {
  expect(await csv(sampleRun({ defects: [sampleDefect(), waived] }))).toMatchObject([
    { status: "open", count: "37", runs: "5000" },
    { status: "waived", waiver_reason: "known" },
  ]);
  expect(await csv(sampleAudit())).toMatchObject([{ verdict: "reproduced", evidence_kinds: "live probe" }]);
  expect(await csv(sampleComparison())).toMatchObject([
    { standing: "result", roster: "auction-era", refusals: "0", boots: "", caveats: "This is a replay." },
    { standing: "ceiling" },
  ]);
});

describe.each(HOSTILE)("%j stays text", (text) => {
  const { run, audit, comparison } = hostileResults(text);

  test("in CSV", async () => {
    for (const result of [run, audit, comparison]) {
      const cells = (await csv(result)).flatMap(Object.values);
      expect(cells.filter((cell) => /^[-=+@\t\r]/.test(cell))).toEqual([]);
      expect(cells.map((cell) => cell.replace(/^'/, ""))).toContain(printable(text));
    }
    expect(JSON.parse((await csv(run))[0].scenario)).toEqual(run.defects[0].scenario);
  });

  test("in a conversation", async () => {
    const handoffs = sampleHandoffRun(text);
    const line = `the model says ${printable(/\s$/.test(text) ? JSON.stringify(`to_${text}`) : `to_${text}`)}`;
    expect((await csv(handoffs))[0].conversation).toContain(line);
    expect((await junit(handoffs))[0].text.match(/^conversation: /gm)).toHaveLength(6);
    expect((await sarif(handoffs)).results[0].message.text).not.toMatch(/(?<!\\)\]\(/);
    for (const format of ["md", "tickets"]) {
      const tags = async (result) => marked.parse(await render(format, result)).match(/<\/?\w+/g);
      expect(await tags(handoffs)).toEqual(await tags(sampleHandoffRun()));
    }
  });

  test("in JUnit", async () => {
    const [failure] = await junit(run);
    expect(failure.message).toBe(printable(text));
    expect(JSON.parse(/^scenario: (.*)$/m.exec(failure.text)[1])).toEqual(run.defects[0].scenario);
    expect((await junit(audit))[0].name).toBe(`${printable(text)} is reproduced`);
  });

  test("in JSON and SARIF", async () => {
    expect(JSON.parse(await render("json", run))).toEqual(run);
    const [result] = (await sarif(run)).results;
    expect(result.properties.scenario).toEqual(run.defects[0].scenario);
    expect(result.message.text).not.toMatch(/(?<!\\)\]\(/);
  });

  test.each(["run", "audit", "comparison"])("in the Markdown of a %s", async (kind) => {
    const html = async (words) => marked.parse(await render("md", hostileResults(words)[kind]));
    const [hostile, harmless] = [await html(text), await html("harmless")];
    expect(hostile.match(/<\/?\w+/g)).toEqual(harmless.match(/<\/?\w+/g));
    const entities = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'" };
    const items = [...hostile.matchAll(/<li>(.*)<\/li>/g)];
    expect(items.map(([, item]) => item.replace(/&(#?\w+);/g, (_, name) => entities[name]))).toContain(printable(text));
  });
});

test.each(["csv", "junit", "sarif", "md", "tickets"])("%s has the conversation of a hand-off", async (format) => {
  expect(await render(format, sampleHandoffRun())).toContain("sales: the model says to_refunds -> refunds runs");
});

test.each(["json", "csv", "junit", "sarif", "md"])("%s gives a problem's name, ids and advice", async (format) => {
  const suggestion = { line: "uncovered: free", meaning: "guess" };
  const defects = ["covered", "untagged"].map((situation) =>
    sampleDefect({ situation, problem: "one-bug", suggestion }),
  );
  const run = sampleRun({ defects });
  const text = await render(format, run);
  for (const part of ["one-bug", "step-refused.covered", "step-refused.untagged", suggestion.line])
    expect(text).toContain(part);
  if (format === "sarif") expect((await sarif(run)).results).toHaveLength(1);
  if (format === "junit") expect((await junit(run)).filter(({ status }) => status === "failure")).toHaveLength(1);
});
