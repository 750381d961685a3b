import { parse } from "node:path";

/** The id of an agent that only its file names. */
export function stemOf(path: string): string {
  return parse(path).name.replace(/(?<=.)\.manifest$/i, "");
}
