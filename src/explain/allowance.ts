import { leaders, type Scored } from "../invariants/expect/candidates.js";
import { spelt } from "../invariants/expect/fleet.js";
import { offersFor } from "../invariants/expect/quotes.js";
import { competent, isRecovering, selectionOf } from "../invariants/expect/selection.js";
import { aliasIsAmbiguous, unpromised } from "../invariants/expect/unpromised.js";
import type { StepView } from "../invariants/invariant.js";
import { firstFew } from "../wording/names.js";
import { figure } from "../wording/numbers.js";
import type { StageName } from "./passes/pass.js";

/** What a contract allows at one stage of a step. */
export interface Allowed {
  stage: StageName;
  allows: string;
}

export function allowanceOf(view: StepView): Allowed[] {
  const { scenario, step, contract, expected } = view;
  const feature = unpromised(scenario, step, contract, expected);
  if (feature) return [{ stage: "select", allows: `not judged: the contract does not promise ${feature}` }];
  if (aliasIsAmbiguous(step, expected)) return [{ stage: "select", allows: "not judged: two aliases collide" }];

  const eligible = [...expected.eligible.keys()];
  if (expected.situation === "pinned") {
    return [{ stage: "select", allows: eligible.length > 0 ? `${firstFew(eligible)}, by the hard pin` : "a refusal" }];
  }
  const tags = firstFew([...new Set(expected.enforced)].map((tag) => spelt(expected.fleet, tag)));
  const shortlist = view.candidates?.possible ?? [];
  const rows: [StageName, string | undefined][] = [
    ["resolve", expected.tier && (tags ? `${expected.tier}: ${tags}` : expected.tier)],
    ["gate", firstFew(eligible, 3) || "nobody"],
    ["merit", shortlist[0] && `${firstFew(leaders(shortlist), 3)} first, at ${figure(shortlist[0].merit)}`],
    ["select", eligible.length === 0 ? "a refusal" : choice(view)],
    ["boot", contract.prices ? undefined : `only ${isRecovering(view) ? "those tried" : "the chosen agent"}, if cold`],
  ];
  return rows.flatMap(([stage, allows]) => (allows ? [{ stage, allows }] : []));
}

function choice(view: StepView): string {
  const { contract, expected, scenario, step } = view;
  if (contract.prices) {
    const offers = offersFor(view).filter(({ rejected }) => rejected.length === 0);
    const least = offers.reduce((low, { price }) => Math.min(low, price), Number.POSITIVE_INFINITY);
    return anyOf(offers.filter(({ price }) => price === least).map(({ agent }) => agent));
  }
  if (contract.bids) return "the highest timely bid at or above the minimum, else a refusal";

  const selection = selectionOf(view);
  const retries = isRecovering(view) ? ", and the next in rank after each rejection" : "";
  if (!selection) {
    const mayRefuse = expected.situation === "untagged" && step.similarity ? ", or a refusal on similarity" : "";
    return anyOf([...expected.eligible.keys()]) + mayRefuse + retries;
  }
  const { possible } = selection.candidates;
  const ids = (scored: Scored[]): string[] => scored.map(({ agent }) => agent.id);
  if (selection.mayBeExplored) return `${anyOf(ids(possible))}, by exploration${retries}`;
  const cheap = selection.thrifty ? competent(possible, scenario.policy.merit_floor, 1) : [];
  if (cheap.length > 1) return `the cheapest of ${firstFew(ids(cheap), 3)}${retries}`;
  return anyOf(cheap.length > 0 ? ids(cheap) : leaders(possible)) + retries;
}

function anyOf(ids: string[]): string {
  return ids.length > 1 ? `any of ${firstFew(ids, 3)}` : firstFew(ids) || "a refusal";
}
