import type { ClaimResult } from "../result/audit.js";
import type { Measurement } from "./measurement.js";
import type { SubjectKind } from "./subject.js";

export interface Tested extends Measurement {
  subjectKind: SubjectKind;
  /** The ledger's words for what it shows. */
  shows?: string;
}

type Conclusion = Pick<ClaimResult, "verdict" | "remark">;

/** The only place where a verdict is made. `support` is never empty. `conditions` limit all of it. */
export function verdictOf(support: Tested[], exceptions: Tested[] = [], conditions: string[] = []): Conclusion {
  const failed = support.filter(({ outcome }) => outcome === "fails");
  if (failed.some(({ subjectKind }) => subjectKind !== "model")) return { verdict: "refuted" };
  if (failed.length > 0) return untestable("The built-in model does not show it, and a model refutes nothing.");
  const gap = [...support, ...exceptions].find(({ outage }) => outage) ?? support.find(isUnjudged);
  if (gap) return untestable(gap.observed);

  const real = support.every(({ subjectKind }) => subjectKind === "real");
  const shown = exceptions.filter(
    ({ outcome, subjectKind }) => outcome === "holds" && (!real || subjectKind === "real"),
  );
  const limits = [...conditions, ...shown.map(({ shows = "" }) => shows)];
  if (limits.length > 0) return { verdict: real ? "qualified" : "illustrated", remark: limits.map(sentence).join(" ") };
  // Where an exception could not be looked for, "reproduced" would say more than is known.
  const unsought = exceptions.filter(isUnjudged);
  const promised = unsought.find(({ outside }) => !outside);
  if (promised) return untestable(promised.observed);
  const remarks = new Set(support.flatMap(({ reach }) => reach ?? []));
  if (unsought.length > 0) remarks.add("Within the contract. An exception outside it was not looked for.");
  return { verdict: real ? "reproduced" : "illustrated", ...(remarks.size > 0 && { remark: [...remarks].join(" ") }) };
}

function isUnjudged({ outcome }: Measurement): boolean {
  return outcome === "not-judged";
}

function untestable(why: string): Conclusion {
  return { verdict: "not testable here", remark: sentence(why) };
}

/** One that starts with an id keeps its spelling. */
function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/(?<![.!?])$/, ".");
}
