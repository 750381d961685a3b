import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm prepares a checkout on `npm ci`, on `npm pack` and when it installs from git. It also does so on every
// `npx routecheck`, which should start at once. This file is plain JavaScript so that saying no costs nothing.
if (process.env.npm_command !== "exec" || !existsSync("dist/cli/main.js")) {
  execSync("npm run build && tsc -p tsconfig.build.json && tsx scripts/prune-types.ts", { stdio: "inherit" });
}
