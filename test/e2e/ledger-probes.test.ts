import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { folderOf } from "../support/files.js";
import { auditOf, findings } from "../support/ledgers.js";

const has = (program) => !spawnSync(program, ["--help"]).error;
const server = createServer((socket) => socket.on("error", () => {}).resume());
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = server.address();
afterAll(() => void server.close());

const PLAN = { agents: [{ id: "a" }], steps: [{}, {}] };
const python = (atStart, onStep, onRequest = "pass") => `import json, socket, subprocess, sys, time
server = ("127.0.0.1", ${port})
${atStart}
for line in sys.stdin:
    request = json.loads(line)
    ${onRequest}
    for step in request["scenario"]["steps"]:
        ${onStep}
    print(json.dumps({"id": request["id"], "decisions": [{"agent": "a"} for _ in request["scenario"]["steps"]]}), flush=True)
`;
const shown = async (top, files, wanted) =>
  findings(await auditOf({ "plan.json": PLAN, ...files }, top, { probe: "plan.json", expect: wanted }))[0];
const ofPython = (source, wanted) => shown({ exec: "python3 router.py" }, { "router.py": source }, wanted);
const NONE = { connections: 0 };
const CONNECT = "socket.create_connection(server).close()";

describe.skipIf(!has("strace") || !has("python3"))("connections (needs strace and Python)", () => {
  test.each([
    [
      "starts a stand-in",
      python(
        "",
        'subprocess.Popen(request["scenario"]["agents"][0]["command"], shell=True, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)',
      ),
      /^reproduced: connections: 0/,
    ],
    ["connects for an instant", python("", CONNECT), /^refuted: connections: 2,.*127.0.0.1:/],
    [
      "has a child connect",
      python("", `subprocess.run([sys.executable, "-c", "import socket; socket.create_connection(%r)" % (server,)])`),
      /^refuted: connections: 2/,
    ],
    [
      "sends a datagram",
      python("", 'socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", server)'),
      /^refuted: connections: 2/,
    ],
    [
      "uses a connection that it kept",
      python("kept = socket.create_connection(server)", 'kept.send(b"x")'),
      /^refuted: connections: 1/,
    ],
    ["connects only as it starts", python(CONNECT, "pass"), /^reproduced.*besides 1 connection as it started/],
    [
      "connects on its first request",
      python("", "pass", `if request["id"] == 1: ${CONNECT}`),
      /^not testable here.*first request/,
    ],
  ])("a router that %s", async (_, source, said) => {
    expect(await ofPython(source, NONE)).toMatch(said);
  });

  test("a module that connects and does not wait", async () => {
    const module = `import { connect } from "node:net";
      export default ({ steps }) => steps.map(() => (connect(${port}, "127.0.0.1").end(), { agent: "a" }));`;
    expect(await shown({ target: "router.mjs" }, { "router.mjs": module }, NONE)).toMatch(/^refuted: connections: 2/);
  });

  test.skipIf(!has("go"))("a static Go binary", { timeout: 120_000 }, async () => {
    const cwd = folderOf({
      "router.go": `package main
import ("bufio"; "bytes"; "fmt"; "os"; "syscall")
func main() {
  lines := bufio.NewScanner(os.Stdin)
  for id := 1; lines.Scan(); id++ {
    decisions := ""
    if !bytes.Contains(lines.Bytes(), []byte(\`"steps":[]\`)) {
      decisions = \`{"agent":"a"},{"agent":"a"}\`
      socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
      syscall.Connect(socket, &syscall.SockaddrInet4{Port: ${port}, Addr: [4]byte{127, 0, 0, 1}})
      syscall.Close(socket)
    }
    fmt.Printf(\`{"id":%d,"decisions":[%s]}\`+"\\n", id, decisions)
  }
}`,
    });
    execFileSync("go", ["build", "router.go"], { cwd, env: { ...process.env, CGO_ENABLED: "0" } });
    expect(await shown({ exec: join(cwd, "router") }, {}, NONE)).toMatch(/^refuted: connections: 1/);
  });
});

test("connections that cannot be watched are not testable, with the line that mends it", async () => {
  expect(await shown({ target: `http://127.0.0.1:${port}/` }, {}, NONE)).toMatch(/^not testable here.*`exec`/);
  vi.stubEnv("PATH", folderOf({}));
  const said = await shown({ exec: "router" }, {}, NONE).finally(() => vi.unstubAllEnvs());
  expect(said).toMatch(/^not testable here.*(install strace|only on Linux)/);
});

// The limits are so far from the router's times that no load on the machine can move a verdict.
test.skipIf(!has("python3")).each([
  ["pass", { p99: { max: 4000 } }, /^reproduced: in milliseconds, the p99 is .* over \d+ choices/],
  ["time.sleep(0.1)", { p50: { max: 5 } }, /^refuted: in milliseconds, the p50 is/],
])("a router that does %s, held to %j", async (onStep, selection_ms, said) => {
  expect(await ofPython(python("", onStep), { selection_ms })).toMatch(said);
});
