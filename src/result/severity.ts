import { rankOf } from "../features/index.js";
import { SITUATIONS } from "../judge/symptoms.js";
import { byBytes } from "../scenario/order.js";

type Classed = { id: string; symptom: string; situation: string };

const SITUATION_ORDER = Object.keys(SITUATIONS);

/** Orders defects, worst first. It does not look at counts, so merged shards come out in the same order as one run. */
export function bySeverity(a: Classed, b: Classed): number {
  return (
    rankOf(a.symptom) - rankOf(b.symptom) ||
    SITUATION_ORDER.indexOf(a.situation) - SITUATION_ORDER.indexOf(b.situation) ||
    byBytes(a.id, b.id)
  );
}
