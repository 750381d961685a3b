import { replay } from "../../engine/replay.js";
import { loadCases } from "../../inputs/cases.js";
import { checkRequired } from "../../inputs/contract.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  namedContract,
  OUTPUT,
  type OutputOptions,
  ROUTER,
  type TargetOptions,
  targetSpec,
} from "../options.js";
import { checkFormats, publish } from "../publish.js";

export const command = commandWith("replay", [...ROUTER, "require", ...OUTPUT])
  .description("judge a router on saved cases")
  .argument("<case...>", "case or scenario files, or folders of them")
  .action(async (paths: string[], options: TargetOptions & OutputOptions & { require?: string[] }) => {
    checkFormats("replay", options);
    const spec = targetSpec(options);
    const contract = namedContract(options);
    const { value: cases, inputs, warnings } = loadCases(paths, fieldsToRead(contract));
    checkRequired(options.require ?? [], contract ? [contract] : cases.flatMap((saved) => saved.contract ?? []));
    const result = await interruptible((signal) =>
      replay(cases, { spec, timeout: options.timeout, contract, required: options.require, inputs, warnings, signal }),
    );
    await publish(result, options);
  });
