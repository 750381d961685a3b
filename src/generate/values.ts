// Numbers come from grids that hold 0, 1, each threshold and its neighbours: a uniform draw would never hit them.

export const RATES = [0, 0, 0.1, 0.25, 0.4, 0.5, 0.5, 0.6, 0.74, 0.75, 0.9, 1, 1];
export const LATENCIES = [0, 0, 0, 1, 2, 5, 9, 10, 100, 1200, 6000];
export const CONTEXT_GROWTH = [0, 0, 0, 0, 1, 100, 1000, 4096];
export const COSTS = [0, 0, 0, 0.0000002, 0.0000004, 0.0005, 0.002, 0.005, 0.01, 0.02, 0.5, 3, 150];
export const SAMPLE_COUNTS = [0, 1, 1, 2, 12];
export const LOW_SIMILARITIES = [0, -0.5, 0.1, 0.19, 0.19999999];
export const SIMILARITIES = [...LOW_SIMILARITIES, 0.2, 0.2, 0.20000001, 0.21, 0.5, 0.9, 1];
export const WEIGHTS = [0, 0.1, 0.25, 0.5, 1];
export const CAPS = [0, 0, 1, 1, 2, 2, 3, 7];
export const MERIT_FLOORS = [0, 0, 0.1, 0.3, 0.5, 0.5, 0.5, 0.6, 0.8, 1];
export const CHEAP_ENERGY = [0.5, 1, 10, 10];
export const EXPLORATION_RATES = [0.05, 0.5, 0.5, 1];
export const CONFIDENCES = [0, 0.1, 0.2, 0.29, 0.3, 0.3, 0.31, 0.5, 0.5, 0.7, 0.85, 0.9, 1];
export const MINIMUM_BIDS = [0, 0.3, 0.3, 0.5, 0.5, 0.7, 1];
export const REPLY_TIMES = [0, 0, 0, 1, 5, 1999, 2000, 2001, 4000];
export const BID_TIMEOUTS = [0, 5, 2000, 2000, 2000];
export const PRICES = [0, 1, 2, 3, 3, 4, 5, 6, 10, 2.5];

export const QUERIES = ["list the files", "Summarise the report", "find the sum", "why did the build fail?", "q", " "];
export const KEYWORDS = ["list", "files", "sum", "summarise", "find", "why", "build", "run"];

export const HARD_PINS = ["hard", "hard", "HARD", "Hard", "hArd"];
export const SOFT_PINS = ["soft", "soft", "soft", "", "firm", " hard", "hardly"];

export const PLAIN_TAGS = [
  "file_read",
  "code_search",
  "sql",
  "planning",
  "test_run",
  "web_fetch",
  "translate",
  "deploy",
  "image_ocr",
  "math",
];

/** Each row holds different tags that a loose matcher, or a careless key, would confuse. */
export const LOOKALIKE_TAGS = [
  ["file_read", "file_write", "file_reads", "file", "read_file", "fileread", "file_reed", "file_read_all"],
  ["code_search", "web_search", "search", "code", "code_searches", "code_serach"],
  ["sql", "nosql", "sqlite", "sql2"],
  ["test_run", "test_runner", "test", "tests"],
  ["img2", "img4", "img"],
  ["c", "c++", "c#"],
  ["api.v1", "api_v1", "api/v1", "api:v1"],
  ["résumé", "resume"],
  ["a", "b", "ab", "a,b", "a|b"],
  ["read", "write", "admin"].map((scope) => `${"com.example.platform.".repeat(6)}storage.${scope}`),
];

/** Names that mean something to an object, a parser or a regular expression. */
export const AWKWARD_TAGS = [
  "constructor",
  "__proto__",
  "toString",
  "length",
  "0",
  "null",
  "(beta",
  "文件_读取",
  "éditer_texte",
];

/** What a planner says in place of a declared tag. */
export const SYNONYMS = [
  "read_document",
  "grep",
  "database",
  "strategy",
  "verify",
  "browse_web",
  "localise",
  "ship_it",
];

export const BLANK_TAGS = ["", " ", "_", "--"];

export const PLAIN_IDS = [..."abcdefghijklmnopqrstuvwx"];

/** Each row holds different ids that collide once folded, trimmed or stripped of digits, or that an object already has. */
export const AWKWARD_IDS = [
  ["Billing Agent", "billing agent", "billing_agent", "billing-agent"],
  ["a", "A", "a ", "ab"],
  ["img2", "img4", "img10"],
  ["constructor", "__proto__", "toString"],
  ["0", "9", "10", "null"],
  ["é", "e", "ｅ", "🤖"],
];
