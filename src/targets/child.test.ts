import { expect, test } from "vitest";
import { directToLoopback } from "./child.js";

test.for([
  [{}, undefined],
  [{ HTTP_PROXY: "p" }, "127.0.0.1"],
  [{ all_proxy: "p", NO_PROXY: "intranet" }, "intranet,127.0.0.1"],
  [{ http_proxy: "p", no_proxy: "*" }, undefined],
])("under %j, a target is told to reach %s directly", ([env, hosts]) => {
  expect(directToLoopback(env)).toEqual({ no_proxy: hosts, NO_PROXY: hosts });
});
