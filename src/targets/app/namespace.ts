import { spawn, spawnSync } from "node:child_process";
import { lookup } from "node:dns/promises";
import type { Server } from "node:net";
import { packageFile } from "../../package.js";
import { UsageError } from "../../scenario/usage-error.js";
import { type Destination, forward } from "./hosts.js";

/** A destination, and the address at which it is to be found inside the namespace. */
export type Door = Destination & { address: string };

/** What the process that holds the namespace tells us. A `door` comes with the server that listens for it. */
export type HolderMessage = { door: Door } | { refused: string } | { ready: true };

export interface Namespace {
  /** Runs the command that follows it inside the namespace. */
  launcher: string[];
  servers: Server[];
  close(): void;
}

/** `unshare` makes the namespace and `nsenter` joins it. Anyone but root needs a user namespace too, and keeps their id in it. */
const AS_ROOT = { make: ["--net"], join: ["--net"] };
const AS_USER = {
  make: ["--net", "--map-current-user", "--keep-caps"],
  join: ["--net", "--user", "--preserve-credentials"],
};

/** A Linux network namespace from which only these destinations can be reached, or else why there can be none. */
export async function openNamespace(
  open: Destination[],
  onRefused: (host: string) => void,
): Promise<Namespace | string> {
  if (process.platform !== "linux") return "only Linux has network namespaces";
  const doors = await Promise.all(open.map(doorTo));
  const asRoot = process.getuid?.() === 0 ? await hold(AS_ROOT, doors, onRefused) : undefined;
  return typeof asRoot === "object" ? asRoot : hold(AS_USER, doors, onRefused);
}

/** A host keeps its real address inside, since /etc/hosts may give that to the app. */
async function doorTo(destination: Destination): Promise<Door> {
  const { address } = await lookup(destination.host, { family: 4 }).catch(({ code }) => {
    throw new UsageError(`--allow-host names ${destination.host}, which has no IPv4 address (${code}).`);
  });
  return { ...destination, address };
}

function hold(flags: typeof AS_ROOT, doors: Door[], onRefused: (host: string) => void): Promise<Namespace | string> {
  const program = [process.execPath, packageFile("dist/targets/app/namespace-holder.js"), JSON.stringify(doors)];
  const holder = spawn("unshare", [...flags.make, ...program], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const join = ["--target", String(holder.pid), ...flags.join];
  const servers: Server[] = [];
  const close = (): void => void holder.kill("SIGKILL");
  let complaint = "";
  holder.stderr?.on("data", (text) => {
    complaint += text;
  });
  return new Promise((resolve) => {
    holder.on("error", () => resolve("the program unshare is not installed"));
    holder.on("close", () => {
      for (const server of servers) server.close();
      resolve(complaint.trim().split("\n")[0] || "unshare failed");
    });
    holder.on("message", (message: HolderMessage, server: Server) => {
      // A listening socket stays in the namespace where it was made, while the connection that we make starts in ours.
      if ("door" in message) servers.push(server.on("connection", (socket) => forward(socket, message.door)));
      else if ("refused" in message) onRefused(message.refused);
      else if (spawnSync("nsenter", [...join, "true"]).status === 0)
        resolve({ launcher: ["nsenter", ...join], servers, close });
      else {
        complaint = "the program nsenter cannot join a namespace";
        close();
      }
    });
  });
}
