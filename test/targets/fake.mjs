// node fake.mjs HABIT [PID_FILE]: a target that echoes each step's query as its agent, and misbehaves in one way.
// Most habits show only on the query "bad". With FAKE_ROUTES set it routes properly, and a fleet of three is bad.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [habit, pidFile] = process.argv.slice(2);
const note = (pid) => pidFile && appendFileSync(pidFile, `${pid}\n`);
const pids = () => readFileSync(pidFile, "utf8").trim().split("\n").length;
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const say = (value) => console.log(JSON.stringify(value));
const flood = (stream, text) => stream.write(text.repeat(2 ** 16 / text.length), () => flood(stream, text));
const routes = process.env.FAKE_ROUTES;
const held = [];
let count = 0;

function route(agents, { required_capabilities: tags }) {
  return agents.find((agent) => agent.routable && tags.every((tag) => agent.capabilities.includes(tag)))?.id ?? null;
}

function die() {
  writeSync(2, "last words\n");
  process.exit(3);
}

const onBad = {
  exits: die,
  hangs: () => block(),
  "drops one": () => {},
  errs: ({ id }) => say({ id, error: "no can do" }),
  "floods stdout": () => flood(process.stdout, "noise!!\n"),
  "floods stdout with broken JSON": () => flood(process.stdout, "{x}\n"),
  "floods stderr": () => flood(process.stderr, "noise!!\n"),
  "endless line": () => flood(process.stdout, "x"),
  "answers twice": (answer) => console.log(`${JSON.stringify(answer)}\n${JSON.stringify(answer)}`),
  "wrong id": (answer) => say({ ...answer, id: answer.id + 1000 }),
  "no id": ({ decisions }) => say({ decisions }),
  "no decisions": ({ id }) => say({ id }),
  "wrong key": ({ id, decisions }) => say({ id, result: decisions }),
  "broken JSON": ({ id }) => console.log(`{"id": ${id}, "decisions": [NaN]}`),
  "wrong shape": ({ id }) => say({ id, decisions: "yes" }),
};

const always = {
  "always exits": die,
  "always hangs": () => block(),
  "never flushes": (answer) => held.push(answer),
  "off by one": (answer) => say({ ...answer, id: answer.id + 1 }),
  "exits mid-run": (answer) => (count > 10 ? die() : say(answer)),
  "exits when idle": (answer) => process.stdout.write(`${JSON.stringify(answer)}\n`, die),
  flaky: (answer) => (pids() === 1 && count === 5 ? die() : say(answer)),
  counts: ({ id }) => say({ id, decisions: count }),
  mirrors: ({ id }, scenario) => say({ id, decisions: scenario }),
  shuffles: (answer) => setTimeout(say, (answer.id * 7) % 20, answer),
  "empty error": (answer) => say({ ...answer, error: count % 2 ? null : "" }),
  slow(answer) {
    block(100);
    say(answer);
  },
  "answers in bursts"(answer) {
    if (held.push(answer) > 1) return;
    setImmediate(() => {
      block(100 * held.length);
      held.splice(0).forEach(say);
    });
  },
  logs(answer) {
    console.log("routing...\n\n42\n{broken}");
    say({ level: "info", id: answer.id, msg: "routing" });
    say({ level: "warn", error: "cache miss" });
    say({ level: "debug", decisions: answer.decisions });
    say(answer);
  },
};

note(process.pid);
if (habit === "never starts") die();
if (habit === "starts slowly") block(2000);
if (habit === "stubborn") {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
}
if (habit === "stubborn" || habit === "leaves children") {
  const child = spawn("sh", ["-c", "trap '' TERM; exec sleep 600"], { stdio: ["ignore", "inherit", "inherit"] });
  child.unref();
  note(child.pid);
}

createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { id, scenario } = JSON.parse(line);
    count++;
    const bad = routes ? scenario.agents.length === 3 : scenario.steps[0]?.query === "bad";
    const act = always[habit] ?? (bad ? onBad[habit] : undefined) ?? say;
    const decisions = scenario.steps.map((step) => ({ agent: routes ? route(scenario.agents, step) : step.query }));
    act({ id, decisions }, scenario);
  })
  .on("close", () => held.forEach(say));
