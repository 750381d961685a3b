import { expect, test } from "vitest";
import { unfailing } from "./confirm.js";

test("a failure that shows only now and then is not unfailing", async () => {
  let asked = 0;
  expect(await unfailing(async () => (++asked === 5 ? undefined : "failed"))({})).toBeUndefined();
  expect(await unfailing(async () => "failed")({})).toBe("failed");
});
