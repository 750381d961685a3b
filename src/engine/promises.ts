import { type Contract, parseContract } from "../contract/contract.js";
import { presetsIn } from "../contract/presets.js";
import { suiteOf } from "../features/index.js";
import type { PromiseRecord } from "../result/run.js";
import type { Tally } from "./tally.js";

/** A sound router shows all that a preset promises within this many generated scenarios. */
const LONG_ENOUGH = 200;

/**
 * What a check had to see, and whether it did. What the user asked for by name is due in every run. A preset brings
 * much that a quick run, or the user's own fleet or plan, has no room for, so that is due only in a long, generated run.
 */
export function promisesOf(contract: Contract, tally: Tally, hasOwnInputs: boolean): PromiseRecord[] {
  const ofPresets = recordsOf(parseContract(presetsIn(contract.written)), tally).map(({ id }) => id);
  const ofAnyContract = recordsOf(parseContract("basic"), tally).map(({ id }) => id);
  return recordsOf(contract, tally).flatMap((promise) => {
    if (!ofPresets.includes(promise.id) || ofAnyContract.includes(promise.id)) return [promise];
    return hasOwnInputs ? [] : [{ ...promise, due_after: LONG_ENOUGH }];
  });
}

function recordsOf(contract: Contract, { judged, seen }: Tally): PromiseRecord[] {
  const { invariants, mustSee } = suiteOf(contract);
  return [
    ...mustSee.map(({ id, cause, mend }) => ({ id, seen: Boolean(seen[id]), cause, mend })),
    ...invariants
      .filter(({ needs }) => needs !== undefined)
      .map(({ id, unlock }) => ({
        id,
        seen: Boolean(judged[id]),
        cause: `${id} is promised, and was never judged`,
        mend: `It needs ${unlock}. If that cannot arise, add \`skip: [${id}]\` to the contract.`,
      })),
  ];
}
