import type { Contract } from "../contract/contract.js";
import { presetsIn } from "../contract/presets.js";
import { parseContract, suiteOf } from "../features/index.js";
import type { MustSee } from "../judge/must-see.js";
import { gapsOf } from "../result/gaps.js";
import type { Gap, PromiseRecord } from "../result/run.js";
import { runResult } from "./result.js";
import type { Tally } from "./tally.js";

/** A sound router shows even a rare promise within this many generated scenarios. */
const LONG_ENOUGH = 500;

type Sighting = PromiseRecord & Pick<MustSee, "rare">;

/**
 * Lists what a check must have seen to count as a test, such as a step with a pin, and whether it did. What the user's
 * contract names itself is due in every run. What comes with a preset, or is rare, is due only in a long run of
 * generated scenarios, since a short run or the user's own fleet may never bring it about.
 */
export function promisesOf(contract: Contract, tally: Tally, hasOwnInputs: boolean): PromiseRecord[] {
  const idsUnder = (written: string): string[] => recordsOf(parseContract(written), tally).map(({ id }) => id);
  const [ofPresets, ofAnyContract] = [idsUnder(presetsIn(contract.written)), idsUnder("basic")];
  return recordsOf(contract, tally).flatMap(({ rare, ...promise }) => {
    const isByName = !ofPresets.includes(promise.id) || ofAnyContract.includes(promise.id);
    if (isByName && !rare) return [promise];
    return hasOwnInputs ? [] : [{ ...promise, due_after: LONG_ENOUGH }];
  });
}

function recordsOf(contract: Contract, { judged, seen }: Tally): Sighting[] {
  const { invariants, mustSee } = suiteOf(contract);
  const declared = mustSee.filter(({ invariant = "" }) => !contract.skip.includes(invariant));
  return [
    ...declared.map(({ id, cause, mend, rare }) => ({ id, seen: Boolean(seen[id]), cause, mend, rare })),
    ...invariants
      .filter(({ id, needs }) => needs !== undefined && !mustSee.some(({ invariant }) => invariant === id))
      .map(({ id, unlock }) => ({
        id,
        seen: Boolean(judged[id]),
        cause: `${id} is promised, and was never judged`,
        mend: `It needs ${unlock}. Run more scenarios or, if that cannot arise, put ${id} in the contract's \`skip\`.`,
      })),
  ];
}

/** What a tally leaves untested, for a caller that writes no result. With `about`, only what bears on that invariant. */
export function gapsIn(
  tally: Tally,
  contract: Contract,
  options: { hasOwnInputs: boolean; required?: string[]; about?: string },
): Gap[] {
  const { hasOwnInputs, required, about } = options;
  const { catalogue, mustSee } = suiteOf(contract);
  const isOther = (invariant: string | undefined): boolean =>
    about !== undefined && invariant !== about && catalogue.some(({ id }) => id === invariant);
  const run = runResult("check", "", contract, tally, { required });
  return gapsOf({
    ...run,
    invariants: run.invariants.map((count) => (isOther(count.id) ? { ...count, in_contract: false } : count)),
    promises: promisesOf(contract, tally, hasOwnInputs).filter(
      ({ id }) => !isOther(mustSee.find((one) => one.id === id)?.invariant ?? id),
    ),
  });
}
