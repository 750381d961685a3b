import type { Source } from "../syntax/source.js";

/** An agent as a file's format shows it, before its keys are read. */
export interface FoundAgent {
  /** The map that has its fields. */
  record: Source;
  /** In `ours`, every key is one that routecheck documents. A `standard` format, such as A2A, has many that are not. */
  format: "ours" | "table" | "standard" | "other";
  /** What the format itself says, which only `--map` overrules. */
  id?: string;
  tags?: string[];
  routable?: false;
  /** Its name if it has no `id`, such as its key in a map of agents. */
  key?: string;
  /** The map that has its labels, if that is not `record`. */
  labelled?: Source;
}
