export interface Fails {
  symptom: string;
  /** What happened, as the rest of a sentence that starts with "Step s1": "went to a, which lacks sql". */
  seen: string;
  /** What should have happened, as the rest of a sentence that starts with "It should": "go to b". */
  expected: string;
}

/**
 * A failure in a run of hand-offs. `call` is the call to the model whose request or answer was mishandled. `turn` is set if
 * the wrong agent ran, or none: it is the turn's index, or a half between two turns, and only the earliest is reported.
 */
export type RunFails = Fails & { call?: number; turn?: number };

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

  of(id: string): "holds" | "fails" | "not-judged" {
    const failed = this.judged.get(id);
    return failed === undefined ? "not-judged" : failed ? "fails" : "holds";
  }
}

/** Verdicts on a decision that may yet be judged again. Two lists cost less than a map, and one is made for each decision. */
export class PendingVerdicts {
  private readonly held: string[] = [];
  private readonly failed: string[] = [];

  record(id: string, failed: boolean): void {
    (failed ? this.failed : this.held).push(id);
  }

  addTo(verdicts: Pick<Verdicts, "record">): void {
    for (const id of this.held) verdicts.record(id, false);
    for (const id of this.failed) verdicts.record(id, true);
  }
}
