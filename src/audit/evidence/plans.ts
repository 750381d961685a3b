import type * as z from "zod";
import type { plansField } from "../fields.js";
import type { AuditState } from "../state.js";

interface Plans {
  file: string;
  /** As a report names them. */
  name: string;
  /** The flags that give them to a command. */
  flags: string[];
  /** Present if they are the rows of a log. */
  log?: { recording: string[]; where?: string };
}

/** The plans that `coverage` or `diff` evidence names. */
export function plansOf(written: z.infer<typeof plansField>, state: AuditState): Plans {
  if (typeof written === "string") {
    const file = state.locate(written);
    return { file, name: file, flags: ["--plan", file] };
  }
  const [file, { where }] = [state.recording(written.recording), written];
  return {
    file,
    name: where === undefined ? file : `${file} where ${where}`,
    flags: ["--recording", file, ...(where === undefined ? [] : ["--where", where])],
    log: { recording: [file], where },
  };
}
