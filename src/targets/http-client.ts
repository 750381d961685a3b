import http, { type ClientRequest, type IncomingHttpHeaders } from "node:http";
import https from "node:https";
import type { Outage } from "../scenario/decision.js";
import { MESSAGE_LIMIT, TOO_LONG } from "./lines.js";
import { watchdog } from "./watchdog.js";
import { protocolFault } from "./wire.js";

export interface Response {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

interface Client {
  /** Whether a connection was ever made. */
  reached(): boolean;
  post(body: string): Promise<Response | Outage>;
  /** Closes every connection. Requests in flight never settle. */
  disconnect(): void;
}

/** POSTs over kept-alive connections. Requests time out together, once none has been answered for `allowed()` ms. */
export function httpClient(url: URL, allowed: () => number): Client {
  const secure = url.protocol === "https:";
  const transport = secure ? https : http;
  const agent = new transport.Agent({ keepAlive: true });
  const flying = new Map<ClientRequest, (result: Response | Outage) => void>();
  const clock = watchdog(allowed, () => {
    const message = `The target gave no answer in ${allowed()} ms.`;
    for (const request of flying.keys()) finish(request, { kind: "timeout", message });
  });
  let reached = false;

  function finish(request: ClientRequest, result: Response | Outage): void {
    const resolve = flying.get(request);
    if (!flying.delete(request)) return;
    if ("kind" in result) request.destroy();
    if (flying.size === 0) clock.stop();
    else {
      clock.reset();
      setImmediate(makeWay);
    }
    resolve?.(result);
  }

  /** A single-threaded server accepts no new connection while an idle one stays open. */
  function makeWay(): void {
    if ([...flying.keys()].every((request) => request.reusedSocket)) return;
    for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
  }

  function send(body: string, resolve: (result: Response | Outage) => void, pooled: boolean): void {
    const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
    const request = transport.request(url, { method: "POST", headers, agent: pooled && agent });
    const broken = (error: NodeJS.ErrnoException): void =>
      finish(request, { kind: "crash", message: `The connection failed (${error.message.trim() || error.code}).` });
    let responded = false;
    if (flying.size === 0) clock.reset();
    flying.set(request, resolve);

    if (!reached) {
      request.on("socket", (socket) =>
        socket.once(secure ? "secureConnect" : "connect", () => {
          reached = true;
        }),
      );
    }
    request.on("error", (error) => {
      // The server may have closed an idle connection just as it was used again.
      if (responded || !request.reusedSocket || !flying.delete(request)) return broken(error);
      send(body, resolve, false);
      makeWay();
    });
    request.on("response", (response) => {
      responded = true;
      let text = "";
      response.setEncoding("utf8").on("data", (chunk: string) => {
        text += chunk;
        if (text.length > MESSAGE_LIMIT) finish(request, protocolFault(`sent a body ${TOO_LONG}`, text));
      });
      response.on("error", broken);
      response.on("end", () =>
        finish(request, { status: response.statusCode ?? 0, headers: response.headers, body: text }),
      );
    });
    request.end(body);
  }

  return {
    reached: () => reached,
    post: (body) => new Promise((resolve) => send(body, resolve, true)),
    disconnect() {
      const dropped = [...flying.keys()];
      flying.clear();
      clock.stop();
      for (const request of dropped) request.destroy();
      agent.destroy();
    },
  };
}
