import { Command } from "commander";
import * as z from "zod";
import { refuseHandoffs } from "../../contract/contract.js";
import { builtIn } from "../../routers/built-in.js";
import { withDefaults } from "../../scenario/defaults.js";
import { scenarioSchema } from "../../scenario/schema.js";
import type { Scenario } from "../../scenario/types.js";
import { answerLines } from "../../targets/answering.js";
import { contractOf, option, type TargetOptions, wholeNumber } from "../options.js";

export const command = new Command("serve")
  .description("offer a built-in router over the wire protocol")
  .option("--target <name>", "a built-in router", "reference")
  .addOption(option.contract())
  .option("--http <port>", "listen on loopback, not standard input (0 picks a port)", wholeNumber(0, 65_535))
  .action(async (options: TargetOptions & { target: string; http?: number }) => {
    const { target, http } = options;
    const contract = contractOf(options, { target });
    refuseHandoffs(contract, "`serve`");
    const { route } = builtIn(target, contract);
    const handle = (scenario: unknown): unknown => route(validated(scenario));
    if (http === undefined) return answerLines(process.stdin, process.stdout.write.bind(process.stdout), handle);
    const { answerHttp } = await import("../../targets/server.js");
    console.error(`Serving ${target} on ${await answerHttp(http, handle)}`);
  });

function validated(scenario: unknown): Scenario {
  const { data, error } = scenarioSchema.safeParse(scenario);
  if (data) return withDefaults(data);
  const [issue] = error.issues;
  throw new Error(`${z.core.toDotPath(["scenario", ...(issue?.path ?? [])])}: ${issue?.message}`);
}
