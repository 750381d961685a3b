import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { UsageError } from "../scenario/usage-error.js";
import { answerRequest, type Handler, REQUEST_TOO_LONG } from "./answering.js";
import { MESSAGE_LIMIT } from "./lines.js";

const LOOPBACK = "127.0.0.1";

/** Answers POSTs on this machine alone, until the process ends. Gives the address. */
export async function answerHttp(port: number, handle: Handler): Promise<string> {
  const server = createServer((request, response) => {
    if (request.method !== "POST") {
      response.writeHead(405, { allow: "POST" }).end("POST a request of routecheck's wire protocol.\n");
      return;
    }
    let body = "";
    request.setEncoding("utf8").on("data", (text: string) => {
      if (body.length <= MESSAGE_LIMIT) body += text;
    });
    request.on("end", async () => {
      response.setHeader("content-type", "application/json");
      response.end(body.length > MESSAGE_LIMIT ? REQUEST_TOO_LONG : await answerRequest(body, handle));
    });
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: Error) => {
    throw new UsageError(`Cannot serve on port ${port}: ${error.message}`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
