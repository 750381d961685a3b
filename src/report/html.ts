import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Explanation } from "../explain/explanation.js";
import type { Judgement } from "../judge/judge.js";
import { packageFile, VERSION } from "../package.js";
import type { InputHash } from "../result/provenance.js";
import type { Result } from "../result/result.js";
import { namesFault } from "../routers/built-in.js";
import { compact } from "../scenario/compact.js";
import { masked } from "../secrets/mask.js";
import type { PageData, ProblemRows, Specimen } from "./page/data.js";

/** A result as one page that needs no other file and no network. */
export function htmlReport(result: Result, rows?: ProblemRows[]): string {
  // Only `waive` reads these, and they are large.
  const drawn = "defects" in result ? { ...result, record: undefined, row_hashes: undefined } : result;
  return page(result.kind, { result: drawn, rows, example: result.kind === "audit" ? teachingMarket() : undefined });
}

/** The inspector, on a scenario that a target was asked. */
export function scenarioPage(
  { scenario, decisions: answer }: Judgement,
  explanation: Explanation,
  inputs: InputHash[],
  warnings: string[],
): string {
  const { target, contract, decisions, violations, transcript } = explanation;
  const title =
    inputs
      .map(({ path }) => path)
      .slice(0, 3)
      .join(", ") + (inputs.length > 3 ? ", …" : "");
  const routers = [{ name: target, decisions, unanswered: !answer, violations, transcript }];
  const specimen = { title, scenario: compact(scenario), contract, routers };
  return page("explain", { specimen, warnings, version: VERSION, inputs });
}

function teachingMarket(): Specimen {
  const scenario = parse(shipped("fixtures/teaching-market.yaml"));
  return { title: "The teaching market", scenario, contract: "market", routers: [{ name: "market" }] };
}

/** Users' text goes in only as JSON with no `<` in it, and the policy lets nothing run or load but our own code. */
function page(kind: string, data: PageData): string {
  const json = JSON.stringify(masked(data));
  const script = scriptsFor(data, json)
    .map((name) => shipped(`dist/report/${name}.js`))
    .join("");
  const style = shipped("dist/report/page.css");
  const policy = `default-src 'none'; script-src ${hashed(script)}; style-src ${hashed(style)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>routecheck ${kind}</title>
<style>${style}</style>
</head>
<body>
<noscript>This page is drawn by a script within it. Allow JavaScript to see it.</noscript>
<div id="page"></div>
<script id="data" type="application/json">${json.replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** Only the code that this page can run. Of the presets only `pool` has an expression, and only `matches()` needs RE2. */
function scriptsFor(data: PageData, json: string): string[] {
  const hasExpressions = /contract":(\{|"pool")/.test(json);
  return [
    ...(hasExpressions ? ["cel"] : []),
    ...(hasExpressions && /matches(\s|\\[nrt])*\(/.test(json) ? ["re2js"] : []),
    mainScriptFor(data),
  ];
}

function mainScriptFor(data: PageData): string {
  if (showsHandoffs(data)) return "page-with-handoffs";
  return namesFault(routersRunBy(data)) ? "page-with-faults" : "page";
}

function showsHandoffs(data: PageData): boolean {
  if ("specimen" in data) return data.specimen.scenario.moves !== undefined;
  const { result } = data;
  return "defects" in result && (!!result.exploration || result.defects.some(({ scenario }) => scenario.moves));
}

/** The page runs a built-in router again, to show its stages and to let the reader change its inputs. */
function routersRunBy(data: PageData): (string | undefined)[] {
  if ("specimen" in data) return data.specimen.routers.map(({ name }) => name);
  return "defects" in data.result ? [data.result.target, data.result.against] : [];
}

function shipped(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

function hashed(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
