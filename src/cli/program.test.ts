import { expect, test } from "vitest";
import { routecheck, start } from "../../test/support/cli.js";

test("minimize is minimise", async () => {
  const { code, stdout } = await routecheck(["minimize", "--help"]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("routecheck minimise")]);
});

test.for([["--target"], ["--http"]])("an error about %s never passes on a terminal escape", async ([flag]) => {
  const { code, stderr } = await routecheck(["serve", flag, "\u001b[2J\n::error::x"]);
  expect(code).toBe(2);
  expect(stderr).toContain("\\u001b[2J\n\\u003a:error::x");
});

test.for([
  ["thrown", "() => { throw new TypeError('ours') }"],
  ["left uncaught", "() => { Promise.reject(new TypeError('ours')) }"],
])("an unexpected error, %s, is one line and exit 2", async ([, log]) => {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`console.log = ${log}`)}` };
  const { code, stderr } = await routecheck(["init", "--lang", "ts"], { env });
  expect(code).toBe(2);
  expect(stderr).toMatch(/^routecheck: internal error .*TypeError: ours.*\n$/);
});

test("a closed standard output is no error", async () => {
  const { child, done } = start(["serve"]);
  child.stdout.destroy();
  child.stdin.end('{"id":1,"scenario":{}}\n');
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});
