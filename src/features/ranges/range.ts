import * as z from "zod";

/** A field's values as a contract may write them: `min`, `min + step`, and so on up to `max`. */
export interface Range {
  min: number;
  max: number;
  /** Default: 1. */
  step?: number;
}

/** With more digits than this, neighbouring values could round to the same number. */
const MOST_DIGITS = 15;

export const rangeSchema = z
  .strictObject({
    min: z.number(),
    max: z.number(),
    step: z.number().positive().optional().describe("The distance between two values. Default: 1"),
  })
  .superRefine((range, context) => {
    const flaw = flawIn(range);
    if (flaw) context.addIssue({ code: "custom", message: flaw });
  });

function flawIn(range: Range): string | undefined {
  const { min, max, step } = range;
  if (min > max) return `\`min\` is ${min}, which is more than \`max\`, ${max}`;
  if (step === undefined && ![min, max].every(Number.isInteger))
    return "a range holds whole numbers unless it has a `step`. Add one, such as `step: 0.01`";
  if (min < max && min + (step ?? 1) > max + 1e-9 * (step ?? 1))
    return "`step` is more than the distance from `min` to `max`";
  const digits = Math.log10(Math.max(1, Math.abs(min), Math.abs(max))) + decimalsOf(range);
  return digits > MOST_DIGITS ? `its values would have more than ${MOST_DIGITS} digits, the limit` : undefined;
}

/** How many decimal places the range's values need. */
export function decimalsOf({ min, step = 1 }: Range): number {
  const places = (value: number): number => {
    const [digits = "", exponent] = value.toExponential().split("e");
    return (digits.split(".")[1]?.length ?? 0) - Number(exponent);
  };
  return Math.max(0, places(min), places(step));
}

/** The value that is this many steps above `min`, as a person would write it: 0.3, and not 0.30000000000000004. */
export function valueAt(range: Range, place: number): number {
  // Adding 0 turns -0 into 0.
  return Number((range.min + place * (range.step ?? 1)).toFixed(decimalsOf(range))) + 0;
}

/** How many steps a number is above `min`. It is a fraction for a number that lies between two values. */
export function placeOf(range: Range, value: number): number {
  const place = (value - range.min) / (range.step ?? 1);
  return valueAt(range, Math.round(place)) === value ? Math.round(place) : place;
}

export function lastPlace(range: Range): number {
  return Math.floor(placeOf(range, range.max));
}

/** The range's values at these places, lowest first. A place outside the range has none. */
function valuesAt(range: Range, places: number[]): number[] {
  const inside = [...new Set(places)].filter((place) => place >= 0 && place <= lastPlace(range));
  return inside.sort((a, b) => a - b).map((place) => valueAt(range, place));
}

/** The values that stand for the range wherever a list is needed: its ends and their neighbours, its middle, and 0. */
export function landmarksOf(range: Range): number[] {
  const last = lastPlace(range);
  return valuesAt(range, [0, 1, Math.floor(last / 2), last - 1, last, Math.round(placeOf(range, 0))]);
}

/** The values on both sides of a number, or the number itself if it is one. `reach` takes in that many more on each side. */
export function valuesAround(range: Range, value: number, reach: 0 | 1): number[] {
  const place = placeOf(range, value);
  return valuesAt(range, [Math.ceil(place) - reach, Math.floor(place), Math.ceil(place), Math.floor(place) + reach]);
}

/** For shrinking: how far a value is from `min`, in steps. One that is not in the range counts as past its end. */
export function rankIn(range: Range, value: unknown): number {
  const [place, last] = [typeof value === "number" ? placeOf(range, value) : -1, lastPlace(range)];
  return Number.isInteger(place) && place >= 0 && place <= last ? place : last + 1;
}

/** For shrinking: `min`, and then values that halve the distance to this one, so that a threshold is found in few tries. */
export function valuesBelow(range: Range, value: unknown): number[] {
  const rank = rankIn(range, value);
  const values: number[] = [];
  for (let gap = rank; gap >= 1; gap = Math.floor(gap / 2)) values.push(valueAt(range, rank - gap));
  return values;
}
