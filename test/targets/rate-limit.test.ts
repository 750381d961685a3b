import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { check } from "../../src/engine/check.js";
import { diff } from "../../src/engine/diff/diff.js";
import { replay } from "../../src/engine/replay.js";
import { parseContract } from "../../src/features/index.js";
import { outcomeOf } from "../../src/result/outcome.js";
import { builtIn } from "../../src/routers/built-in.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { routecheck } from "../support/cli.js";

const contract = parseContract("basic");
const said = vi.spyOn(console, "error");
beforeEach(() => void said.mockReset().mockImplementation(() => {}));

/** A server that refuses a request with whatever `refusal(number)` gives: a status and headers. */
async function limited(refusal, router = "reference") {
  const { route } = builtIn(router);
  const times = [];
  const server = createServer(async (request, response) => {
    const { id, scenario } = await json(request).catch(() => ({}));
    const refused = refusal(times.push(Date.now()));
    if (refused) response.writeHead(...refused).end();
    else if (scenario) response.end(JSON.stringify({ id, decisions: route(scenario) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { spec: { target: `http://127.0.0.1:${server.address().port}` }, contract, times };
}

const AN_HOUR = [429, { "retry-after": 3600 }];

test.each([
  ["seconds", [429, { "retry-after": 1 }], 1000],
  [
    "a date by its own clock",
    [503, { date: "Mon, 01 Jan 2001 00:00:00 GMT", "retry-after": "Mon, 01 Jan 2001 00:00:01 GMT" }],
    1000,
  ],
  ["no header", [429], 50],
])("a refusal with %s is waited out, and the run passes", async (_, refusal, least) => {
  const server = await limited((number) => number === 1 && refusal);
  const result = await check({ ...server, runs: 20 });
  expect([outcomeOf(result).code, result.runs, result.warnings]).toEqual([0, 20, [expect.stringContaining("waited")]]);
  expect(server.times[1] - server.times[0]).toBeGreaterThanOrEqual(least);
  expect(said).toHaveBeenCalledTimes(least >= 1000 ? 1 : 0);
});

test("a date that names no zone is in GMT, whatever ours is", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => vi.unstubAllEnvs());
  const headers = { date: "Mon, 01 Jan 2001 00:00:00 GMT", "retry-after": "Mon Jan  1 01:00:00 2001" };
  const { partial } = await check(await limited((number) => number > 1 && [503, headers]));
  expect(partial).toMatch(/3,600 seconds/);
});

const cases = Array(40).fill({ file: "a.yaml", scenario: withDefaults({ agents: [{ id: "a" }], steps: [{}] }) });

test.each([
  ["check", [429, { "retry-after": 60 }], /past --time/, (server) => check({ ...server, time: 30_000 })],
  ["check with no --time", AN_HOUR, /5 minutes in all/, check],
  ["diff", AN_HOUR, /3,600 seconds/, (server) => diff({ ...server, against: server.spec })],
  ["replay", AN_HOUR, /3,600 seconds/, (server) => replay(cases, server)],
])("%s is inconclusive if it cannot afford the wait, and sends no more", async (_, refusal, why, run) => {
  const server = await limited((number) => number > 30 && refusal);
  const result = await run(server);
  expect([outcomeOf(result).code, result.defects, result.partial]).toEqual([3, [], expect.stringMatching(why)]);
  expect(server.times.length).toBeLessThanOrEqual(40);
});

test("an audit that cannot afford the wait says so", async () => {
  const { spec } = await limited(() => AN_HOUR);
  const run = await routecheck(["audit", "--target", spec.target, "--claim", "union-coverage-fixed", "--json"]);
  expect([run.code, run.json().partial]).toEqual([3, expect.stringMatching(/0 of 1 claim\. .*3,600 seconds/)]);
});

test("a defect that was found before the limit is kept", async () => {
  const server = await limited((number) => number > 150 && AN_HOUR, "fault:similarity-veto");
  const { defects } = await check(server);
  expect(new Set(defects.map(({ symptom, recurs }) => `${symptom} ${recurs}`))).toContain("step-refused unconfirmed");
  expect(defects.map(({ invariant }) => invariant)).not.toContain("well-formed");
});

test("an interruption ends a wait", async () => {
  const interrupt = new AbortController();
  said.mockImplementation(() => setImmediate(() => interrupt.abort()));
  const result = await check({ ...(await limited(() => [429, { "retry-after": 200 }])), signal: interrupt.signal });
  expect([result.defects, result.partial]).toEqual([[], "It was interrupted."]);
});
