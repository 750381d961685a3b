// A stand-in is what routecheck plays around a router: the model, or the agents. Each is started by `serve`, keeps a
// `Recording` of what reaches it, and is stopped. Nothing that it records comes from the router's own account.
import { once } from "node:events";
import type { ListenOptions, Server, Socket } from "node:net";

export interface StandIn {
  /** Frees the address at once. Clients then have `graceMs` to hang up, and by default are cut off. */
  stop(graceMs?: number): Promise<void>;
}

/** One run, as a stand-in sees it. */
export interface Recording<Seen> {
  /** Ends the run, and gives what was seen in it. Whatever comes later is no part of it. */
  close(): Seen;
}

/** Gives what a run came to, and what was seen of it. The recording is closed however the run ends. */
export async function recorded<Result, Seen>(
  recording: Recording<Seen>,
  run: () => Promise<Result>,
): Promise<[Result, Awaited<Seen>]> {
  const result = await run().catch(async (error) => {
    await recording.close();
    throw error;
  });
  return [result, await recording.close()];
}

export async function serve(server: Server, where: ListenOptions): Promise<StandIn> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    // A client that is killed resets its connection, which `close` then tells.
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  });
  await once(server.listen(where), "listening");
  return {
    async stop(graceMs = 0) {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.end();
      const cutOff = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, graceMs);
      await closed;
      clearTimeout(cutOff);
    },
  };
}
