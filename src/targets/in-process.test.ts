import { expect, test } from "vitest";
import { inProcessTarget } from "./in-process.js";

test("a router that writes to Object.prototype has an error, and the process is left as it was", async () => {
  const target = inProcessTarget(() => ({ agents }) => {
    const workers = {};
    for (const { id } of agents) Object.assign(workers[id] ?? {}, { load: 0 });
    return [];
  });
  expect(await target.ask({ agents: [{ id: "a" }] })).toEqual({ decisions: [] });
  const { outage } = await target.ask({ agents: [{ id: "__proto__" }] });
  expect(outage.message).toContain("added `load` to Object.prototype");
  expect("load" in {}).toBe(false);
});
