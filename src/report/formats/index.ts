import type { Result } from "../../result/result.js";
import { UsageError } from "../../scenario/usage-error.js";
import { jsonText, shown } from "../text.js";

export interface Format {
  file: string;
  /** The kinds of result that it has no way to express. */
  unsuited?: Result["kind"][];
  render(result: Result): Promise<string>;
}

const FORMATS: Record<string, Format> = {
  json: { file: "result.json", render: async (result) => jsonText(result) },
};

/** The formats to write, JSON first and always. Call it before a run, so that a wrong name costs no time. */
export function checkFormats(kind: Result["kind"], { format = [] }: { format?: string[] }): Format[] {
  const suited = new Map(Object.entries(FORMATS).filter(([, { unsuited }]) => !unsuited?.includes(kind)));
  return [...new Set(["json", ...format.map((name) => name.toLowerCase())])].map((name) => {
    const chosen = suited.get(name);
    if (chosen) return chosen;
    const problem = Object.hasOwn(FORMATS, name)
      ? `The ${name} format does not suit this ${kind}`
      : `Unknown format ${shown(name)}`;
    throw new UsageError(`${problem}. Choose from ${[...suited.keys()].join(", ")}.`);
  });
}
