// A real redis-server of our own, on a socket in a temporary folder. It listens on no port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export async function startRedis() {
  const folder = mkdtempSync(join(tmpdir(), "redis-"));
  const path = join(folder, "socket");
  let server;

  async function start() {
    // Each change is written to the append-only file before it is answered, so a kill loses nothing.
    const flags = ["--port", "0", "--unixsocket", "new", "--save", "", "--appendonly", "yes", "--appendfsync", "no"];
    server = spawn("redis-server", flags, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
    await once(server, "spawn");
    for await (const line of createInterface(server.stdout)) {
      // Clients find the socket only now. One that came while Redis was loading would wait on a timer.
      if (/ready to accept/i.test(line)) return renameSync(join(folder, "new"), path);
    }
    throw new Error("redis-server ended before it was ready.");
  }
  await start();

  return {
    path,
    async restart() {
      server.kill("SIGKILL");
      await once(server, "exit");
      await start();
    },
    stop() {
      server.kill("SIGKILL");
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
