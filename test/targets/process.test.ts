import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect } from "vitest";
import { withDefaults } from "../../src/scenario/defaults.js";
import { UsageError } from "../../src/scenario/usage-error.js";
import { askAll, echo, queries, scenario, test } from "./support.js";

const SHORT = 1500;

describe.concurrent("a process", () => {
  // The two that wait out the start-up allowance come first, so that the rest run meanwhile.
  test("that never flushes is told so", async ({ bench }) => {
    const answers = await askAll(await bench.fake("never flushes", 200), queries(3));
    for (const { outage } of answers)
      expect(outage).toMatchObject({ kind: "timeout", message: expect.stringContaining("flush each answer") });
  });

  test("that hangs on everything gets the start-up allowance once", async ({ bench }) => {
    const answers = await askAll(await bench.fake("always hangs", 200), queries(2));
    expect(answers.map(({ outage }) => outage.message)).toEqual([
      "The target gave no answer in 10000 ms.",
      "The target gave no answer in 700 ms.",
    ]);
  });

  test.for([
    ["hangs", "timeout", /no answer in \d+ ms/, SHORT],
    ["drops one", "timeout", /no answer in \d+ ms/, SHORT],
    ["broken JSON", "protocol", /not JSON .*NaN/, SHORT],
    ["wrong key", "protocol", /neither "decisions" nor "error": .*"result"/, SHORT],
    ["exits", "crash", /exited with code 3/],
    ["errs", "error", /^no can do$/],
    ["answers twice", "protocol", /twice: \{"id":\d+,"decisions":\[\{"agent":"bad"/],
    ["wrong id", "protocol", /an id that is not its request's: \{"id":1\d\d\d,/],
    ["no id", "protocol", /an id that is not its request's: \{"decisions"/],
    ["no decisions", "protocol", /neither "decisions" nor "error": \{"id":\d+\}/],
  ])(
    "%s: the outage lands on the one request of many that causes it",
    async ([habit, kind, message, timeout], { bench }) => {
      const asked = queries(200).with(17, "bad");
      const answers = await askAll(await bench.fake(habit, timeout), asked);
      expect(answers[17].outage).toMatchObject({ kind, message: expect.stringMatching(message) });
      expect(answers.toSpliced(17, 1)).toEqual(asked.toSpliced(17, 1).map(echo));
    },
  );

  test.for([
    ["floods stdout", "timeout", 100],
    ["floods stdout with broken JSON", "timeout", 1000],
    ["floods stderr", "timeout", 100],
    ["endless line", "protocol", 30_000],
  ])("%s: the outage is small, and the next request is served", async ([habit, kind, timeout], { bench }) => {
    const target = await bench.fake(habit);
    await target.ask(scenario("first"));
    target.timeout = timeout;
    const { outage } = await target.ask(scenario("bad"));
    target.timeout = 30_000;
    expect(outage.kind).toBe(kind);
    expect(JSON.stringify(outage).length).toBeLessThan(1000);
    expect(await target.ask(scenario("next"))).toEqual(echo("next"));
  });

  test("with two culprits in flight has both blamed, with their log", async ({ bench }) => {
    const answers = await askAll(await bench.fake("exits"), ["a", "b", "bad", "c", "bad", "d"]);
    const crash = { outage: { kind: "crash", message: "The target exited with code 3.", log: ["last words"] } };
    expect(answers).toEqual([echo("a"), echo("b"), crash, echo("c"), crash, echo("d")]);
  });

  test("that fails on no request alone has the oldest unanswered one blamed", async ({ bench }) => {
    const answers = await askAll(await bench.fake("exits mid-run"), queries(15));
    expect(answers.flatMap((answer, index) => (answer.outage ? [index] : []))).toEqual([10]);
  });

  test("that dies between requests is reported on the next", async ({ bench }) => {
    const target = await bench.fake("exits when idle");
    expect(await target.ask(scenario("a"))).toEqual(echo("a"));
    await sleep(300);
    expect((await target.ask(scenario("b"))).outage.kind).toBe("crash");
  });

  test("whose ids are off by one never has an answer taken for another request's", async ({ bench }) => {
    const answers = await askAll(await bench.fake("off by one"), queries(3));
    expect(answers.map(({ outage }) => outage?.kind)).toEqual(["protocol", "protocol", "protocol"]);
  });

  test("that never starts is the user's mistake, shown with its log", async ({ bench }) => {
    await expect(askAll(await bench.fake("never starts"), queries(3))).rejects.toThrow(/never started.*last words/s);
    await expect(askAll(await bench.open({ exec: "./no-such-router" }), ["a"])).rejects.toThrow(UsageError);
  });

  test("that starts and then dies of every request gives outages", async ({ bench }) => {
    const answers = await askAll(await bench.fake("always exits"), queries(2));
    expect(answers.map(({ outage }) => outage.kind)).toEqual(["crash", "crash"]);
  });

  test.for([
    ["shuffles", 300],
    ["empty error", 4],
    ["starts slowly", 1, 500],
    ["slow", 30, SHORT],
    ["answers in bursts", 21, SHORT],
  ])("%s: no outage", async ([habit, count, timeout], { bench }) => {
    const target = await bench.fake(habit, timeout);
    expect(await askAll(target, queries(count))).toEqual(queries(count).map(echo));
    expect(target.warnings.size).toBe(0);
  });

  test("may log to standard output, even JSON with an id, for one warning", async ({ bench }) => {
    const target = await bench.fake("logs");
    expect(await askAll(target, queries(20))).toEqual(queries(20).map(echo));
    expect([...target.warnings]).toEqual([expect.stringContaining("standard output")]);
  });

  test("has its decisions passed on unchecked", async ({ bench }) => {
    expect(await askAll(await bench.fake("wrong shape"), ["bad"])).toEqual([{ decisions: "yes" }]);
  });

  test("gets any text whole, and never the gold label", async ({ bench }) => {
    const query = "é\u2028😀\n".repeat(100_000);
    const answer = await (await bench.fake("mirrors")).ask(withDefaults({ steps: [{ query, gold: ["a"] }] }));
    expect(answer).toEqual({ decisions: scenario(query) });
  });

  test("starts with the first request, and afresh after a restart", async ({ bench }) => {
    const target = await bench.fake("counts");
    await target.restart();
    expect(bench.pids()).toEqual([]);
    expect(await askAll(target, ["a", "b"])).toEqual([{ decisions: 1 }, { decisions: 2 }]);
    await target.restart();
    expect(await askAll(target, ["c"])).toEqual([{ decisions: 1 }]);
  });

  test.for(["restart", "close"])("has its requests in flight ended by %s", async (end, { bench }) => {
    const target = await bench.fake("hangs");
    await target.ask(scenario("a"));
    const answers = askAll(target, ["bad", ...queries(100)]);
    await sleep(50);
    await target[end]();
    expect((await answers).filter(({ outage }) => outage)).toHaveLength(101);
    expect("outage" in (await target.ask(scenario("b")))).toBe(end === "close");
  });

  test.for(["stubborn", "leaves children"])("%s: closing leaves nothing", async (habit, { bench }) => {
    await askAll(await bench.fake(habit), ["a"]);
    expect(bench.pids()).toHaveLength(2);
  });

  test.for(["process.exit()", "process.kill(process.pid, 'SIGINT')", "process.kill(process.pid, 'SIGKILL')"])(
    "does not outlive a harness that ends with %s",
    async (ending, { bench }) => {
      const script = `
        const { openTarget } = await import("./dist/targets/open.js");
        await (await openTarget({ exec: process.argv[1] })).ask({ agents: [], steps: [] });
        ${ending}`;
      await once(spawn(process.execPath, ["--input-type=module", "-e", script, bench.command("stubborn")]), "exit");
      expect(bench.pids()).toHaveLength(2);
    },
  );
});

test("time in which the harness is too busy to send or read does not count", async ({ bench }) => {
  const target = await bench.fake("sound", SHORT);
  await target.ask(scenario("a"));
  const large = "x".repeat(2_000_000);
  const answer = target.ask(scenario(large));
  await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SHORT + 100);
  expect(await answer).toEqual(echo(large));
});
