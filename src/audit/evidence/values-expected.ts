import * as z from "zod";
import { foldKey } from "../../inputs/schema/near-keys.js";
import { has, isMapping } from "../../inputs/syntax/source.js";
import { counted } from "../../wording/numbers.js";
import {
  FIGURES,
  type Figures,
  figureFields,
  figuresIn,
  limitSchema,
  measureFigures,
  measureShare,
  type Range,
  shareSchema,
} from "../figures.js";
import { type Measurement, notJudged } from "../measurement.js";
import { clashIn, inWords, matches, numberIn, type Pattern, patternSchema } from "../pattern.js";

/** What a ledger expects of a log's values: figures over its rows, and a pattern for the distinct values. */
export interface Expected {
  figures: Figures;
  share?: z.infer<typeof shareSchema>;
  rows?: Range | number;
  distinct?: Pattern;
}

const overRows = z.looseObject({ ...figureFields, share: shareSchema.optional(), rows: limitSchema });

export const expectedSchema = patternSchema.superRefine((expect, context) => {
  if (!isMapping(expect)) return;
  for (const issue of overRows.safeParse(expect).error?.issues ?? []) context.addIssue({ ...issue });
});

export function expectedOf(expect: Pattern): Expected {
  if (!has(expect, "share", "rows", ...FIGURES)) return { figures: {}, distinct: expect };
  const { share, rows, ...rest } = overRows.parse(expect);
  const others = Object.entries(rest).filter(([key]) => !Object.hasOwn(figureFields, key));
  return { figures: rest, share, rows, ...(others.length > 0 && { distinct: Object.fromEntries(others) as Pattern }) };
}

/** Counts a log's values as they stream by, for the figures and the share. */
export class RowCounts {
  private readonly numbers: number[] = [];
  private values = 0;
  private hits = 0;
  /** For a share with no `of`: how often each value came. */
  private readonly byValue = new Map<string, number>();
  private notANumber?: string;
  private clash?: string;
  private readonly wantsNumbers: boolean;

  constructor(
    private readonly path: string,
    private readonly expected: Expected,
  ) {
    this.wantsNumbers = figuresIn(expected.figures).length > 0;
  }

  add(value: unknown): void {
    const { share } = this.expected;
    this.values++;
    if (share?.of !== undefined) {
      const match = matches(value, share.of);
      if (match) this.hits++;
      else if (match === undefined) this.clash ??= `${inWords(value)} cannot be held against ${inWords(share.of)}`;
      else this.clash ??= clashIn(value, share.of, [this.path]);
    } else if (share && value !== null && value !== "") {
      if (typeof value === "object")
        this.clash ??= `${this.path} has ${inWords(value)}, and the largest share needs single values. For the items of a list, write ${this.path}.*`;
      else this.byValue.set(String(value), (this.byValue.get(String(value)) ?? 0) + 1);
    }
    if (!this.wantsNumbers || value === null || value === "") return;
    const number = numberIn(value);
    if (number === undefined) this.notANumber ??= `${this.path} has ${inWords(value)}, which is not a number`;
    else this.numbers.push(number);
  }

  /** `rows` is how many the evidence selected, with a value or without. */
  measurements(rows: number): Measurement[] {
    const { figures, share } = this.expected;
    const noun = this.path.split(".").includes("*") ? "value" : "row";
    const outOf = (counts: number, measured: Measurement): Measurement =>
      noun === "row" && counts < rows
        ? {
            ...measured,
            observed: `${measured.observed} (leaving out ${counted(rows - counts, "row")} with no ${this.path})`,
          }
        : measured;
    const parts: Measurement[] = [];
    if (this.notANumber) parts.push(notJudged(this.notANumber));
    else if (this.wantsNumbers) parts.push(outOf(this.numbers.length, measureFigures(this.numbers, figures, noun)));
    if (this.clash) parts.push(notJudged(this.clash));
    else if (share) {
      const { of, ...range } = share;
      const measured =
        of === undefined
          ? this.largestShare(range, noun)
          : measureShare(`the share of ${inWords(of)}`, this.hits, this.values, range, noun);
      parts.push(outOf(this.values, measured));
    }
    return parts;
  }

  private largestShare(range: Range, noun: string): Measurement {
    const [largest] = [...this.byValue].sort(([, a], [, b]) => b - a);
    if (!largest) return notJudged(`every ${this.path} is blank`);
    const measured = measureShare(
      `the largest share, that of ${inWords(largest[0])},`,
      largest[1],
      this.values,
      range,
      noun,
    );
    if (measured.outcome !== "holds") return measured;
    // One agent that is logged as both "Helper" and "helper" could be over the limit unseen.
    const folded = new Map<string, number>();
    for (const [value, count] of this.byValue) {
      const together = (folded.get(foldKey(value)) ?? 0) + count;
      if (!matches(together / this.values, range))
        return notJudged(
          `${measured.observed}, but ${inWords(value)} is also spelt in another way, and together they are over the limit`,
        );
      folded.set(foldKey(value), together);
    }
    return measured;
  }

  get isEmpty(): boolean {
    return this.values === 0;
  }
}
