import { existsSync } from "node:fs";
import { baselineText, loadBaseline } from "../../compare/baseline.js";
import { compare } from "../../compare/compare.js";
import type { Gate } from "../../compare/gate.js";
import { UsageError } from "../../scenario/usage-error.js";
import { exitOnSignals } from "../exit-on-signals.js";
import {
  collect,
  commandWith,
  type GivenContract,
  type InputOptions,
  namedContract,
  OUTPUT,
  type OutputOptions,
  option,
} from "../options.js";
import { progressBar } from "../progress.js";
import { checkFormats, publish, writeAtomically } from "../publish.js";

const DEFAULT_BASELINE = "reports/baseline.json";

interface Options extends InputOptions, OutputOptions {
  target?: string[];
  exec?: string[];
  contract?: GivenContract;
  tasks?: string;
  seed: number;
  timeout: number;
  live?: boolean;
  baseline?: string;
  freeze?: boolean;
}

export const command = commandWith("compare", ["fleet", "policy", "map", "timeout", ...OUTPUT])
  .description("score routers on gold-labelled tasks, and gate on a frozen baseline")
  .option("--target <target>", "a router to score (repeat for more; default: auction and cambrian)", collect)
  .option("--exec <command>", "a process that speaks the wire protocol (repeat for more)", collect)
  .option("--contract <contract>", "what the outside routers promise: their own fields, or auction")
  .option("--tasks <file>", "your own labelled tasks (default: 120 embedded ones)")
  .option("--live", "also time selection with real agent processes")
  .option("--baseline <file>", `the scores to beat or explain (default: ${DEFAULT_BASELINE}, if it exists)`)
  .option("--freeze", "write this run as the baseline")
  .addOption(Object.assign(option.seed(), { description: "the same seed gives the curves the same errors" }))
  .action(async (options: Options) => {
    checkFormats("comparison", options);
    const { target = [], exec = [], baseline: path = DEFAULT_BASELINE, freeze } = options;
    const named = [...target.map((name) => ({ target: name })), ...exec.map((line) => ({ exec: line }))];
    const gate = gateOf(path, options);

    exitOnSignals();
    const bar = progressBar("compare");
    let rows = 0;
    const { result, baseline } = await compare({
      ...options,
      contract: namedContract(options),
      routers: named.length > 0 ? named : undefined,
      gate,
      onRow: (label) => bar.update(++rows, undefined, label),
    }).finally(bar.stop);

    if (freeze && result.failures) result.caveats.push("Nothing was frozen, because a router failed.");
    else if (freeze && result.gaps) result.caveats.push("Nothing was frozen, because too few tasks were played.");
    else if (freeze) {
      writeAtomically(path, baselineText(baseline));
      result.baseline = { path, status: "frozen", moved: [] };
    }
    await publish(result, options);
  });

function gateOf(path: string, { baseline, freeze }: Options): Gate | undefined {
  const named = baseline !== undefined;
  if (!existsSync(path) && (freeze || !named)) return undefined;
  try {
    const { value, inputs } = loadBaseline(path);
    return freeze ? undefined : { path, frozen: value, named, inputs };
  } catch (error) {
    if (!freeze || !(error instanceof UsageError)) throw error;
    throw new UsageError(`${error.message} --freeze replaces nothing but a baseline, so the file was kept.`);
  }
}
