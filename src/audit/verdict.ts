import type { ClaimResult } from "../result/audit.js";
import type { Finding } from "./finding.js";
import type { Standing } from "./subject.js";

export interface Weighed extends Finding {
  standing: Standing;
  /** The ledger's words for what it shows. */
  shows?: string;
}

/** The only place where a verdict is made. `support` holds at least one finding. */
export function verdictOf(support: Weighed[], exceptions: Weighed[] = []): Pick<ClaimResult, "verdict" | "remark"> {
  if (support.some(({ outcome, standing }) => outcome === "fails" && standing !== "model"))
    return { verdict: "refuted" };

  // Where an exception could not be looked for, "reproduced" would say more than is known.
  const gaps = [...support, ...exceptions.filter(({ outside }) => !outside)].filter(
    ({ outcome }) => outcome === "not-judged",
  );
  const untold =
    support.some(({ outcome }) => outcome === "not-judged") || !exceptions.some(({ outcome }) => outcome === "holds");
  if (gaps[0] && untold) return { verdict: "not testable here", remark: sentence(gaps[0].observed) };
  if (support.some(({ outcome }) => outcome === "fails")) {
    return {
      verdict: "not testable here",
      remark: "The built-in model does not show it, and a model refutes nothing.",
    };
  }

  const real = support.every(({ standing }) => standing === "real");
  const shown = exceptions.filter(({ outcome, standing }) => outcome === "holds" && (!real || standing === "real"));
  if (shown.length > 0) {
    return {
      verdict: real ? "qualified" : "illustrated",
      remark: shown.map(({ shows = "" }) => sentence(shows)).join(" "),
    };
  }
  const verdict = real ? "reproduced" : "illustrated";
  const unsought = exceptions.some(({ outside }) => outside);
  return unsought
    ? { verdict, remark: "Within the contract. An exception outside it was not looked for." }
    : { verdict };
}

/** A sentence that starts with an id keeps its spelling. */
function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/(?<![.!?])$/, ".");
}
