import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { timeline, told } from "../../test/support/short-timelines.js";
import { timelineAdapter } from "./timeline-adapter.js";

const played = async (events, create) =>
  told(await timelineAdapter((context) => ({ join() {}, ...create(context) }))(timeline(events)));

test("an end reaches the router only for a step that it can apply to, with the step's agent", async () => {
  const calls = [];
  const note = (name) => (step, agent) => calls.push(`${name} ${step.id} ${agent}`);
  const events = `finish s1, cancel s1, submit s1, submit s2, submit s3, submit s4, finish s2, finish s1, fail s1,
    cancel s1, cancel s2, cancel s2, cancel s3, leave a, finish s4, cancel s4`;
  await played(events, () => ({
    submit: ({ id }) => ({ s1: "a", s3: null, s4: "a" })[id],
    finish: note("finish"),
    cancel: note("cancel"),
    leave: (id, running) => calls.push(`leave ${id} ${running.map((step) => step.id)}`),
  }));
  expect(calls).toEqual(["finish s1 a", "cancel s2 undefined", "leave a s4", "cancel s4 undefined"]);
});

test("a burst starts every step before any goes on, and each event is drained", async () => {
  let busy = false;
  const racy = async () => {
    const free = !busy;
    for (let turn = 0; turn < 5; turn++) await setImmediate();
    await sleep(0);
    busy = true;
    return free ? "a" : null;
  };
  expect(await played("burst s1 s2, submit s3", () => ({ submit: racy }))).toBe("s1@0:a s2@0:a s3@1:null");
});

test("a promise may wait in a queue, and reject when its step is cancelled", async () => {
  const decisions = await played("submit s1, submit s2, submit s3, cancel s2, fail s1", () => {
    const waiting = [];
    return {
      submit: ({ id }) => (id === "s1" ? "a" : new Promise((resolve, reject) => waiting.push({ resolve, reject }))),
      cancel: () => waiting.shift().reject(new Error("aborted")),
      finish: () => waiting.shift().resolve("a"),
    };
  });
  expect(decisions).toBe("s1@0:a s3@4:a");
});

test("a router that runs jobs needs no finish or fail", async () => {
  const decisions = await played("burst s1 s2 s3, fail s1, finish s2", ({ run }) => {
    let last = Promise.resolve();
    return { submit: (step) => (last = last.catch(() => {}).then(() => run(step, "a"))) };
  });
  expect(decisions).toBe("s1@0:a s2@1:a s3@2:a");
});

test("a poller decides during the wait in which its timer fires", async () => {
  const decisions = await played("submit s1, wait 999, wait 1, submit s2, wait 5000", ({ decide }) => {
    const queue = [];
    setInterval(() => queue.length > 0 && decide(queue.shift(), "a"), 1000).unref();
    clearTimeout(Number(setTimeout(() => decide("s4", "a"), 10)));
    return { submit: (step) => void queue.push(step) };
  });
  expect(decisions).toBe("s1@2:a s2@4:a");
});

test("every reading of time is virtual, and real again afterwards, though requests overlap", async () => {
  const real = [Date, setTimeout, performance.now, sleep];
  const read = () => [
    Date.now(),
    Date.parse(new Date().toISOString()),
    performance.now(),
    Number(process.hrtime.bigint()) / 1e6,
  ];
  const seen = [];
  const create = () => {
    const before = read();
    return { submit: () => sleep(60_000).then(() => void seen.push(read().map((now, at) => now - before[at]))) };
  };
  await Promise.all([played("submit s1, wait 90000", create), played("submit s1, wait 60000", create)]);
  expect(seen).toEqual(Array(2).fill(Array(4).fill(60_000)));
  expect([Date, setTimeout, performance.now, sleep]).toEqual(real);
});

test("an endless loop of timers with no delay does not stop the timeline", async () => {
  const spin = () => void setTimeout(spin);
  expect(await played("submit s1, wait 5", () => ({ submit: () => spin() ?? "a" }))).toBe("s1@0:a");
});

test("a router may sleep while it starts, but the clock is the timeline's from then on", async () => {
  const sleepy = (submit) =>
    timelineAdapter(async ({ warmUp }) => {
      await Promise.all([setImmediate().then(() => sleep(500)), warmUp(500)]);
      return { join() {}, submit: () => submit(warmUp) };
    })(timeline("submit s1, wait 999, wait 1"));
  expect(told(await sleepy(() => sleep(1000, "a")))).toBe("s1@2:a");
  await expect(sleepy((warmUp) => warmUp(1))).rejects.toThrow(/in the factory/);
});

const boom = () => {
  throw new Error("boom");
};

test.each([
  ["a rejection", { submit: async () => boom() }, /boom/],
  ["a throw in a timer", { submit: () => void setTimeout(boom, 5) }, /boom/],
  ["a missing function", { submit: () => "a" }, /has no leave/],
  ["an agent in place of its id", { submit: async () => ({ id: "a" }) }, /an agent's id/],
])("%s is the answer's error, and the router is closed", async (_, handlers, message) => {
  let closed = 0;
  await expect(played("submit s1, wait 5, leave a", () => ({ ...handlers, close: () => closed++ }))).rejects.toThrow(
    message,
  );
  expect(closed).toBe(1);
});

test("a scenario without events gets one decision a step", async () => {
  const route = timelineAdapter(() => ({ join() {}, submit: ({ id }) => (id === "s2" ? "a" : undefined) }));
  const decisions = await route({ ...timeline("wait 1"), events: undefined });
  expect(decisions).toEqual([null, "a", null, null].map((agent) => ({ agent })));
});

test("a short repeating timer is thinned out in a day's wait, and a long timer is still on time", async () => {
  let [ticks, firedAfter] = [0, 0];
  const decisions = await played("wait 86400000, submit s1, wait 10", ({ decide }) => {
    const [queue, began] = [[], Date.now()];
    setInterval(() => ticks++ && queue.length > 0 && decide(queue.shift(), "a"), 10);
    setTimeout(() => (firedAfter = Date.now() - began), 7_200_000);
    return { submit: (step) => void queue.push(step) };
  });
  expect([decisions, firedAfter]).toEqual(["s1@2:a", 7_200_000]);
  expect(ticks).toBeGreaterThan(12_000);
  expect(ticks).toBeLessThan(15_000);
});

test("a handler and a job's error are both told whether a failure is final", async () => {
  const told = [];
  await played("burst s1 s2, fail s1, fail s2 final", ({ run }) => ({
    submit: (step) => void run(step, "a").catch(({ final }) => told.push(`job ${step.id} ${final}`)),
    fail: (step, _, { final }) => told.push(`fail ${step.id} ${final}`),
  }));
  expect(told.sort()).toEqual(["fail s1 false", "fail s2 true", "job s1 false", "job s2 true"]);
});

test("a step that the router took back has one result, for its latest decision, and none once it is refused", async () => {
  const results = [];
  await played("submit s1, submit s2, wait 10, finish s1, finish s1, finish s2", ({ decide, run }) => ({
    submit(step) {
      run(step, "a").then(() => results.push("the first job"));
      setTimeout(() => decide(step, step.id === "s1" ? "b" : null), 5);
    },
    finish: (step, agent) => results.push(`${step.id} ${agent}`),
  }));
  expect(results).toEqual(["s1 b"]);
});

test("a router may reject its promises as it stops for a restart, and one that cannot restart is told so", async () => {
  const decisions = await played("submit s1, restart", ({ decide }) => {
    let stop = (_) => {};
    return {
      submit: () => new Promise((_, reject) => (stop = reject)),
      restart() {
        stop(new Error("shutting down"));
        decide("s1", "a");
      },
    };
  });
  expect(decisions).toBe("s1@1:a");
  await expect(played("restart", () => ({ submit() {} }))).rejects.toThrow(/has no restart/);
});
