import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { givenParts } from "../src/cli/given.js";
import { publish } from "../src/cli/publish.js";
import { replay } from "../src/engine/replay.js";
import { parseContract } from "../src/features/index.js";
import { assertRouter } from "../src/index.js";
import { loadScenario } from "../src/inputs/scenario.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { forgetSecrets } from "../src/secrets/mask.js";
import { scratch } from "../test/support/cli.js";

const names = fc.constantFrom("token", "api_key", "apiKey", "password", "pwd", "jwt", "client_secret", "AUTH", "sig");
/** Its core is in every spelling of the secret, however the rest is escaped or encoded. */
const secrets = fc
  .tuple(fc.stringMatching(/^[a-z]{2}\d[A-Z]{2}[a-z\d]{3,40}$/), fc.constantFrom("", "-x", "_y.z", "+/=", "~"))
  .map(([core, tail]) => ({ core: core.slice(0, 8), value: core + tail }));

/** A shell command that says its arguments and its environment, and answers nothing. */
const talker = (before, after) => `${before} sh -c 'read line; echo "$@"; env; echo "$line"' - ${after} >&2`;

const PLACES = {
  parameter: (name, value, host) => ({ target: `http://${host}/r?a=1&${name}=${encodeURIComponent(value)}` }),
  login: (_, value, host) => ({ target: `http://ann:${encodeURIComponent(value)}@${host}/r` }),
  assignment: (name, value) => ({ exec: talker(`${name}=${value}`, "") }),
  flag: (name, value) => ({ exec: talker("", `--${name} '${value}'`) }),
  header: (name, value) => ({ exec: talker("", `-H "X-${name}: ${value}"`) }),
  environment: (name, value, host) => ({ target: `http://${host}/${value}`, env: { [`MY_${name}`]: value } }),
  field: (name, value) => ({ agent: { attributes: { [name]: value } } }),
  "agent's command": (name, value) => ({ agent: { command: `node agent.js --${name}=${value}` } }),
  "agent's address": (name, value) => ({ agent: { attributes: { url: `https://a.test/?${name}=${value}` } } }),
};

/** A server that fails, and repeats all that it was sent. */
async function echoingServer() {
  const server = createServer(async (request, response) => {
    const { authorization = "" } = request.headers;
    const login = Buffer.from(authorization.slice(6), "base64");
    const body = (await text(request).catch(() => "")).replace(/.*?(?="attributes|"command)/, "");
    response.writeHead(500).end(`${decodeURIComponent(request.url)} ${request.url} ${authorization} ${login} ${body}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** All that a failing run prints and writes, in every format. */
async function outputOf(spec, agent, name) {
  const [folder, out] = [scratch(), scratch()];
  const fleet = join(folder, "fleet.json");
  writeFileSync(fleet, JSON.stringify({ agents: [{ id: "a", capabilities: ["x"], ...agent }] }));
  const contract = parseContract({ fields: { agent: { [name]: [null, "listed"], url: [null, "listed"] } } });
  const given = givenParts({ fleet: [fleet] }, contract).value;
  vi.stubEnv("GITHUB_ACTIONS", "true");
  vi.stubEnv("GITHUB_STEP_SUMMARY", join(out, "summary.md"));
  const spies = ["log", "error"].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  try {
    const result = await replay([{ file: fleet, scenario: withDefaults({ ...given, steps: [{}] }) }], {
      spec,
      contract,
    });
    await publish(result, { out, format: ["md", "html", "junit", "sarif", "code-scanning", "csv"] });
    const files = readdirSync(out, { recursive: true }).filter((file) => file !== "cases");
    const cases = files.filter((file) => file.endsWith(".yaml"));
    expect(cases.map((file) => loadScenario(join(out, file)).value.saved.invariant)).toContain("well-formed");
    return [
      ...spies.flatMap((spy) => spy.mock.calls.flat()),
      ...files.map((file) => readFileSync(join(out, file))),
    ].join();
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
    process.exitCode = undefined;
  }
}

test.each(Object.keys(PLACES))("a secret in a %s is in nothing that a run prints or writes", async (place) => {
  const host = await echoingServer();
  const property = fc.asyncProperty(names, secrets, async (name, { core, value }) => {
    forgetSecrets();
    const { exec, target = `http://${host}`, agent, env = {} } = PLACES[place](name, value, host);
    for (const [variable, held] of Object.entries(env)) vi.stubEnv(variable, held);
    const output = await outputOf(exec ? { exec } : { target }, agent, name);
    expect(output.match(new RegExp(`.{0,80}${core}.{0,20}`))).toBeNull();
    expect(output).toMatch(/\$\{(ROUTECHECK|MY)_\w+\}/);
  });
  await fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
});

test("nor in what assertRouter throws", async () => {
  const property = fc.asyncProperty(names, secrets, async (name, { core, value }) => {
    forgetSecrets();
    const agents = [{ id: "a", capabilities: ["x"], command: `run --${name} ${value}` }];
    const router = () => Promise.reject(new Error(`Cannot start with ${value}`));
    const error = await assertRouter(router, { agents, runs: 1 }).catch((thrown) => thrown);
    expect(error.message).toContain("Cannot start with ${ROUTECHECK_");
    expect(error.stack + error.cause.stack).not.toContain(core);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});
