import { once } from "node:events";
import { expect } from "vitest";
import { builtIn } from "../../src/routers/built-in.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { routecheck, start } from "../support/cli.js";
import { test } from "./support.js";

const input = { agents: [{ id: "a", capabilities: ["x"] }], steps: [{ required_capabilities: ["X"] }] };

test("serve fills in defaults, and answers a bad request with an error", async () => {
  const { child, done } = start(["serve"]);
  const requests = [
    "nonsense",
    "",
    '{"id":1,"scenario":{"agents":[{"id":5}]}}',
    JSON.stringify({ id: 2, scenario: input }),
  ];
  child.stdin.end(requests.join("\r\n"));
  const { code, stdout } = await done;
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: null, error: "The request is not a JSON object." },
    { id: 1, error: expect.stringContaining("scenario.agents[0].id") },
    { id: 2, decisions: builtIn("reference").route(withDefaults(input)) },
  ]);
});

test("serve --http 0 prints its address, and a port in use is the user's mistake", async ({ bench }) => {
  const { child, output } = start(["serve", "--target", "auction", "--http", "0"]);
  try {
    await once(child.stderr, "data");
    const [address, port] = output.stderr.match(/http:\/\/127\.0\.0\.1:(\d+)/);
    const scenario = withDefaults(input);
    const target = await bench.open({ target: address });
    expect(await target.ask(scenario)).toEqual({ decisions: builtIn("auction").route(scenario) });
    expect(await routecheck(["serve", "--http", port])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`Cannot serve on port ${port}`),
    });
  } finally {
    child.kill();
  }
});
