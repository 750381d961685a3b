import { inContract, suspects } from "../invariants/catalogue.js";
import type { Failure } from "../invariants/failure.js";
import type { Invariant, StepView } from "../invariants/invariant.js";
import { judge } from "../invariants/judge.js";
import { partOf, type Symptom } from "../invariants/symptoms.js";
import type { Scenario } from "../scenario/types.js";
import type { Ask } from "./line.js";

/** These name their own cause. Only spelling, which can be behind anything, is still suspected. */
const SELF_EVIDENT: Symptom[] = ["unroutable-winner", "unroutable-counted", "pin-ignored", "wrong-refusal"];

/** The suspects that are more telling than the invariant which noticed the failure. */
function suspectsFor({ symptom, invariant }: Failure, { contract }: StepView): Invariant[] {
  const possible = (SELF_EVIDENT.includes(symptom) ? suspects.slice(0, 1) : suspects).filter(
    (suspect) => inContract(suspect, contract) && suspect.cause?.parts.includes(partOf(symptom)),
  );
  const own = possible.findIndex(({ id }) => id === invariant);
  return own < 0 ? possible : possible.slice(0, own);
}

/** Moves a failure to the most telling invariant, by taking suspected causes away one after another until it is cured. */
export async function attribute(failure: Failure, ask: Ask): Promise<Failure> {
  const { view, symptom } = failure;
  if (!view) return failure;

  const retry = async (scenario: Scenario): Promise<{ after?: StepView; cured: boolean }> => {
    const { views, failures } = judge(scenario, await ask(scenario), view.contract);
    const after = views[view.index];
    const remains = failures.some(
      (other) => other.view === after && ["gate", partOf(symptom)].includes(partOf(other.symptom)),
    );
    return { after, cured: after !== undefined && !remains };
  };

  let current = view;
  for (const { id, cause } of suspectsFor(failure, view)) {
    const altered = cause?.remove(current, symptom);
    if (!cause || !altered) continue;
    const { after, cured } = await retry(altered);
    if (!after) continue;
    const second = cured ? cause.recheck?.(current, after) : undefined;
    const guilty = cured ? !second || (await retry(second)).cured : cause.implicated?.(current, after);
    if (guilty) return { ...failure, invariant: id, finding: cause.finding, noticedBy: failure.invariant };
    if (!cured) current = after;
  }
  return failure;
}

/** The same for a recording, from what the decision itself shows. */
export function attributeRecorded(failure: Failure): Failure {
  const { view, symptom } = failure;
  const culprit = view && suspectsFor(failure, view).find(({ cause }) => cause?.evident?.(view, symptom));
  return culprit ? { ...failure, invariant: culprit.id } : failure;
}
