import * as z from "zod";
import { counted, number } from "../wording/numbers.js";
import { allOf, type Measurement, notJudged } from "./measurement.js";
import { inWords, matches, patternSchema } from "./pattern.js";

// Figures over many rows or timings. Each is given with the number behind it, and shows nothing if that is too small.

const PERCENTILES = { p50: 50, p90: 90, p95: 95, p99: 99 };
export type Figure = "mean" | keyof typeof PERCENTILES;
export const FIGURES = ["mean", ...Object.keys(PERCENTILES)] as Figure[];

export const rangeSchema = z
  .strictObject({ min: z.number().optional(), max: z.number().optional() })
  .refine(({ min, max }) => (min ?? max) !== undefined, "give a min, a max or both");
export type Range = z.infer<typeof rangeSchema>;

export const limitSchema = z.union([rangeSchema, z.number()]).optional();
export const figureFields = {
  mean: limitSchema,
  p50: limitSchema,
  p90: limitSchema,
  p95: limitSchema,
  p99: limitSchema,
};
export type Figures = Partial<Record<Figure, Range | number>>;

const fraction = z.number().min(0).max(1, "a share is from 0 to 1, so 10% is 0.1").optional();
export const shareRangeSchema = z.union([
  z
    .strictObject({ min: fraction, max: fraction })
    .refine(({ min, max }) => (min ?? max) !== undefined, "give a min, a max or both"),
  fraction.unwrap(),
]);
export const shareSchema = z
  .strictObject({ of: patternSchema.optional(), min: fraction, max: fraction })
  .refine(({ min, max }) => (min ?? max) !== undefined, "give a min, a max or both")
  // A min would read as "each gets at least this", and a log does not show a value that got nothing.
  .refine(
    ({ of, min }) => of !== undefined || min === undefined,
    "a min needs `of`. Without it, give only a max, for the largest share",
  );

/** The fewest numbers of which one lies above the percentile: 20 for p95. With fewer, it is just the greatest. */
export function fewestFor(figure: Figure): number {
  return figure === "mean" ? 2 : 100 / (100 - PERCENTILES[figure]);
}

/** A percentile is by nearest rank, so it is always one of the numbers. */
export function figureOf(figure: Figure, sorted: Float64Array): number {
  if (figure === "mean") return sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
  return sorted[Math.ceil((PERCENTILES[figure] * sorted.length) / 100) - 1] as number;
}

export function figuresIn(expect: Figures): Figure[] {
  return FIGURES.filter((figure) => expect[figure] !== undefined);
}

/** `noun` is what each number came from, such as "row". `show` writes a figure. */
export function measureFigures(
  numbers: number[],
  expect: Figures,
  noun: string,
  show: (value: number) => string = inWords,
): Measurement {
  const sorted = Float64Array.from(numbers).sort();
  const all = counted(numbers.length, noun);
  return allOf(
    figuresIn(expect).map((figure) => {
      if (numbers.length < fewestFor(figure))
        return notJudged(`a ${figure} needs at least ${counted(fewestFor(figure), noun)}, and this has ${all}`);
      const value = figureOf(figure, sorted);
      return held(value, expect[figure] as Range | number, `the ${figure} is ${show(value)} over ${all}`);
    }),
  );
}

/** `name` is what the share is called, such as "the share of helper". */
export function measureShare(name: string, hits: number, total: number, range: Range, noun: string): Measurement {
  const observed = `${name} is ${inWords(hits / total)}, or ${number(hits)} of ${counted(total, noun)}`;
  const measured = held(hits / total, range, observed);
  // "At most 1 in 10" is not shown by 0 in 5.
  const bounds = Object.values(range).filter((bound) => bound > 0 && bound < 1);
  const fewest = Math.max(1, ...bounds.map((bound) => Math.ceil(1 / Math.min(bound, 1 - bound) - 1e-6)));
  if (measured.outcome === "fails" || total >= fewest) return measured;
  return notJudged(`${observed}, but it takes ${counted(fewest, noun)} to show ${inWords(range)}`);
}

/** A limit allows only for the error of arithmetic. What a pattern allows for rounding would hide one row in a million. */
function held(value: number, range: Range | number, observed: string): Measurement {
  const slack = 1e-12 * Math.abs(value);
  const isWithin = ({ min = -Infinity, max = Infinity }: Range): boolean =>
    value + slack >= min && value - slack <= max;
  return (typeof range === "number" ? matches(value, range) : isWithin(range))
    ? { outcome: "holds", observed }
    : { outcome: "fails", observed: `${observed}, where the ledger expects ${inWords(range)}` };
}
