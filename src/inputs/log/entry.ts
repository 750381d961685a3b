import type { Mapping } from "../syntax/source.js";
import type { Chunks } from "./bytes.js";
import type { Damage } from "./damage.js";

/** One file of a log, as the reader of each format is given it. */
export interface LogFile {
  /** As the reports name it. */
  path: string;
  format: "json" | "table" | "traces";
  chunks: Chunks;
  damage: Damage;
  /** Unknown in a table whose cells are not divided by commas, where `1,5` may be a number. */
  decimalMark?: ".";
  headerLine?: number;
}

/** One row of a log as it was written: an object of JSON, a row of a table, or the attributes of a span. */
export interface Entry {
  file: LogFile;
  line: number;
  value: Mapping;
  /** The JSON that it was parsed from. */
  text?: string;
  /** Its exporter says that it dropped some attributes, so a key that is absent may have had a value. */
  isPartial?: boolean;
  rivals?: Rival[];
}

/** Another value that a call's spans give for a key. The value is left out if parsing has lost it. */
export type Rival = [key: string, value?: unknown];

/** Rows come a chunk's worth at a time, as an `await` for each would cost more than parsing it. A batch may be empty. */
export type Batches<T> = AsyncIterable<T[]>;
