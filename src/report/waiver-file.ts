import type { Case } from "../contract/case.js";
import { packMarks } from "../engine/6-waive/record.js";
import type { Defect, RunResult } from "../result/run.js";
import { WAIVER_VERSION, type Waiver } from "../scenario/case.js";
import { KNOWN_ONLY_BY_TRIAL } from "../scenario/parts.js";
import type { Covers } from "../scenario/waiver.js";
import { caseOf, yamlText } from "./case-file.js";

/** A waiver is read in a review, so it stays under this many bytes, and its lines under this many characters. */
const MOST_BYTES = 3000;
const LINE_WIDTH = 100;
const LONGEST_MESSAGE = 400;

/** With fewer failures than this, what they all have in common may be chance. */
const FAILURES_TO_GO_BY = 10;

/**
 * The waiver for some defects of a check. It keeps one case, `chosen` or else their smallest, to tell later whether the
 * bug is still there. The case is left out if it is long, or holds the user's queries or rows. The record then tells that.
 */
export function waiverFor(defects: Defect[], run: RunResult, waiver: Waiver, chosen?: Case): Case {
  const shown = defects.toSorted((a, b) => unsteadiness(a) - unsteadiness(b))[0] as Defect;
  const { id, invariant, contract, message, expect, frequency, scenario, preceded_by } =
    chosen ?? caseOf(shown, run.contract);
  const isGenerated = !chosen && shown.count > 0 && run.record !== undefined && !run.record.own_plans;
  const hasQueries = [scenario, ...(preceded_by ?? [])].some(({ steps = [] }) => steps.some(({ query }) => query));
  const isPrivate = run.log !== undefined || (hasQueries && !isGenerated);

  // A message may quote the query, as when the router's error does.
  const said = isPrivate ? undefined : message?.slice(0, LONGEST_MESSAGE);
  const head = { format_version: WAIVER_VERSION, id, invariant, waiver, message: said } as const;
  const whole = { ...head, contract, expect, frequency, scenario, preceded_by, covers: coversFor(defects, run) };
  if (!isPrivate && fits(whole)) return whole;
  for (let kept = run.record?.marks.length ?? 0; ; kept = Math.floor(kept * 0.9)) {
    const brief = {
      ...head,
      contract: typeof contract === "string" ? contract : {},
      scenario: {},
      covers: coversFor(defects, run, kept),
    };
    if (kept === 0 || fits(brief)) return brief;
  }
}

/** A case with few agents has few ties, so it goes on failing when the router breaks ties in another way. */
function unsteadiness({ recurs, scenario }: Defect): number {
  return (recurs === "flaky" ? 1000 : 0) + (scenario.agents?.length ?? 0);
}

function coversFor(waived: Defect[], { defects, runs, record }: RunResult, marksKept?: number): Covers {
  const needsOf = ({ evidence, count }: Defect): string[] =>
    record && evidence && count >= FAILURES_TO_GO_BY
      ? evidence.needs.filter((part) => !KNOWN_ONLY_BY_TRIAL.includes(part))
      : [];
  const not = defects.filter((defect) => !waived.includes(defect)).map(({ id }) => id);
  return {
    made: new Date().toISOString(),
    ids: Object.fromEntries(waived.map((defect) => [defect.id, needsOf(defect)])),
    ...(not.length > 0 && { not }),
    runs,
    ...(record && {
      record: {
        seed: record.seed,
        scenarios: record.scenarios,
        marks: packMarks(record.marks.slice(0, marksKept)),
        ...(record.handoffs && { handoffs: record.handoffs }),
      },
    }),
  };
}

const fits = (saved: Case): boolean => Buffer.byteLength(waiverText(saved)) < MOST_BYTES;

export function waiverText(saved: Case): string {
  return yamlText(saved, LINE_WIDTH);
}
