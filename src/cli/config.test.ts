import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.js";
import { applyConfig } from "./config.js";
import { option } from "./options.js";

const NAMES = ["check", "replay", "minimise", "explain", "diff", "audit", "compare", "serve"];

/** A command with every shared option, so that only its name decides what it takes from the file. */
function commandNamed(name) {
  const command = new Command(name).argument("[file]").option("--recording <file>").option("--against <target>");
  for (const make of Object.values(option)) if (make !== option.plans) command.addOption(make());
  return command.option("--against-exec <command>").option("--no-shrink");
}

async function optionsOf(text, name, ...args) {
  const path = join(scratch(), "routecheck.yaml");
  writeFileSync(path, text);
  const command = commandNamed(name).addOption(new Option("--lang <language>").choices(["ts", "go"]));
  command.parse(args, { from: "user" });
  await applyConfig(path, command, NAMES, async (other) => new Command(other).option("--tasks <file>"));
  return command.opts();
}

test("values go through their option's parser", async () => {
  const text = "runs: 200\ntime: 2m\njson: true\nno-shrink: true\nagainst_exec: a, b\nout: 2024\ntasks: t.csv\nseed:";
  expect(await optionsOf(text, "check")).toEqual({
    runs: 200,
    time: 120_000,
    json: true,
    shrink: false,
    againstExec: "a, b",
    out: "2024",
    seed: 1,
    timeout: 5000,
  });
});

test.for(["[a, b]", "a, b", "\n  - a\n  - b"])("a list may be written %j", async (items) => {
  const options = await optionsOf(
    `require: ${items}\nfleet: ${items}\ncontract: ${items.replace("a", "merit").replace("b", "pins")}`,
    "check",
  );
  expect(options).toMatchObject({ require: ["a", "b"], fleet: ["a", "b"], contract: { written: "merit,pins" } });
});

test("a flag beats a section, which beats the top level", async () => {
  const text =
    "runs: 1\nseed: 2\nout: top\nfleet: a\njson: true\ncheck: {runs: 3, seed: 4, json: false}\ndiff: {out: x}";
  const options = await optionsOf(text, "check", "--runs", "5", "--fleet", "b");
  expect(options).toMatchObject({ runs: 5, seed: 4, out: "top", fleet: ["b"], json: false });
});

test("one way to name a router replaces the others", async () => {
  const flagged = await optionsOf("exec: a\nagainst_exec: b", "check", "--recording", "r", "--against", "c");
  expect([flagged.exec, flagged.againstExec]).toEqual([undefined, undefined]);
  const sectioned = await optionsOf("exec: a\ncheck: {target: b}", "check");
  expect([sectioned.exec, sectioned.target]).toEqual([undefined, "b"]);
});

test("to diff, a log replaces the plans and keeps the router, and the project's own log is not inherited", async () => {
  const flagged = await optionsOf("exec: a\nplan: p", "diff", "--recording", "r");
  expect([flagged.exec, flagged.plan]).toEqual(["a", undefined]);
  expect((await optionsOf("recording: r", "diff")).recording).toBeUndefined();
});

test.for([
  ["serve", "target"],
  ["audit", "target"],
  ["compare", "target"],
  ["audit", "format"],
  ["explain", "format"],
  ["minimise", "against"],
  ["replay", "contract"],
  ["replay", "require"],
])("%s takes %s from its own section alone", async ([name, key]) => {
  expect(await optionsOf(`${key}: full`, name)).not.toHaveProperty(key);
  expect(await optionsOf(`${name}: {${key}: full}`, name)).toHaveProperty(key);
});

test("a scenario on the command line is not mixed with the project's fleet", async () => {
  expect(await optionsOf("fleet: a", "explain", "case.yaml")).not.toHaveProperty("fleet");
});

test.for(["", "# runs: 5\r\n\r\n", "check:\n"])("%j sets nothing", async (text) => {
  expect(await optionsOf(text, "check")).toEqual(commandNamed("check").opts());
});

test.for([
  ["runs: 5\ncontarct: full", /routecheck.yaml:2\b.*"contarct".*"contract"/],
  ["taks: t.csv", /:1\b.*"taks".*"tasks"/],
  ["check:\n  seed: 1\n  rnus: 5", /:3\b.*"rnus".*"runs"/],
  ["\nruns: many", /:2\b.*whole number/],
  ["time: 30", /:1\b.*with its unit/],
  ["lang: c", /:1\b.*ts, go/],
  ["exec: [python3, a.py]", /:1\b.*expected text/],
  ["target: b\nexec: a", /:2\b.*target or exec, not both/],
  ["- runs", /expected a map/],
])("%j is refused with its line and cause", async ([text, message]) => {
  await expect(optionsOf(text, "check")).rejects.toThrow(message);
});
