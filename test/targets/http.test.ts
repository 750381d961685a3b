import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect } from "vitest";
import { UsageError } from "../../src/scenario/usage-error.js";
import { askAll, test as base, echo, queries } from "./support.js";

/** `serve(behave)` starts a server that calls `behave` for each request, and opens it as a target. */
const test = base.extend({
  async serve({ bench }, use) {
    const server = createServer();
    const stop = () => server.close().closeAllConnections();
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(async (behave, { timeout, user = "" } = {}) => {
      server.on("request", async (request, response) => {
        const { id, scenario } = await json(request).catch(() => ({}));
        const query = scenario?.steps[0].query;
        const answer = () => response.end(JSON.stringify({ id, ...echo(query) }));
        if (scenario) behave({ id, query, request, response, answer, server, stop });
      });
      return {
        target: await bench.open({ target: `http://${user}127.0.0.1:${server.address().port}` }, timeout),
        stop,
      };
    });
    stop();
  },
});

function pour(response) {
  response.write("x".repeat(2 ** 20), (error) => error || pour(response));
}

describe.concurrent("an HTTP server", () => {
  test.for([
    ["hangs", "timeout", /no answer in 1500 ms/, () => {}, 1500],
    ["resets", "crash", /connection failed/, ({ request }) => request.socket.resetAndDestroy()],
    ["drops every connection", "crash", /connection failed/, ({ server }) => server.closeAllConnections()],
    ["stops mid-body", "crash", /connection failed/, ({ response }) => response.write("{", () => response.destroy())],
    ["returns 500", "error", /500 Internal Server Error: boom/, ({ response }) => response.writeHead(500).end("boom")],
    [
      "redirects",
      "error",
      /redirect to \/next/,
      ({ response }) => response.writeHead(307, { location: "/next" }).end(),
    ],
    ["returns a bare 503", "error", /503/, ({ response }) => response.writeHead(503).end()],
    ["sends a page", "protocol", /not a JSON object: <html>/, ({ response }) => response.end("<html>")],
    ["gives a wrong id", "protocol", /not its request's/, ({ response }) => response.end('{"id":0,"decisions":[]}')],
    ["gives no decisions", "protocol", /neither/, ({ id, response }) => response.end(JSON.stringify({ id }))],
    ["sends an endless body", "protocol", /limit of 64 MiB/, ({ response }) => pour(response)],
  ])("that %s on one request of many has that one blamed", async ([, kind, message, onBad, timeout], { serve }) => {
    const { target } = await serve((call) => (call.query === "bad" ? onBad(call) : call.answer()), { timeout });
    const asked = queries(30).with(12, "bad");
    const answers = await askAll(target, asked);
    expect(answers[12].outage).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(answers.toSpliced(12, 1)).toEqual(asked.toSpliced(12, 1).map(echo));
  });

  test("that refuses from the start is the user's mistake", async ({ serve }) => {
    const { target, stop } = await serve(() => {});
    stop();
    const error = await askAll(target, queries(3)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(/^Cannot reach http:\/\/127.0.0.1:\d+\. .*ECONNREFUSED/);
  });

  test("that refuses later gives outages", async ({ serve }) => {
    const { target, stop } = await serve(({ answer }) => answer());
    await askAll(target, ["a"]);
    stop();
    expect((await askAll(target, queries(8))).map(({ outage }) => outage.kind)).toEqual(Array(8).fill("crash"));
  });

  test("keeps its connections, and gets the address's credentials", async ({ serve }) => {
    const sockets = new Set();
    const { target } = await serve(
      ({ request, response, answer }) => {
        sockets.add(request.socket);
        return request.headers.authorization === `Basic ${btoa("me:pw")}` ? answer() : response.writeHead(401).end();
      },
      { user: "me:pw@" },
    );
    expect(await askAll(target, queries(300))).toEqual(queries(300).map(echo));
    expect(sockets.size).toBeLessThan(30);
    expect(target.restartable).toBe(false);
  });

  test("may close a kept connection just as it is used again", async ({ serve }) => {
    const used = new Set();
    const { target } = await serve(({ request: { socket }, answer }) =>
      used.has(socket) ? socket.destroy() : used.add(socket) && answer(),
    );
    expect(await askAll(target, queries(20))).toEqual(queries(20).map(echo));
  });

  test("that takes one request at a time, and returns 429 to the rest, is sent one at a time", async ({ serve }) => {
    let working = false;
    let refused = 0;
    const { target } = await serve(({ response, answer }) => {
      if (working) return response.writeHead(429).end(`${++refused}`);
      working = true;
      setTimeout(() => {
        working = false;
        answer();
      }, 10);
    });
    expect(await askAll(target, queries(40))).toEqual(queries(40).map(echo));
    expect(refused).toBeLessThan(20);
  });

  test.for(["HTTP/1.0", "HTTP/1.1"])("may be Python's single-threaded one, on %s", async (version, { bench, skip }) => {
    skip(Boolean(spawnSync("python3", ["--version"]).error), "python3 is not installed");
    const server = spawn("python3", ["test/targets/single-threaded.py", version], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const [port] = await once(server.stdout, "data");
      const target = await bench.open({ target: `http://127.0.0.1:${Number(port)}` }, 2 ** 28);
      expect(await askAll(target, queries(300))).toEqual(queries(300).map(echo));
    } finally {
      server.kill();
    }
  });
});
