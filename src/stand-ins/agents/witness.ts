import { createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../../scenario/types.js";
import { type Recording, serve } from "../stand-in.js";
import { openLauncher } from "./launcher.js";
import { type Identity, now, type Report, type Request } from "./protocol.js";

/** One process of one agent, as it reported itself. */
export interface Life {
  agent: string;
  /** Absent until it has booted, and for good if it was killed first. */
  upAt?: number;
  messages: Message[];
}

export interface Message extends Pick<Request, "ask" | "step"> {
  at: number;
  /** When the work that it asked for was done. */
  doneAt?: number;
}

/** Sees agents start and hear messages, in one run. Closing it ends every agent, once all that they reported is read. */
export interface Witness extends Recording<Promise<Life[]>> {
  /** The path at which the stand-ins report. */
  socket: string;
  command(id: string): string;
  /** Every process so far, in order of starting. */
  lives(): Life[];
  /** Waits until nothing has happened for `quiet` milliseconds and no agent is still booting, or `most` at most. */
  settle(quiet: number, most: number): Promise<void>;
}

const POLL_MS = 10;
const GRACE_MS = 2000;

/** Each run has its own socket and script, so that a router that starts an agent late cannot add it to the next run. */
export async function startAgents(agents: Agent[]): Promise<Witness> {
  const launcher = openLauncher();
  const places = new Map(agents.map(({ id }, index) => [id, index]));
  const seen = new Map<number, Life & { identity: Identity }>();
  const connected = new Map<Socket, number>();
  let lastEvent = now();

  function readLaunches(): void {
    for (const { agent: index, pid } of launcher.launches()) {
      const agent = agents[index];
      if (!agent || seen.has(pid)) continue;
      const { id, bid, prices } = agent;
      seen.set(pid, { agent: id, messages: [], identity: { id, bid, prices } });
      lastEvent = now();
    }
  }

  function hear(socket: Socket, report: Report): void {
    lastEvent = now();
    if ("up" in report) {
      readLaunches();
      if (seen.has(report.up)) connected.set(socket, report.up);
    }
    const life = seen.get(connected.get(socket) ?? 0);
    if (!life) socket.destroy();
    else if ("heard" in report) life.messages.push({ ...report.heard, at: report.at });
    else if ("done" in report) Object.assign(life.messages.at(-1) ?? {}, { doneAt: report.at });
    else {
      life.upAt = report.at;
      socket.write(`${JSON.stringify(life.identity)}\n`);
    }
  }

  const server = createServer((socket) => {
    const leave = (): boolean => connected.delete(socket);
    socket.on("end", leave);
    createInterface(socket)
      .on("error", leave)
      .on("line", (line) => hear(socket, JSON.parse(line)));
  });
  const { stop } = await serve(server, { path: launcher.socket });

  const booting = (): number[] => [...seen].flatMap(([pid, { upAt }]) => (!upAt && signal(pid, 0) ? pid : []));

  return {
    socket: launcher.socket,
    command: (id) => launcher.command(places.get(id) ?? -1),
    lives() {
      readLaunches();
      return [...seen.values()];
    },
    async settle(quiet, most) {
      const began = now();
      do {
        await sleep(POLL_MS);
        readLaunches();
      } while (now() - began < most && (booting().length > 0 || now() - Math.max(began, lastEvent) < quiet));
    },
    async close() {
      readLaunches();
      for (const pid of booting()) signal(pid, "SIGKILL");
      await stop(GRACE_MS);
      for (const pid of connected.values()) signal(pid, "SIGKILL");
      launcher.remove();
      return [...seen.values()];
    },
  };
}

/** False if there is no such process. */
function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
