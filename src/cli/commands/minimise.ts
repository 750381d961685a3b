import { Option } from "commander";
import type { Case } from "../../contract/case.js";
import { refuseHandoffs } from "../../contract/contract.js";
import { unlessStopped } from "../../engine/client.js";
import { againstFlags } from "../../engine/diff/diff.js";
import { type Minimised, minimise } from "../../engine/minimise/minimise.js";
import { flagsFor } from "../../engine/result.js";
import { caseOf, caseText } from "../../report/case-file.js";
import { holdFolder } from "../../report/folder/lock.js";
import { openOutputFolder } from "../../report/folder/output-folder.js";
import { pasteable } from "../../report/pasteable.js";
import { minimisedReport } from "../../report/terminal/minimised.js";
import { jsonText, printable } from "../../report/text.js";
import type { Expectation } from "../../scenario/case.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import { masked } from "../../secrets/mask.js";
import { type AgainstOptions, againstOption, againstSpec } from "../against.js";
import { givenScenario } from "../given.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  INPUTS,
  type InputOptions,
  type OutputOptions,
  ROUTER,
  type TargetOptions,
  targetSpec,
} from "../options.js";
import { progressBar } from "../progress.js";

interface Options extends TargetOptions, AgainstOptions, InputOptions, OutputOptions {
  step?: string;
  expect?: string;
  expectRefusal?: boolean;
  anonymise?: boolean;
  time?: number;
}

export const command = commandWith("minimise", [...ROUTER, ...INPUTS, "time", "out"])
  .alias("minimize")
  .description("shrink a failing scenario of your own, keeping the same failure")
  .argument("[scenario]", "a scenario or case file; or give --fleet and --plan")
  .option("--step <id>", "keep a failure on this step")
  .option("--expect <agent>", "the failure is that this agent did not get that step")
  .addOption(new Option("--expect-refusal", "the failure is that the step was not refused").conflicts("expect"))
  .addOption(againstOption.target())
  .addOption(againstOption.exec())
  .option("--anonymise", "replace ids, tags and text too, so that the case can be shared")
  .addOption(new Option("--anonymize").hideHelp().implies({ anonymise: true }))
  .option("--json", "print the case alone on standard output")
  .action(async (path: string | undefined, options: Options) => {
    const [spec, against] = [targetSpec(options), againstSpec(options)];
    const { value, inputs, warnings } = givenScenario(path, options, spec);
    const { scenario, saved, contract } = value;
    if (options.expect !== undefined || options.expectRefusal) refuseHandoffs(contract, "An expected agent or refusal");
    if (against && (options.expect !== undefined || options.expectRefusal))
      throw new UsageError("Give --expect or --against, not both.");
    const expect = expectationOf(options, scenario) ?? (against ? undefined : saved?.expect);

    const progress = progressBar("minimise");
    const onSmaller = ({ agents, steps, moves }: Scenario, calls: number): void =>
      progress.update(
        calls,
        undefined,
        `calls, down to ${agents.length} agents and ${moves ? `${moves.length} moves` : `${steps.length} steps`}`,
      );
    const minimised = await interruptible((signal) =>
      unlessStopped(minimise(scenario, { ...options, spec, against, contract, saved, expect, signal, onSmaller })),
    ).finally(progress.stop);
    if (!minimised) {
      console.error(
        "routecheck: interrupted, or kept waiting by the target, before the scenario was seen to fail, so there is no case.",
      );
      process.exitCode = 3;
      return;
    }

    const { defect, anonymous, stopped } = minimised;
    const written = caseOf(defect, contract.written);
    try {
      await holdFolder(options.out);
      const folder = openOutputFolder(
        options.out,
        "minimise",
        inputs.map((input) => input.path),
      );
      defect.case_file = folder.write(
        `cases/${anonymous ? "anonymous" : "minimal"}.${defect.id}.yaml`,
        caseText(written),
      );
      folder.close();
      const flags = [...flagsFor(spec, options), ...(against ? againstFlags(against) : [])];
      defect.replay = pasteable([against ? "diff" : "replay", defect.case_file, ...flags]);
    } finally {
      // The case is shown even if it could not be saved.
      show({ ...minimised, warnings: [...warnings, ...minimised.warnings] }, written, options);
    }
    const unshrunk = JSON.stringify(defect.scenario) === JSON.stringify(defect.original);
    process.exitCode = (stopped && unshrunk) || (options.anonymise && !anonymous) ? 3 : 0;
  });

function expectationOf({ step, expect, expectRefusal }: Options, { steps }: Scenario): Expectation | undefined {
  if (expect === undefined && !expectRefusal) return undefined;
  const id = step ?? (steps.length === 1 ? steps[0]?.id : undefined);
  if (id === undefined)
    throw new UsageError(
      `${expectRefusal ? "--expect-refusal" : "--expect"} needs --step, as the plan has several steps.`,
    );
  return { step: id, agent: expect ?? null };
}

function show(minimised: Minimised, written: Case, { json }: Options): void {
  const { calls, case_file } = minimised.defect;
  if (json) console.log(jsonText({ ...written, calls, case_file, partial: minimised.stopped }).trimEnd());
  console[json ? "error" : "log"](minimisedReport(masked(minimised)));
  for (const warning of minimised.warnings) console.error(printable(`Warning: ${warning}`));
}
