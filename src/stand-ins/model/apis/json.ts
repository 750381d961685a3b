// A request's body comes from any program. These read a part of it as the expected type, or else as that type's empty value.

export type Json = Record<string, unknown>;

export function isRecord(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function record(value: unknown): Json {
  return isRecord(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** One object counts as a list of one, as it does for Gemini. */
export function records(value: unknown): Json[] {
  return [value].flat().filter(isRecord);
}

export function string(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** The text of a message's content, which every API gives as a string or as parts that have `text`. */
export function textOf(content: unknown): string {
  return lines([content].flat().map((part) => string(isRecord(part) ? part.text : part)));
}

export function lines(texts: string[]): string {
  return texts.filter((text) => text !== "").join("\n");
}

/** Undefined if the text is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
