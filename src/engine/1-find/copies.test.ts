import os from "node:os";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseContract } from "../../features/index.js";
import { builtIn } from "../../routers/built-in.js";
import { reference } from "../../routers/reference.js";
import { UsageError } from "../../scenario/usage-error.js";
import { clientOf } from "../client.js";
import { find } from "./find.js";

// A machine with two cores, on which each answer takes 20 ms of which routecheck is busy for `load`.
const machine = {};
beforeEach(() => {
  Object.assign(machine, { now: 0, load: 0.1 });
  vi.spyOn(os, "availableParallelism").mockReturnValue(2);
  vi.spyOn(performance, "now").mockImplementation(() => machine.now);
  vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({ utilization: machine.load }));
});
afterEach(() => void vi.restoreAllMocks());

const contract = parseContract("basic");
const search = { contract, seed: 1, given: {}, from: 0, to: 150 };

/** `create(number)` makes the answers of one copy of a target. Gives what was found, and the calls that each copy got. */
async function found(create, { alone = false } = {}) {
  const calls = [];
  function start(signal) {
    const copy = calls.push(0) - 1;
    let answer = create(copy);
    const target = {
      window: 4,
      restartable: true,
      timeout: 5000,
      warnings: new Set(),
      async ask(scenario) {
        calls[copy]++;
        machine.now += 20;
        return answer(scenario);
      },
      async restart() {
        answer = create(copy);
      },
    };
    return clientOf(target, signal);
  }
  const openCopy = alone ? undefined : async (signal, use) => use(start(signal));
  const { tally } = await find(search, start(), { openCopy });
  return { tally, calls };
}

const answering = (route) => (scenario) => ({ decisions: route(scenario) });
const LOCKED = { outage: { kind: "error", message: "database is locked" } };

test.each(["reference", "fault:union-coverage"])("%s gets a second copy, and the same result", async (name) => {
  const create = () => answering(builtIn(name).route);
  const [two, one] = [await found(create), await found(create, { alone: true })];
  expect(two.tally).toEqual(one.tally);
  expect(two.calls.map((calls) => calls > one.calls[0] / 3)).toEqual([true, true]);
});

test("no copy is started while routecheck itself is the limit", async () => {
  machine.load = 0.9;
  expect((await found(() => answering(reference))).calls).toHaveLength(1);
});

let asked = 0;

test.each([
  ["cannot start", () => Promise.reject(new UsageError("EADDRINUSE"))],
  ["never gets a lock", () => LOCKED],
  ["loses a lock once it has work", (scenario) => (++asked > 45 ? LOCKED : answering(reference)(scenario))],
])("a router whose second copy %s is not accused", async (_, second) => {
  const { tally, calls } = await found((copy) => (copy === 0 ? answering(reference) : second));
  expect([tally.runs, tally.firstSeen.size, calls.length]).toEqual([150, 0, 2]);
});

test("a router whose state shows only late gives the result of one copy", async () => {
  const create = () => {
    let requests = 0;
    return answering((scenario) =>
      ++requests > 150 ? scenario.steps.map(() => ({ agent: null })) : reference(scenario),
    );
  };
  const [two, one] = [await found(create), await found(create, { alone: true })];
  expect([two.calls.length, one.tally.firstSeen.size > 0]).toEqual([2, true]);
  expect(two.tally).toEqual(one.tally);
});
