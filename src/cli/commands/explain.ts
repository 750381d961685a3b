import { pathToFileURL } from "node:url";
import type { Contract } from "../../contract/contract.js";
import { attribute } from "../../engine/4-cause/attribute.js";
import { type Ask, withClient } from "../../engine/client.js";
import { unmetExpectation } from "../../engine/minimise/expected-agent.js";
import { explain, narrowed } from "../../explain/explanation.js";
import { suiteOf } from "../../features/index.js";
import type { GivenScenario } from "../../inputs/scenario.js";
import type { Failure } from "../../judge/failure.js";
import { type Judgement, judge } from "../../judge/judge.js";
import { holdFolder } from "../../report/folder/lock.js";
import { openOutputFolder, withdrawReports } from "../../report/folder/output-folder.js";
import { explanationReport } from "../../report/terminal/explanation.js";
import { warningLines } from "../../report/terminal/paint.js";
import { jsonText, printable, shown } from "../../report/text.js";
import type { InputHash } from "../../result/provenance.js";
import { withDefaults } from "../../scenario/defaults.js";
import { registrations } from "../../scenario/events.js";
import { UsageError } from "../../scenario/usage-error.js";
import { masked } from "../../secrets/mask.js";
import { targetName } from "../../targets/open.js";
import { firstFew } from "../../wording/names.js";
import { givenScenario } from "../given.js";
import {
  commandWith,
  INPUTS,
  type InputOptions,
  namedContract,
  type OutputOptions,
  option,
  ROUTER,
  routerFlagsIn,
  type TargetOptions,
  targetSpec,
} from "../options.js";

type Options = TargetOptions & InputOptions & OutputOptions & { step?: string; agent?: string; open?: boolean };

export const command = commandWith("explain", [...ROUTER, ...INPUTS, "out", "json"])
  .description("show how each step was decided, and where the other agents dropped out")
  .argument("[scenario]", "a scenario or case file")
  .option("--step <id>", "show only this step")
  .option("--agent <id>", "show only what became of this agent")
  .addOption(Object.assign(option.format(), { description: "html writes the inspector page" }))
  .option("--open", "write the page, and open it in your browser")
  .action(async (path: string | undefined, options: Options) => {
    const wantsPage = wantsHtml(options);
    if (wantsPage) {
      await holdFolder(options.out);
      await withdrawReports(options.out, [], ({ writer }) => writer === "explain");
    }
    const spec = targetSpec(options, usualTarget(path, options));
    const { value: given, inputs, warnings } = givenScenario(path, options, spec);
    const { scenario, saved, contract } = given;
    mustExist("step", options.step, scenario.steps);
    mustExist("agent", options.agent, registrations(scenario));

    const judgement = await withClient({ spec, timeout: options.timeout, contract }, async ({ ask, target }) => {
      const judged = await judgeGiven(given, ask, contract);
      warnings.push(...target.warnings);
      for (const line of warningLines(warnings)) console.error(line);
      return judged;
    });
    if (judgement.unplayable) {
      console.error(printable(`Inconclusive: the adapter found this scenario unplayable: ${judgement.unplayable}`));
      if (wantsPage) console.error("There is no answer to show, so no page was written.");
      process.exitCode = 3;
      return;
    }
    const explanation = explain(targetName(spec), judgement, contract);
    const unmet = saved?.expect && unmetExpectation(judgement, saved.expect);
    if (unmet) explanation.violations.push({ invariant: unmet.invariant, step: unmet.step, message: unmet.message });
    process.exitCode = judgement.decisions ? 0 : 1;

    const part = narrowed(explanation, options);
    console.log(options.json ? jsonText(part).trimEnd() : explanationReport(masked(part)));
    if (!wantsPage) return;
    const { scenarioPage } = await import("../../report/html.js");
    const file = write(scenarioPage(judgement, explanation, inputs, warnings), options.out, inputs);
    if (options.json) console.error(printable(`Wrote ${file}`));
    else console.log(`\n${printable(`Wrote ${file}`)}`);
    // The path is printed already, so a machine with no browser has lost nothing.
    if (options.open) await (await import("open")).default(pathToFileURL(file).href).catch(() => {});
  });

/** The reference can play neither events nor hand-offs, so with no target they go to `pool` and `framework`. */
function usualTarget(path: string | undefined, options: Options): string {
  if (routerFlagsIn(options).length > 0) return "reference";
  const { scenario, contract } = givenScenario(path, options, { target: "pool" }).value;
  if (scenario.moves) return "framework";
  return scenario.events || (contract.timeline && namedContract(options)) ? "pool" : "reference";
}

function mustExist(noun: string, id: string | undefined, items: { id: string }[]): void {
  const ids = [...new Set(items.map((item) => item.id))];
  if (id === undefined || ids.includes(id)) return;
  throw new UsageError(`The scenario has no ${noun} ${shown(id)}. It has ${firstFew(ids, 10) || "none"}.`);
}

function wantsHtml({ format = [], open }: Options): boolean {
  const names = format.map((name) => name.toLowerCase());
  const other = names.find((name) => name !== "html");
  if (other !== undefined) throw new UsageError(`explain writes only html, not ${shown(other)}. For JSON, use --json.`);
  return open === true || names.length > 0;
}

async function judgeGiven({ scenario, saved }: GivenScenario, ask: Ask, contract: Contract): Promise<Judgement> {
  // A case may need earlier requests to bring its defect about.
  for (const earlier of saved?.preceded_by ?? []) await ask(withDefaults(earlier));
  const judgement = judge(scenario, await ask(scenario), suiteOf(contract));
  const failures: Failure[] = [];
  for (const failure of judgement.failures) failures.push(saved?.preceded_by ? failure : await attribute(failure, ask));
  return { ...judgement, failures };
}

function write(html: string, out: string, inputs: InputHash[]): string {
  const folder = openOutputFolder(
    out,
    "explain",
    inputs.map(({ path }) => path),
  );
  const file = folder.write("explain.html", html);
  folder.close();
  return file;
}
