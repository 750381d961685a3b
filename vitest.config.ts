import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,properties,test}/**/*.test.ts"],
    // A command loads the faults when its options name one. Tests call what lies below the commands.
    setupFiles: ["src/routers/faults/index.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Files share one module graph and load it once. One that mocks a module must reset the graph first.
    isolate: false,
    // Many tests wait on a child process, so one worker more than there are cores keeps them busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
  },
});
