import { parseContract } from "../contract/contract.js";
import type { Contract } from "../contract/types.js";
import type { Invariant } from "../judge/invariant.js";
import { rememberedFor } from "../scenario/remembered.js";
import { auction } from "./auction/index.js";
import { availability } from "./availability/index.js";
import { boots } from "./boots/index.js";
import { breaker } from "./breaker/index.js";
import { cheapest } from "./cheapest/index.js";
import { exploration } from "./exploration/index.js";
import { fallback } from "./fallback/index.js";
import type { Feature } from "./feature.js";
import { fields } from "./fields/index.js";
import { health } from "./health/index.js";
import { heartbeat } from "./heartbeat/index.js";
import { history } from "./history/index.js";
import { lookalikes } from "./lookalikes/index.js";
import { market } from "./market/index.js";
import { merit } from "./merit/index.js";
import { order } from "./order/index.js";
import { pins } from "./pins/index.js";
import { prefer } from "./prefer/index.js";
import { queue } from "./queue/index.js";
import { recovery } from "./recovery/index.js";
import { refusals } from "./refusals/index.js";
import { requeue } from "./requeue/index.js";
import { resolution } from "./resolution/index.js";
import { retry } from "./retry/index.js";
import { routable } from "./routable/index.js";
import { rules } from "./rules/index.js";
import { sessions } from "./sessions/index.js";
import { signals } from "./signals/index.js";
import { slots } from "./slots/index.js";
import { spelling } from "./spelling/index.js";
import { spread } from "./spread/index.js";
import type { Suite } from "./suite.js";
import { compile } from "./suite.js";
import { tagCount } from "./tag-count/index.js";
import { tags } from "./tags/index.js";
import { timeline } from "./timeline/index.js";

/** The one list. Hooks are asked in this order, and where two invariants show one symptom, the earlier is reported. */
const FEATURES: Feature[] = [
  tags,
  spelling,
  lookalikes,
  fallback,
  resolution,
  signals,
  boots,
  pins,
  refusals,
  routable,
  merit,
  cheapest,
  exploration,
  recovery,
  order,
  history,
  auction,
  market,
  availability,
  fields,
  rules,
  prefer,
  timeline,
  requeue,
  retry,
  slots,
  queue,
  health,
  heartbeat,
  breaker,
  sessions,
  spread,
  tagCount,
];

export { parseContract };

export const suiteOf: (contract: Contract) => Suite = rememberedFor((contract: Contract) =>
  compile(FEATURES, contract),
);

const basic = suiteOf(parseContract("basic"));

/** Every built-in invariant, whatever the contract. */
export const invariants: readonly Invariant[] = basic.catalogue;

export const { all: SYMPTOMS, partOf, rankOf } = basic.symptoms;

/** The id of the invariant under which the engine reports what only it can find out. */
export function invariantFor(role: NonNullable<Invariant["role"]>): string {
  return (invariants.find((invariant) => invariant.role === role) as Invariant).id;
}
