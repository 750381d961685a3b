import type { Contract } from "../contract/contract.js";
import { presetsIn } from "../contract/presets.js";
import { parseContract, suiteOf } from "../features/index.js";
import type { MustSee } from "../judge/must-see.js";
import { gapsOf } from "../result/gaps.js";
import type { Gap, PromiseRecord } from "../result/run.js";
import type { Agent } from "../scenario/types.js";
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

/**
 * A rule that reads a field which no agent of the given fleet has was tested on null alone. Most likely the fleet holds
 * the field under another name, unless the contract says that an agent may have no value.
 */
export function fieldsUnfilled(contract: Contract, fleet: Agent[] | undefined): PromiseRecord[] {
  const rules = suiteOf(contract).admissions.filter(({ id }) => !contract.skip.includes(id));
  return Object.entries(contract.fields.agent).flatMap(([name, values]) => {
    const rule = rules.find(({ reads }) => reads?.includes(`agent.${name}`));
    const mayBeAbsent = values.some((value) => value === null || (Array.isArray(value) && value.length === 0));
    if (!fleet || !rule || mayBeAbsent || fleet.some(({ attributes }) => attributes?.[name] !== undefined)) return [];
    const cause = `the rule ${rule.id} reads the agent's ${name}, which the fleet does not give`;
    const mend = `Add it to the fleet, or name its key with --map ${name}=KEY. If agents may lack it, list null among its values.`;
    return [{ id: `agent.${name}`, seen: false, cause, mend }];
  });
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
