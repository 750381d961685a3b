import { build } from "esbuild";
import { expect, test } from "vitest";
import { namesFault } from "../routers/built-in.js";

test("a fault is named by a target, at any depth, and by no other text", () => {
  expect(namesFault({ target: "fault:any-tag" })).toBe(true);
  expect(namesFault({ claims: [{ control: { target: ["reference", "fault:a+b"] } }] })).toBe(true);
  expect(namesFault({ target: "reference", exec: "router --default:fast" })).toBe(false);
});

test("no command imports the faults before one is named, nor does the usual page", async () => {
  const { metafile } = await build({
    entryPoints: ["src/cli/program.ts", "src/report/page/main.ts", "src/cli/commands/check.ts"],
    bundle: true,
    packages: "external",
    platform: "node",
    external: ["./commands/*"],
    outdir: "unused",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const importers = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
    imports
      .filter(({ path }) => path.includes("routers/faults/") && !file.includes("routers/faults/"))
      .filter(({ external }) => !external)
      .map(({ kind }) => `${file} ${kind}`),
  );
  expect([...new Set(importers)]).toEqual(["src/targets/load-faults.ts dynamic-import"]);
});
