import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { routecheck, scratch } from "../support/cli.js";

// No app here connects to a real host or looks one up. A maker's name is only ever handed, as text, to the refusing proxy.

const APP = resolve("test/support/own-app.mjs");
const hasNamespaces = spawnSync("unshare", ["--net", "--map-current-user", "ip", "link"]).status === 0;
const FLEET = `agents:
  - { id: triage, handoffs: [verify], prompt_has: the triage desk }
  - { id: verify, handoffs: [refund], prompt_has: the verify desk }
  - { id: refund, prompt_has: the refund desk }`;
const SOUND = { triage: ["verify"], verify: ["refund"], refund: ["pay"] };
const SKIPPING = { ...SOUND, triage: ["verify", "refund"] };

function project(files = {}) {
  const cwd = scratch();
  for (const [name, text] of Object.entries({ "fleet.yaml": FLEET, ...files })) writeFileSync(join(cwd, name), text);
  return {
    cwd,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    run: (args, app = { agents: SOUND }) =>
      routecheck(args, { cwd, env: { APP: JSON.stringify(app), OPENAI_API_KEY: "the-real-key" } }),
  };
}
const checking = (command, ...more) => ["check", "--app", command, "--fleet", "fleet.yaml", ...more];
const asModule = ["check", "--target", APP, "--fleet", "fleet.yaml", "--contract", "contract.yaml"];
const CONTRACT = { "contract.yaml": "handoffs: {}" };

test("init takes no tool for a hand-off by its name alone, and writes a project that can be checked", async () => {
  const { run, read, cwd } = project();
  const agents = { ...SKIPPING, verify: ["refund", "triage", "transfer_to_savings"] };
  const app = { agents, parameters: { transfer_to_savings: { amount: { type: "number" } } } };
  expect((await run(["init", "--handoffs", "--app", `node ${APP}`], app)).code).toBe(0);
  expect(parse(read("routecheck-fleet.yaml")).agents).toEqual([
    { id: "triage", handoffs: ["verify", "refund"], prompt_has: "You are the triage desk." },
    { id: "verify", handoffs: ["refund", "triage"], prompt_has: "You are the verify desk." },
    { id: "refund", handoffs: [], prompt_has: "You are the refund desk." },
  ]);
  const { code, stdout } = await run(["check", "--runs", "3"], app);
  expect([code, stdout]).toEqual([3, expect.stringMatching(/cut short/)]);
  expect(existsSync(join(cwd, "called"))).toBe(false);
});

test("init tells apart agents whose instructions differ only in a digit", async () => {
  const { run, read } = project();
  await run(["init", "--handoffs", "--app", `node ${APP}`], { agents: { tier1: ["tier2"], tier2: [] } });
  expect(parse(read("routecheck-fleet.yaml")).agents.map(({ handoffs }) => handoffs)).toEqual([["tier2"], []]);
});

test("a case of --app replays, and passes once the app is mended", async () => {
  const { run } = project();
  const { code, json } = await run(checking(`node ${APP}`, "--runs", "4", "--json"), { agents: SKIPPING });
  const [{ case_file, scenario, replay }] = json().defects;
  expect([code, scenario.moves.length, replay]).toEqual([1, 1, expect.stringContaining("--app")]);
  const replaying = ["replay", case_file, "--app", `node ${APP}`];
  expect((await run(replaying, { agents: SKIPPING })).code).toBe(1);
  expect((await run(replaying)).code).toBe(0);
});

test("a module keeps the app loaded in the same sandbox, whatever key it sends, and a waiver outlives an edit of the fleet", async () => {
  const { run, cwd } = project(CONTRACT);
  const green = await run([...asModule, "--json"], { agents: SOUND, key: "from-a-file" });
  expect([green.code, green.json().exploration.protection.level]).toEqual([0, hasNamespaces ? "namespace" : "proxy"]);
  const [{ case_file }] = (await run([...asModule, "--json"], { agents: SKIPPING })).json().defects;
  expect((await run(["waive", case_file, "--reason", "known"])).code).toBe(0);
  writeFileSync(join(cwd, "fleet.yaml"), FLEET.replace("the refund desk", "refund desk"));
  expect((await run(asModule, { agents: SKIPPING })).code).toBe(0);
  const worse = await run(asModule, { agents: { ...SKIPPING, verify: ["refund", "triage"] } });
  expect([worse.code, worse.stdout]).toEqual([1, expect.stringContaining("did not fail at verify → triage")]);
});

test("a crash has the kind of its stack trace", async () => {
  const { json } = await project().run(checking(`node ${APP}`, "--runs", "4", "--json"), {
    agents: SOUND,
    crashes: true,
  });
  expect(json().defects).toMatchObject([{ invariant: "no-crash", transcript: { outcome: { kind: "TypeError" } } }]);
});

test("a hang is a defect, and leaves no process behind", async () => {
  const { run, read } = project();
  const command = `sleep 600 & echo $! >> pids; node ${APP}`;
  const { json } = await run(checking(command, "--runs", "2", "--timeout", "300", "--json"), {
    agents: SOUND,
    hangsAt: "verify",
  });
  expect(json().defects).toMatchObject([{ invariant: "run-ends" }]);
  const states = spawnSync("ps", ["-o", "stat=", "-p", read("pids").trim().replaceAll("\n", ",")], {
    encoding: "utf8",
  });
  expect(states.stdout).not.toMatch(/^[RS]/m);
});

test("an app that never calls the stand-in is run once, with a dummy key and the question on its input", async () => {
  const { run, read } = project();
  const { code, stderr } = await run(
    checking('read line; echo "$line $OPENAI_API_KEY" >> runs; echo no database >&2; exit 4'),
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(/code 4.*never called the stand-in.*no database/s)]);
  expect(read("runs")).toMatch(/^Please help me. routecheck-[\w-]+\n$/);
});

const TELLS_THE_PROXY = `import { connect } from "node:net";
  const socket = connect(new URL(process.env.HTTPS_PROXY).port, "127.0.0.1");
  socket.write("CONNECT api.anthropic.com:443 HTTP/1.1\\r\\n\\r\\n");
  setInterval(() => {}, 1000);
  export default () => new Promise(() => {});`;

test.each([
  [checking("node real.mjs", "--timeout", "600000")],
  [["init", "--app", "node real.mjs", "--timeout", "600000"]],
  [[...asModule.with(2, "real.mjs"), "--timeout", "600000"]],
])("an app that asks for a maker's address is stopped at once: %s", async (args) => {
  const { code, stderr } = await project({ "real.mjs": TELLS_THE_PROXY, ...CONTRACT }).run(args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/api\.anthropic\.com.*ANTHROPIC_BASE_URL/)]);
});

test.runIf(hasNamespaces)(
  "a service of the app's is out of reach until it is listed, and that is no crash",
  async () => {
    let hits = 0;
    const service = createServer((_, response) => response.end(String(++hits))).listen(0, "127.0.0.1");
    onTestFinished(() => service.close());
    await once(service, "listening");
    const host = `localhost:${service.address().port}`;
    const { run } = project({ "main.mjs": `import app from "${APP}"; await app(); await fetch("http://${host}");` });
    const cutOff = await run(checking("node main.mjs"));
    expect([cutOff.code, hits, cutOff.stdout]).toEqual([3, 0, expect.stringContaining("--allow-host")]);
    await run(checking("node main.mjs", "--runs", "1", "--allow-host", host));
    expect(hits).toBe(1);
  },
);

test("a ledger names an app", async () => {
  const ledger = `format_version: 3\ntitle: Desk\nscope: The desk\napp: node ${APP}\nfleet: fleet.yaml\nclaims:
  - { id: C1, claim: Only listed hand-offs, source: here, evidence: [{ invariant: allowed-handoffs-only, runs: 4 }] }`;
  const { json } = await project({ "ledger.yaml": ledger }).run(["audit", "ledger.yaml", "--json"], {
    agents: SKIPPING,
  });
  expect(json().claims[0].verdict).toBe("refuted");
});

test.each(["ts", "python"])("plain init --handoffs writes an adapter in %s that passes", async (lang) => {
  const { run, cwd } = project();
  await run(["init", "--handoffs", "--lang", lang]);
  expect((await run(["check", "--runs", "80"])).code, readdirSync(cwd).join()).toBe(0);
});

test("--app needs a fleet", async () => {
  const { code, stderr } = await project().run(["check", "--app", "touch ran"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("init --handoffs --app")]);
});
