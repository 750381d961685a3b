export const MB = 2 ** 20;

/** Well above real use. docs/reference/inputs.md lists them. */
export const LIMITS = {
  jsonBytes: 256 * MB,
  /** YAML and CSV take far more memory for each byte than JSON does. */
  textBytes: 16 * MB,
  yamlEntries: 1_000_000,
  /** The entries of one list or map. */
  yamlList: 100_000,
  recordingLineBytes: 64 * MB,
  /** A gzipped log may unpack to more than `gzipRatio` times its size only for a stretch of this length. */
  gzipStretchBytes: 64 * MB,
  gzipRatio: 200,
  nesting: 64,
  /** What YAML aliases may add to a file, counted in values. */
  aliasedValues: 2_000_000,
  agents: 100_000,
  steps: 10_000,
  events: 100_000,
  folderEntries: 100_000,
} as const;
