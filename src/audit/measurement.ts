import { valueAt } from "../inputs/syntax/source.js";
import type { Amount, EvidenceResult } from "../result/audit.js";
import { fieldsInWords, matches, type Pattern } from "./pattern.js";

/** What one piece of evidence showed. */
export interface Measurement {
  outcome: "holds" | "fails" | "not-judged";
  /** What was seen, or why nothing could be told. */
  observed: string;
  /** How much there was to judge. */
  amount?: Amount;
  /** It is about something that the router does not promise. */
  outside?: true;
  /** The router crashed, hung or erred. */
  outage?: true;
  /** It holds, by so little that another machine may find otherwise. */
  narrow?: true;
  /** Where it shows less than a reader may think, as a sentence. It does not change the verdict. */
  reach?: string;
  /** The case that breaks an invariant. */
  found?: EvidenceResult["found"];
}

export function notJudged(why: string): Measurement {
  return { outcome: "not-judged", observed: why };
}

export function outsideContract(features: string[]): Measurement {
  return { ...notJudged(`the contract lacks ${[...new Set(features)].join(", ")}`), outside: true };
}

export function outage(why: string): Measurement {
  return { ...notJudged(why), outage: true };
}

export function judgedOn(count: number, unit: string, measured: Measurement): Measurement {
  return { ...measured, amount: { count, unit } };
}

/** Several measurements as one, which holds only if they all do. */
export function allOf(parts: Measurement[]): Measurement {
  const worst = parts.find(({ outcome }) => outcome === "fails") ?? parts.find(({ outcome }) => outcome !== "holds");
  const narrow = !worst && parts.some((part) => part.narrow);
  return {
    outcome: "holds",
    ...worst,
    ...(narrow && { narrow }),
    observed: parts.map(({ observed }) => observed).join("; "),
  };
}

/** Holds measured values against what the ledger expects of them. */
export function compared(measured: object, expect: Record<string, Pattern | undefined>): Measurement {
  const parts = Object.entries(expect).map(([name, wanted]) => {
    const value = valueAt(measured, [name]);
    return { name, wanted, value, match: matches(value, wanted) };
  });
  const list = (some: typeof parts, side: "value" | "wanted"): string =>
    fieldsInWords(Object.fromEntries(some.map((part) => [part.name, part[side]])));
  const [seen, wrong] = [
    parts.filter(({ value }) => value !== undefined),
    parts.filter(({ match }) => match === false),
  ];
  if (wrong.length > 0) {
    return { outcome: "fails", observed: `${list(seen, "value")}, where the ledger expects ${list(wrong, "wanted")}` };
  }
  const open = parts.filter(({ match }) => match === undefined);
  if (open.length > 0) return notJudged(`too little is reported to tell whether ${list(open, "wanted")}`);
  return { outcome: "holds", observed: list(seen, "value") };
}
