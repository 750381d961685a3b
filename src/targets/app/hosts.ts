import { connect, createServer, type Server, type Socket } from "node:net";
import { UsageError } from "../../scenario/usage-error.js";
import { redirectFor } from "./makers.js";

export interface Destination {
  host: string;
  port: number;
}

/** Reads `HOST:PORT` or a URL. A bare host stands for its ports 443 and 80. */
export function destinationsOf(text: string): Destination[] {
  // Under a scheme that it does not know, the parser drops no port as the default one.
  const [, scheme, rest] = /^(?:(\w+):\/\/)?(.*)$/s.exec(text) ?? [];
  if (!URL.canParse(`any://${rest}`)) return [];
  const { hostname, port } = new URL(`any://${rest}`);
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  const ports = port ? [Number(port)] : scheme === "http" ? [80] : scheme === "https" ? [443] : [443, 80];
  return /^[\w.:-]+$/.test(host) ? ports.map((one) => ({ host, port: one })) : [];
}

/** What `--allow-host` opens. */
export function allowedBy(text: string): Destination[] {
  const destinations = destinationsOf(/^\d+$/.test(text) ? `localhost:${text}` : text);
  const [first] = destinations;
  if (!first)
    throw new UsageError(`--allow-host takes a host and perhaps a port, as in localhost:5432, not "${text}".`);
  if (redirectFor(first.host)) throw new UsageError(`--allow-host cannot open ${first.host}: it serves real models.`);
  return destinations;
}

/** Carries a connection on to a destination, until either side closes. */
export function forward(from: Socket, destination: Destination): Socket {
  const to = connect({ ...destination, allowHalfOpen: true, noDelay: true });
  from.allowHalfOpen = true;
  from.on("error", () => to.destroy()).pipe(to);
  to.on("error", () => from.destroy()).pipe(from);
  return to;
}

/** An HTTP proxy that reaches only the `open` destinations, and tells of every other host that it is asked for. */
export function refusingProxy(open: Destination[], onRefused: (host: string) => void): Server {
  return createServer((socket) => {
    socket.on("error", () => {});
    socket.once("data", (request) => {
      const [method, address = ""] = request.toString("latin1").split(" ", 2);
      const [wanted] = destinationsOf(address);
      if (!open.some(({ host, port }) => host === wanted?.host && port === wanted.port)) {
        if (wanted) onRefused(wanted.host);
        socket.end("HTTP/1.1 403 Refused by routecheck\r\ncontent-length: 0\r\nconnection: close\r\n\r\n");
        return;
      }
      const onward = forward(socket, wanted as Destination);
      if (method === "CONNECT") socket.write("HTTP/1.1 200 OK\r\n\r\n");
      else onward.write(request);
    });
  });
}
