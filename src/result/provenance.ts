import * as z from "zod";
import { FORMAT_VERSIONS } from "../scenario/case.js";

// Each kind of result is declared once, as a schema, and its types follow from that. These are the pieces that they share.
export const text = z.string();
export const texts = z.array(text);
export const count = z.number().int().min(0);
export const counts = z.record(text, count);
export const figure = z.number();

/** One way in which a run tested too little. With any gap, finding no defect is exit 3 and not a pass. */
export const gap = z.object({
  /** A clause: "the rule stays-in-region never shut an agent out". */
  cause: text,
  /** A sentence or two on what to change. */
  mend: text,
});

const inputHash = z.object({ path: text, sha256: text });
export type InputHash = z.infer<typeof inputHash>;

/** What every result carries, so that a reader can tell what was run, on what. */
export const provenance = z.object({
  format_version: z.literal(FORMAT_VERSIONS),
  /** The version of routecheck. */
  version: text,
  /** Absent where nothing was drawn at random. */
  seed: figure.optional(),
  inputs: z.array(inputHash),
});
