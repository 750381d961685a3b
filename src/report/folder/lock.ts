import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "../text.js";

/** Lists the locks of this run, so that a probe script or a command that it starts does not wait for it. */
const HELD = "ROUTECHECK_HELD_FOLDERS";
const RETRY_MS = 100;

type Release = () => void;

/** Waits until no other run is using the folder, and holds it until it is released or this process ends. */
export async function holdFolder(folder: string): Promise<Release> {
  for (let attempt = 0; ; attempt++) {
    const release = await holdFolderIfFree(folder);
    if (release) return release;
    if (attempt === 0)
      console.error(
        printable(
          `routecheck: Waiting for another run that writes to ${folder}. To run both at once, give each its own --out.`,
        ),
      );
    await sleep(RETRY_MS);
  }
}

/**
 * The lock is a local socket that is named after the folder. The system frees it when its process ends, even by
 * SIGKILL, which it would not do for a lock file.
 */
export async function holdFolderIfFree(folder: string): Promise<Release | undefined> {
  const name = `routecheck-${createHash("sha256").update(realPath(folder)).digest("hex").slice(0, 24)}`;
  const held = process.env[HELD] ?? "";
  if (held.includes(name)) return () => {};
  const address = addressOf(name);
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    // A sandbox that allows no sockets must not stop the run.
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") return () => {};
    return (await removedIfDead(address)) ? holdFolderIfFree(folder) : undefined;
  }
  process.env[HELD] = `${held} ${name}`;
  return () => {
    server.close();
    process.env[HELD] = process.env[HELD]?.replace(` ${name}`, "");
  };
}

/** Linux and Windows have sockets that are no file. */
function addressOf(name: string): string {
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

/** Where a socket is a file, that file outlives a process that was killed. */
async function removedIfDead(address: string): Promise<boolean> {
  if (!address.endsWith(".sock")) return false;
  const socket = connect(address);
  const dead = await once(socket, "connect").then(
    () => false,
    ({ code }) => code === "ECONNREFUSED",
  );
  socket.destroy();
  if (dead) rmSync(address, { force: true });
  return dead;
}

/** One name for a folder, by whatever link it is reached, and whether or not it exists yet. */
function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}
