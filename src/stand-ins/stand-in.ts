import { once } from "node:events";
import type { ListenOptions, Server, Socket } from "node:net";

/**
 * Something that routecheck plays around a router: the model, or the agents. It is started once, records each run
 * apart, and is stopped once. Nothing that it records comes from the router's own account.
 */
export interface StandIn {
  /** Leaves no process, port or file behind. */
  stop(): Promise<void>;
}

/** One run, as a stand-in sees it. */
export interface Recording<Seen> {
  /** Ends the run, and gives what was seen in it. Whatever comes later is no part of it. */
  close(): Seen;
}

/** Serves until `stop`, which also cuts the connections that clients keep open. */
export async function serve(server: Server, where: ListenOptions): Promise<StandIn> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    // A client that is killed resets its connection, which `close` then tells.
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  });
  await once(server.listen(where), "listening");
  return {
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
