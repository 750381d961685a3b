import { printable } from "../text.js";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Colour = keyof typeof CODES;

/** Colours text that is already printable, if standard output is a terminal that wants colour (see NO_COLOR). */
export function paint(colour: Colour, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

export const MARKS = {
  held: (): string => paint("green", "✓"),
  failed: (): string => paint("red", "✗"),
  "not judged": (): string => paint("dim", "-"),
};

export function warningLines(warnings: string[]): string[] {
  return warnings.map((warning) => `${paint("yellow", "!")} ${printable(warning)}`);
}
