import { statSync } from "node:fs";
import type { Command } from "commander";
import { type Contract, refuseHandoffs } from "../../contract/contract.js";
import { lint } from "../../explain/lint/lint.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { readText } from "../../inputs/file.js";
import { type GivenScenario, loadScenario } from "../../inputs/scenario.js";
import { lintReport } from "../../report/terminal/lint.js";
import { warningLines } from "../../report/terminal/paint.js";
import { counted, jsonText } from "../../report/text.js";
import { defaults } from "../../scenario/defaults.js";
import { UsageError } from "../../scenario/usage-error.js";
import { givenParts } from "../given.js";
import {
  commandWith,
  contractOf,
  type InputOptions,
  MANY_INPUTS,
  namedContract,
  type TargetOptions,
} from "../options.js";

export const command: Command = commandWith("lint", ["contract", ...MANY_INPUTS, "json"])
  .description("report hazards in a fleet, with no router")
  .argument("[fleet...]", "files or folders of agents")
  .action((given: string[], options: InputOptions & Pick<TargetOptions, "contract"> & { json?: boolean }) => {
    // In `lint --plan p.json fleet.csv`, the flag has taken the fleet for a second plan.
    const tookFleet = given.length === 0 && !options.fleet && isTyped("plan") && (options.plan?.length ?? 0) > 1;
    const paths = tookFleet ? (options.plan as string[]).splice(-1) : given;
    const named = namedContract(options);
    // Files on the command line add up, and replace those of routecheck.yaml.
    const replaced = paths.length > 0 && !isTyped("fleet");
    const fleet = replaced ? paths : [...paths, ...(options.fleet ?? [])];
    const whole = paths.length > 0 ? scenarioAmong(fleet, named) : undefined;
    const contract = named ?? whole?.contract ?? contractOf({});
    refuseHandoffs(contract, "`lint`");
    // A scenario's own steps and settings replace those of routecheck.yaml.
    for (const name of ["plan", "policy"] as const) if (whole && !isTyped(name)) options[name] = undefined;
    const { value, warnings } = givenParts({ ...options, fleet }, contract);
    const {
      agents,
      plans = whole ? [whole.scenario.steps] : [],
      policy = whole?.scenario.policy ?? defaults.policy(),
    } = value;
    if (!agents) throw new UsageError("Name a fleet: one file, several, or a folder.");
    for (const line of warningLines(warnings)) console.error(line);

    const findings = lint(agents, plans, policy, contract, value.planNames);
    const steps = plans.flat().length > 0 ? ` and ${counted(plans.flat().length, "step")}` : "";
    const scope = counted(agents.length, "agent") + steps;
    console.log(options.json ? jsonText({ agents, findings }).trimEnd() : lintReport(findings, scope));
    process.exitCode = findings.length > 0 ? 1 : 0;
  });

function isTyped(name: string): boolean {
  return command.getOptionValueSource(name) === "cli";
}

const SCENARIO_KEY = /\b(steps|policy|scenario)["']?\s*:/;

/** A fleet's one file may be a whole scenario, whose steps and aliases must not go unread. */
function scenarioAmong([path, ...others]: string[], contract?: Contract): GivenScenario | undefined {
  if (path === undefined || others.length > 0) return undefined;
  // A pipe can be read only once, and a large fleet should be parsed only once.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile() || !SCENARIO_KEY.test(readText(path).text)) return undefined;
  try {
    return loadScenario(path, { steps: [] }, fieldsToRead(contract)).value;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
