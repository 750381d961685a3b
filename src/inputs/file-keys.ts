import * as z from "zod";
import { FORMAT_VERSIONS } from "../scenario/case.js";

/** What a file of ours may carry beside its content. */
export const fileKeys = {
  $schema: z.string().optional().describe("For editors: where this file's JSON Schema is"),
  format_version: z.literal(FORMAT_VERSIONS).optional(),
};
