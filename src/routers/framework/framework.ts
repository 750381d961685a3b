import type { Contract } from "../../contract/contract.js";
import type { Framework } from "../../scenario/handoffs/scenario.js";
import { UsageError } from "../../scenario/usage-error.js";
import { meant } from "./chat.js";
import { DIALECTS, type DialectName } from "./dialects.js";
import { frameworkParts } from "./parts.js";
import type { FrameworkParts, Run } from "./run.js";

/** A way to differ from the built-in framework: a fault, or another sound design. */
export interface FrameworkChange {
  /** Default: a tool for each agent. */
  dialect?: DialectName;
  /** The parts to replace, given those in place. It is called once a run, so it may keep state through one. */
  parts?(sound: FrameworkParts): Partial<FrameworkParts>;
}

/** A framework that keeps any contract with `handoffs`, except where a change replaces a part. */
export function framework(contract: Contract, changes: FrameworkChange[] = []): Framework {
  const promised = contract.handoffs;
  if (!promised) throw new UsageError("The built-in framework and its faults need a contract with `handoffs`.");
  const [dialect = "tools", other] = new Set(changes.flatMap((change) => change.dialect ?? []));
  if (other)
    throw new UsageError(`A fault of the ${dialect} dialect cannot be combined with one of the ${other} dialect.`);
  const sound = frameworkParts(contract, DIALECTS[dialect]);

  return async (scenario, model) => {
    let parts = sound;
    for (const change of changes) parts = { ...parts, ...change.parts?.(parts) };
    const run: Run = { promised, scenario, model, parts, fleet: [], path: [], turns: 0 };
    run.fleet = parts.build(run);
    const first = run.fleet.find(({ id }) => id === scenario.start);
    if (!first) throw meant("UnknownAgent", `No agent is called ${scenario.start}.`);
    await parts.start(first, [{ role: "user", text: scenario.input }], run);
  };
}
