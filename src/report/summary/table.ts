/** A table that the terminal and Markdown both draw. */
export interface Table {
  head: string[];
  rows: string[][];
  /** The columns that hold figures, which are set to the right. */
  figures?: number[];
}

/** A label and its text. */
export type Fact = [label: string, text: string];

/** The facts that have a text. */
export function present(facts: [label: string, text: string | number | undefined][]): Fact[] {
  return facts.flatMap(([label, text]) => (text === undefined || text === "" ? [] : [[label, String(text)]]));
}
