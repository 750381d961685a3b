import { existsSync, readFileSync } from "node:fs";

/** The whole recordings, where they lie beside the checkout; the project holds only samples of the large ones. */
export const FULL_RECORDINGS = "../shared/recordings";
export const hasFullRecordings = existsSync(FULL_RECORDINGS);

export const recordingPath = (name) => `${hasFullRecordings ? FULL_RECORDINGS : "fixtures/recordings"}/${name}.jsonl`;

export const rowsOf = (name) =>
  readFileSync(recordingPath(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
