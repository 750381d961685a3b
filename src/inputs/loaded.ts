import type { InputHash } from "../result/provenance.js";

/** What a reader gives: the value, the files that it came from, and what the caller should tell the user. */
export interface Loaded<T> {
  value: T;
  inputs: InputHash[];
  warnings: string[];
}

/** A value made from several readings, with all their files and warnings. */
export function joined<T>(value: T, parts: readonly (Loaded<unknown> | undefined)[]): Loaded<T> {
  const inputs = parts.flatMap((part) => part?.inputs ?? []);
  return {
    value,
    inputs: [...new Map(inputs.map((input) => [input.path, input])).values()],
    warnings: [...new Set(parts.flatMap((part) => part?.warnings ?? []))],
  };
}
