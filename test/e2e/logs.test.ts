import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { FLEET, REGION } from "../support/check-log.js";
import { start } from "../support/cli.js";
import { folderOf } from "../support/files.js";

const CLEAN = "event,tags,residency,agent\nrouted,refund,eu,eu\n";
const BREACH = `${CLEAN}ended,refund,eu,us\n`;
const LOGS = { "logs/a.csv": BREACH, "logs/b.csv": CLEAN, "fleet.json": FLEET, "contract.json": REGION };

function run(args, { config = {}, files = {}, input = "" } = {}) {
  const settings = { fleet: "fleet.json", contract: "contract.json", ...config };
  const { child, done } = start(args, { cwd: folderOf({ ...LOGS, "routecheck.yaml": settings, ...files }) });
  child.stdin.end(input);
  return done;
}

test("--recording may be repeated, and read from standard input", async () => {
  const args = ["check", "--recording", "logs/a.csv", "logs/b.csv", "--recording", "-"];
  const { code, stdout } = await run(args, { input: gzipSync(BREACH) });
  expect([code, stdout]).toEqual([1, expect.stringContaining("(standard input):3, logs/a.csv:3")]);
});

test("a project may name a glob and a filter, and require what only a live check shows", async () => {
  const config = { recording: "logs/{a,b}.csv", where: 'event == "routed"', require: ["no-false-refusal"] };
  const { code, stdout } = await run(["check"], { config });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/The filter left out 1 row[\s\S]*No defect in 2 rows/)]);
});

test("a ledger's evidence takes a glob and a filter, and one that leaves nothing reproduces nothing", async () => {
  const kinds = [
    { invariant: "in-region", fleet: "fleet.json" },
    { values: "agent", expect: "eu" },
  ];
  const claims = ["true", 'event == "routed"', 'event == "lost"'].flatMap((where, at) =>
    kinds.map((kind, index) => ({
      id: `c${at}${index}`,
      source: "The policy",
      claim: "Steps stay in the EU.",
      evidence: [{ ...kind, recording: "logs/*.csv", where }],
    })),
  );
  const files = { "ledger.json": { format_version: 2, title: "Residency", contract: "contract.json", claims } };
  const { json } = await run(["audit", "ledger.json", "--json"], { files });
  const verdicts = ["refuted", "reproduced", "not testable here"].flatMap((verdict) => [verdict, verdict]);
  expect(json().claims.map(({ verdict }) => verdict)).toEqual(verdicts);
});

test("OTLP protobuf is refused by name", async () => {
  const files = { "traces.pb": Buffer.from([0x0a, 0x87, 0x01, 0x12, 0x84, 0x01]) };
  const { code, stderr } = await run(["check", "--recording", "traces.pb"], { files });
  expect([code, stderr]).toEqual([2, expect.stringContaining("OTLP protobuf")]);
});
