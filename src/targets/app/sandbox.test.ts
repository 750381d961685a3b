import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { masked } from "../../secrets/mask.js";
import { startChild } from "../child.js";
import { openSandbox } from "./sandbox.js";

// Every host here is a listener of the test's own, a name under .invalid, or text that is handed to the refusing proxy.

const hasNamespaces = spawnSync("unshare", ["--net", "--map-current-user", "ip", "link"]).status === 0;
let [model, service, sandbox] = [];

async function listener(name) {
  const server = createServer((_, response) => response.end(name)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: server.address().port, url: `http://127.0.0.1:${server.address().port}/v1` };
}

async function inside(script) {
  const child = startChild([process.execPath, "-e", script], 0, sandbox.confinement("dummy"));
  const [output] = await Promise.all([text(child.stdout), text(child.stderr), child.ended]);
  return output.trim();
}

const getting = (...urls) => `(async () => { for (const url of ${JSON.stringify(urls)})
  console.log(await new Promise((done) => require("http").get(url, (got) => got.on("data", (body) => done(String(body))))
    .on("error", ({ code }) => done(code)))) })()`;

function tellProxy(request) {
  const { port } = new URL(sandbox.confinement("").env.https_proxy);
  const socket = connect(Number(port), "127.0.0.1");
  socket.write(request);
  return text(socket);
}

beforeEach(async () => {
  [model, service] = [await listener("model"), await listener("service")];
});
afterEach(() => {
  sandbox?.close();
  for (const { server } of [model, service]) server.close();
  vi.unstubAllEnvs();
});

test("the user's keys, addresses and proxies are replaced, and so are those that a .env file would fill", async () => {
  for (const name of ["OPENAI_API_KEY", "OPENAI_API_BASE", "https_proxy", "no_proxy"])
    vi.stubEnv(name, "the user's own");
  sandbox = await openSandbox(model.url);
  const env = JSON.parse(await inside("console.log(JSON.stringify(process.env))"));
  expect(Object.values(env)).not.toContain("the user's own");
  expect(env).toMatchObject({
    OPENAI_API_KEY: "dummy",
    ANTHROPIC_API_KEY: "dummy",
    AI_GATEWAY_API_KEY: "dummy",
    OPENAI_API_BASE: model.url,
    ANTHROPIC_API_URL: new URL(model.url).origin,
    OPENAI_AGENTS_DISABLE_TRACING: "1",
  });
});

test("a key under a name of the app's own is replaced, in the environment or in a .env file, whose secrets are masked", async () => {
  const folder = mkdtempSync(join(tmpdir(), "routecheck-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const key = `sk-${"made-up".repeat(4)}`;
  writeFileSync(
    join(folder, ".env.local"),
    `\uFEFFBRAIN="${key}"\r\n  \r\nexport LLM_API_KEY=x\r\nSTRIPE_KEY=y1y2y3y4\r\n`,
  );
  vi.spyOn(process, "cwd").mockReturnValueOnce(folder);
  vi.stubEnv("OPENAI_KEY_PROD", "z");
  sandbox = await openSandbox(model.url);
  const { env } = sandbox.confinement("dummy");
  expect(masked("it failed with y1y2y3y4")).toMatch(/with ..ROUTECHECK_STRIPE_KEY.$/);
  expect([env.BRAIN, env.LLM_API_KEY, env.OPENAI_KEY_PROD, env.STRIPE_KEY]).toEqual([
    "dummy",
    "dummy",
    "dummy",
    undefined,
  ]);
});

test.runIf(hasNamespaces)("a namespace reaches the stand-in, and a service only if it is listed", async () => {
  sandbox = await openSandbox(model.url);
  expect(await inside(getting(model.url, service.url))).toBe("model\nECONNREFUSED");
  sandbox.close();
  sandbox = await openSandbox(model.url, [`localhost:${service.port}`]);
  expect(await inside(getting(service.url, `http://localhost:${service.port}`))).toBe("service\nservice");
  expect(sandbox.protection().level).toBe("namespace");
});

test.runIf(hasNamespaces)("a namespace records the look-up of a client that heeds no variable", async () => {
  sandbox = await openSandbox(model.url);
  const script = `require("dns").promises.lookup("models.invalid").catch(({ code }) => console.log(code))`;
  expect(await inside(script)).toBe("ENOTFOUND");
  expect(sandbox.protection().refused_hosts).toEqual(["models.invalid"]);
});

test("without a namespace, the result says why, and Node is still stopped", async () => {
  vi.stubEnv("PATH", "");
  sandbox = await openSandbox(model.url);
  expect(await inside(getting(model.url, "http://models.invalid"))).toBe("model\nENOTFOUND");
  expect(sandbox.protection()).toMatchObject({ level: "proxy", why: /./, refused_hosts: ["models.invalid"] });
  expect(await sandbox.unlessBreached(Promise.resolve("fine"))).toBe("fine");
});

test.each([
  ["api.openai.com", /OPENAI_BASE_URL/],
  ["API.Anthropic.com.", /ANTHROPIC_BASE_URL/],
  ["generativelanguage.googleapis.com", /GOOGLE_GEMINI_BASE_URL/],
  ["shop.openai.azure.com", /AZURE_OPENAI_ENDPOINT/],
  ["bedrock-runtime.us-east-1.amazonaws.com", /use an OpenAI/],
  ["ai-gateway.vercel.sh", /@ai-sdk\/openai/],
])("the proxy refuses %s, and names what would redirect it", async (host, line) => {
  vi.stubEnv("PATH", "");
  sandbox = await openSandbox(model.url);
  const stopped = sandbox.unlessBreached(new Promise(() => {})).catch(({ message }) => message);
  expect(await tellProxy(`CONNECT ${host}:443 HTTP/1.1\r\n\r\n`)).toMatch(/^HTTP\/1.1 403/);
  expect(await stopped).toContain(host.toLowerCase().replace(/\.$/, ""));
  expect(await stopped).toMatch(line);
});

test("a client that sends everything to the proxy reaches the stand-in and nothing else", async () => {
  sandbox = await openSandbox(model.url);
  expect(await tellProxy(`GET ${model.url} HTTP/1.0\r\n\r\n`)).toMatch(/model$/);
  expect(await tellProxy(`GET ${service.url} HTTP/1.0\r\n\r\n`)).toMatch(/^HTTP\/1.1 403/);
  expect(await tellProxy("\u0016\u0003nonsense")).toMatch(/^HTTP\/1.1 403/);
});

test("a maker's host cannot be listed, and nor can nonsense", async () => {
  const { allowedBy } = await import("./hosts.js");
  expect(() => allowedBy("https://api.openai.com/v1")).toThrow(/serves real models/);
  expect(() => allowedBy("a b")).toThrow(/takes a host/);
  expect(allowedBy("5432")).toEqual([{ host: "localhost", port: 5432 }]);
  expect(allowedBy("postgres://me@db.test:5432/shop")).toEqual([{ host: "db.test", port: 5432 }]);
});
