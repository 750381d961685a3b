const SOURCES = {
  reference: ["dispatcher.ts", "turns.ts", "stages/*.ts"],
  auction: ["auction.ts"],
  market: ["market.ts"],
};

const router = process.env.ROUTER ?? "reference";
if (!Object.hasOwn(SOURCES, router)) throw new Error(`ROUTER must be one of ${Object.keys(SOURCES).join(", ")}.`);

export default {
  mutate: [...SOURCES[router].map((file) => `src/routers/${file}`), "!**/*.test.ts"],
  // Each mutant is a new process, and a bundle starts several times faster than tsx.
  buildCommand: "esbuild properties/mutation/judge.ts --bundle --platform=node --format=esm --outfile=dist/judge.js",
  testRunner: "command",
  commandRunner: { command: `node dist/judge.js ${router}` },
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 60_000,
  ignorePatterns: ["/dist", "/docs", "/fixtures", "/reports"],
  disableTypeChecks: false,
  reporters: ["clear-text", "progress", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: `reports/latest/mutation-${router}.json` },
};
