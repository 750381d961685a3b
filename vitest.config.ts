import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,properties,test}/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // No test mocks a module, so files can share one module graph and load it once.
    isolate: false,
    // Many tests wait on a child process, so one worker more than there are cores keeps them busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
  },
});
