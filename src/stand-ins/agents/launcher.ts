import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../../package.js";
import { UsageError } from "../../scenario/usage-error.js";

/** A process that has begun to start: which agent of the scenario, by its place. */
interface Launch {
  agent: number;
  pid: number;
}

/** A private folder with the script that starts an agent, and the witness's socket. */
interface Launcher {
  socket: string;
  /** Plain words where the temporary folder's name allows, so that it runs with or without a shell. */
  command(agent: number): string;
  launches(): Launch[];
  remove(): void;
}

/** A socket's path may hold about a hundred bytes. */
const LONGEST_FOLDER = 70;

const folders = new Set<() => void>();
process.on("exit", () => {
  for (const remove of folders) remove();
});

export function openLauncher(): Launcher {
  if (process.platform === "win32") throw new UsageError("Live probes need a POSIX shell. On Windows, use WSL.");
  const folder = mkdtempSync(join(Buffer.byteLength(tmpdir()) > LONGEST_FOLDER ? "/tmp" : tmpdir(), "routecheck-"));
  const [script, ledger, socket] = [join(folder, "start"), join(folder, "launches"), join(folder, "witness")];
  const agent = [process.execPath, packageFile("dist/stand-ins/agents/agent.js"), socket].map(quoted).join(" ");
  // The shell signs in long before Node has booted, so a start is seen even if its target answers or kills it at once.
  // NODE_OPTIONS may hold a loader, which would slow every boot.
  writeFileSync(script, `echo "$1 $$" >> ${quoted(ledger)} || exit\nunset NODE_OPTIONS\nexec ${agent}\n`);
  writeFileSync(ledger, "");

  function remove(): void {
    folders.delete(remove);
    rmSync(folder, { recursive: true, force: true });
  }
  folders.add(remove);

  return {
    socket,
    command: (index) => `/bin/sh ${quoted(script)} ${index}`,
    launches: () =>
      Array.from(readFileSync(ledger, "utf8").matchAll(/^(\d+) (\d+)\n/gm), ([, agent, pid]) => ({
        agent: Number(agent),
        pid: Number(pid),
      })),
    remove,
  };
}

export function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
