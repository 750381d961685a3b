import { Command } from "commander";
import { lint } from "../../explain/lint/lint.js";
import { lintReport } from "../../report/terminal/lint.js";
import { warningLines } from "../../report/terminal/paint.js";
import { counted, jsonText } from "../../report/text.js";
import { defaults } from "../../scenario/defaults.js";
import { UsageError } from "../../scenario/usage-error.js";
import { givenParts } from "../given.js";
import { type InputOptions, option } from "../options.js";

export const command = new Command("lint")
  .description("report hazards in a fleet, with no router")
  .argument("[fleet...]", "files or folders of agents")
  .addOption(option.fleet())
  .addOption(option.plan())
  .addOption(option.policy())
  .addOption(option.json())
  .action((paths: string[], options: InputOptions & { json?: boolean }) => {
    const { value, warnings } = givenParts({ ...options, fleet: paths.length > 0 ? paths : options.fleet });
    const { agents, plans = [], policy = defaults.policy() } = value;
    if (!agents) throw new UsageError("Name a fleet: one file, several, or a folder.");
    for (const line of warningLines(warnings)) console.error(line);

    const findings = lint(agents, plans, policy);
    const steps = plans.length > 0 ? ` and ${counted(plans.flat().length, "step")}` : "";
    const scope = counted(agents.length, "agent") + steps;
    console.log(options.json ? jsonText({ agents, findings }).trimEnd() : lintReport(findings, scope));
    process.exitCode = findings.length > 0 ? 1 : 0;
  });
