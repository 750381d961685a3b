import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openTarget } from "../../src/targets/open.js";
import { scratch } from "../support/cli.js";
import { timeline, told } from "../support/short-timelines.js";

const EXAMPLES = [
  ["ts", "node", { target: "probes/adapters/timeline.mts" }],
  ["python", "python3", { exec: "python3 probes/adapters/timeline.py" }],
  ["go", "go", { exec: "go run probes/adapters/timeline.go" }],
];
const isMissing = (program) => Boolean(spawnSync(program, ["--help"]).error);

const STORIES = {
  "finish s1, submit s1, submit s2, finish s2, fail s1, finish s1, submit s3": "s1@1:a s2@4:a",
  "submit s1, submit s2, submit s3, cancel s2, cancel s1": "s1@0:a s3@4:a",
  "submit s1, leave a, finish s1, join b, submit s2, update b 2": "s1@0:a s1@3:b s2@5:b",
  "submit s1, leave a, cancel s1, join a, submit s2": "s1@0:a s2@4:a",
  "wait 30001, submit s1, wait 5, heartbeat a": "s1@3:a",
  "submit s1, submit s2, restart, fail s1 final": "s1@0:a s2@3:a",
  "wait 30001, submit s1, restart": "s1@2:a",
  "wait 1": "",
};

test.for(EXAMPLES)("the %s example decides hand-made timelines", async ([, toolchain, spec], { skip }) => {
  skip(isMissing(toolchain), `${toolchain} is not installed`);
  const target = await openTarget(spec, 30_000);
  onTestFinished(() => target.close());
  const answer = async (events) => told((await target.ask(timeline(events))).decisions);
  for (const [events, decisions] of Object.entries(STORIES)) expect(await answer(events), events).toBe(decisions);
  expect(await answer("burst s1 s2 s3, update a 2")).toMatch(/^(s\d)@0:a (?!\1)s\d@1:a$/);

  const plan = timeline("update a 2, submit s1, submit s2, finish s1");
  plan.steps[1].after = ["s1"];
  expect(told((await target.ask(plan)).decisions)).toBe("s1@1:a s2@3:a");
});

/** In each example's `fail`: the text to find, and code that refuses the step if its failure is final. */
const REFUSING = {
  python: ['cure."""\n', "$&        if final:\n            self.decide(step, None)\n"],
  go: ["final bool) {", "$& if final { a.timeline.Refuse(step) };"],
};

test.for(EXAMPLES.slice(1))(
  "the %s example says whether a failure is final",
  async ([name, toolchain, { exec }], { skip }) => {
    skip(isMissing(toolchain), `${toolchain} is not installed`);
    const example = exec.split(" ").at(-1);
    const copy = join(scratch(), basename(example));
    writeFileSync(copy, readFileSync(example, "utf8").replace(...REFUSING[name]));
    const target = await openTarget({ exec: exec.replace(example, copy) }, 30_000);
    onTestFinished(() => target.close());
    const { decisions } = await target.ask(timeline("submit s1, fail s1, submit s2, fail s2 final"));
    expect(told(decisions)).toBe("s1@0:a s2@2:a s2@3:null");
  },
);

test("the python example thins out a short repeating timer in a day's wait", async ({ skip }) => {
  skip(isMissing("python3"), "python3 is not installed");
  const poller = `import asyncio, sys
sys.path.insert(0, "probes/adapters")
from timeline import Adapter, serve

class Poller(Adapter):
    def __init__(self, decide, clock):
        super().__init__(decide, clock)
        self.task = clock.create_task(self.poll())

    async def poll(self):
        for _ in range(20_000):
            await asyncio.sleep(0.01)
            Adapter.dispatch(self)

    def dispatch(self):
        pass

serve(Poller)`;
  const file = join(scratch(), "poller.py");
  writeFileSync(file, poller);
  const target = await openTarget({ exec: `python3 -B ${file}` }, 30_000);
  onTestFinished(() => target.close());
  // The poller stops after 20,000 rounds, so it is still there at the end only if most of the day's were skipped.
  const { decisions } = await target.ask(timeline("wait 86400000, heartbeat a, submit s1, wait 10"));
  expect(told(decisions)).toBe("s1@3:a");
});
