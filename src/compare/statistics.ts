const Z_95 = 1.959964;

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function median(values: number[]): number {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** The 95% Wilson score interval of a share of `count` trials. */
export function wilson(share: number, count: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / count;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return [rounded(Math.max(0, centre - reach)), rounded(Math.min(1, centre + reach))];
}

/** To nine places, so that shares such as 1/3 add up to the same figure in any order. */
export function rounded(value: number): number {
  return Number(value.toFixed(9));
}
