import { invariants } from "./catalogue.js";

const BITS = new Map(invariants.map(({ id }, index) => [id, 1 << index]));

/** Each invariant's verdict on one scenario, as two bit sets: one is made for every call to a target. */
export class Verdicts {
  private judged = 0;
  private failed = 0;

  /** An invariant that fails on any step fails on the scenario. */
  record(id: string, failed: boolean): void {
    const bit = BITS.get(id) ?? 0;
    this.judged |= bit;
    if (failed) this.failed |= bit;
  }

  of(id: string): "holds" | "fails" | "not-judged" {
    const bit = BITS.get(id) ?? 0;
    if (this.failed & bit) return "fails";
    return this.judged & bit ? "holds" : "not-judged";
  }
}
