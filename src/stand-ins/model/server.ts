import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import * as zlib from "node:zlib";
import { type StandIn, serve } from "../stand-in.js";
import { makerOf } from "./apis/index.js";

export interface HttpRequest {
  /** The path, with any query. */
  url: string;
  /** By names in lower case. */
  headers: IncomingHttpHeaders;
  body: string;
}

export interface HttpResponse {
  status: number;
  type: string;
  body: string;
}

const LOOPBACK = "127.0.0.1";
const MOST_MEGABYTES = 16;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const TOO_LARGE = `The request is larger than ${MOST_MEGABYTES} MB.`;

type Unpack = (packed: Buffer, options: { maxOutputLength: number }) => Buffer;
const UNPACK = new Map<string, Unpack | undefined>([
  ["identity", (body) => body],
  ["gzip", zlib.gunzipSync],
  ["deflate", zlib.inflateSync],
  ["br", zlib.brotliDecompressSync],
  // Node has this from version 22.15 on.
  ["zstd", Reflect.get(zlib, "zstdDecompressSync")],
]);

/** Serves `respond` to this machine alone, on a free port. */
export async function serveHttp(
  respond: (request: HttpRequest) => HttpResponse,
): Promise<StandIn & { origin: string }> {
  // With no time limit on an idle connection, a client can never send a call into one that is being closed.
  const server = createServer({ keepAliveTimeout: 0, noDelay: true }, (incoming, outgoing) => {
    const head = { url: incoming.url ?? "", headers: incoming.headers };
    const send = ({ status, type, body }: HttpResponse): void => {
      outgoing.writeHead(status, { "content-type": type, "content-length": Buffer.byteLength(body) }).end(body);
    };
    const chunks: Buffer[] = [];
    let size = 0;
    // The rest of a huge request is read and dropped, since many clients read no answer until they have sent it all.
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MOST_BYTES) chunks.push(chunk);
      else chunks.length = 0;
    });
    incoming.on("end", () => {
      const body = size > MOST_BYTES ? refusal(head, 413, TOO_LARGE) : unpacked(head, Buffer.concat(chunks));
      send(typeof body === "string" ? respond({ ...head, body }) : body);
    });
  });
  // A library's caller need not stop it for their process to end.
  server.unref().on("connection", (socket) => socket.unref());
  const { stop } = await serve(server, { host: LOOPBACK, port: 0 });
  return { origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`, stop };
}

function unpacked(head: Omit<HttpRequest, "body">, packed: Buffer): string | HttpResponse {
  const encoding = head.headers["content-encoding"]?.toLowerCase() || "identity";
  const unpack = UNPACK.get(encoding);
  if (!unpack) return refusal(head, 415, `The content encoding ${encoding} is not supported.`);
  try {
    return new TextDecoder().decode(unpack(packed, { maxOutputLength: MOST_BYTES }));
  } catch (error) {
    return error instanceof RangeError
      ? refusal(head, 413, TOO_LARGE)
      : refusal(head, 400, `The body is not ${encoding}.`);
  }
}

/** A base URL that ends in a slash, or that lacks one, changes nothing. */
export function urlOf({ url }: Pick<HttpRequest, "url">): URL {
  const [path = "", query = ""] = url.split(/\?(.*)/);
  const parts = path.replace(/%3A/gi, ":").split("/").filter(Boolean);
  return Object.assign(new URL(`http://${LOOPBACK}`), { pathname: parts.join("/"), search: query });
}

export function json(body: unknown, status = 200): HttpResponse {
  return { status, type: "application/json", body: JSON.stringify(body) };
}

/** An error in the shape that the client's own maker gives. Clients do not retry the statuses that we use. */
export function refusal(head: Omit<HttpRequest, "body">, status: number, message: string): HttpResponse {
  return json(makerOf(urlOf(head), head.headers).error(status, `routecheck's stand-in model: ${message}`), status);
}
