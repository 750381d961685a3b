import * as z from "zod";
import type { Citation, Source } from "../result/audit.js";
import { text } from "./fields.js";

export const sourceSchema = z.strictObject({
  id: text,
  title: text,
  author: text.optional(),
  project: text.optional(),
  date: text.optional(),
  address: text.optional(),
}) satisfies z.ZodType<Source>;

export const citationSchema = z.strictObject({ source: text, section: text }) satisfies z.ZodType<Citation>;

/** Names each source by its title, so that a claim can be traced from any one row of a report. */
export function citationsText(citations: Citation[], sources: Source[]): string {
  const titleOf = (id: string): string => sources.find((source) => source.id === id)?.title ?? id;
  return citations.map(({ source, section }) => `“${titleOf(source)}”, § ${section}`).join("; ");
}
