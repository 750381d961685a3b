import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withClient } from "../engine/client.js";
import { packageFile } from "../package.js";
import { isBuiltIn } from "../routers/built-in.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { quoted } from "../stand-ins/agents/launcher.js";
import { isAddress } from "../targets/address.js";
import { watchTarget } from "./outside.js";
import { type LiveOptions, warmUp } from "./run.js";
import { type Connections, readTrace, STRACE_OPTIONS } from "./trace.js";

const LINGER_MS = 1000;

/**
 * Runs a plan, with stand-ins for its agents, and watches the system calls of the router and all its children. That sees
 * a router in any language. `unwatched` says why it could not be done, and what would mend that.
 */
export async function watchConnections(
  scenario: Scenario,
  options: LiveOptions,
): Promise<(Connections & { answer: Answer }) | { unwatched: string }> {
  const { spec } = options;
  if ("target" in spec && isBuiltIn(spec.target))
    return {
      unwatched: "a built-in router has no process of its own to watch. Name your router with `exec` or `target`",
    };
  if ("target" in spec && isAddress(spec.target))
    return { unwatched: "the connections of a router behind an address cannot be watched. Start it with `exec`" };
  const unwatched = whyNoStrace();
  if (unwatched) return { unwatched };

  const folder = mkdtempSync(join(tmpdir(), "routecheck-"));
  const trace = join(folder, "trace");
  const router =
    "exec" in spec
      ? ["/bin/sh", "-c", spec.exec]
      : [process.execPath, packageFile("dist/targets/host.js"), spec.target];
  const exec = ["exec", "strace", ...STRACE_OPTIONS, "-o", trace, ...router].map(quoted).join(" ");
  try {
    writeFileSync(trace, "");
    return await withClient({ ...options, spec: { exec } }, async ({ ask }) => {
      await warmUp(ask, scenario, options);
      const planSentAt = statSync(trace).size;
      const { answer, socket } = await watchTarget(ask, scenario, LINGER_MS);
      const text = readFileSync(trace, "latin1");
      if (text.length <= planSentAt && "decisions" in answer)
        return {
          unwatched:
            "the process that answered made no system call that strace saw. Start the router itself with `exec`",
        };
      return { ...readTrace(text, planSentAt, socket), answer };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function whyNoStrace(): string | undefined {
  if (process.platform !== "linux")
    return "connections can be watched only on Linux. Run the audit there, or in a Linux container";
  const { error, status, stderr } = spawnSync("strace", [...STRACE_OPTIONS, "-o", "/dev/null", "/bin/sh", "-c", ":"], {
    encoding: "utf8",
  });
  if (error)
    return "connections are watched with strace, which is not on the PATH. Install it, as with `apt-get install strace`";
  if (status === 0) return undefined;
  return `strace cannot watch a process here (${stderr.trim().split("\n")[0]}). It needs version 5.3 or later, and leave to use ptrace: in Docker, add \`--cap-add SYS_PTRACE\``;
}
