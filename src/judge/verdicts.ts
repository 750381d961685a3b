export interface Fails {
  symptom: string;
  /** What happened, as the rest of a sentence that starts with "Step s1": "went to a, which lacks sql". */
  seen: string;
  /** What should have happened, as the rest of a sentence that starts with "It should": "go to b". */
  expected: string;
}

export const holds = "holds";
export const notJudged = "not-judged";
export type Verdict = typeof holds | typeof notJudged | Fails;

export function fails(symptom: string, seen: string, expected: string): Fails {
  return { symptom, seen, expected };
}

/** Each invariant's verdict on one scenario. */
export class Verdicts {
  /** Whether it failed, for each that was judged. */
  readonly judged = new Map<string, boolean>();

  /** An invariant that fails on any step fails on the scenario. */
  record(id: string, failed: boolean): void {
    if (failed || !this.judged.has(id)) this.judged.set(id, failed);
  }

  add({ judged }: Verdicts): void {
    judged.forEach((failed, id) => void this.record(id, failed));
  }

  of(id: string): "holds" | "fails" | "not-judged" {
    const failed = this.judged.get(id);
    return failed === undefined ? "not-judged" : failed ? "fails" : "holds";
  }
}
