import { readdirSync } from "node:fs";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { allFlagsBut, dropNoValue, refuseFlags } from "./flags.js";
import { commandWith } from "./options.js";

const parsed = (command, line) => dropNoValue(command).parse(line.split(" "), { from: "user" });
const check = (line) => parsed(commandWith("check", ["contract", "require", "seed", "out", "format", "json"]), line);

test("lists add up", () => {
  const { require, format } = check("--require a,b --format md --require c --format=csv").opts();
  expect([require, format]).toEqual([
    ["a", "b", "c"],
    ["md", "csv"],
  ]);
});

test("a value may replace a default, or repeat itself", () => {
  expect(check("--seed 2 --seed 2").opts().seed).toBe(2);
});

test.each([
  ["--contract region.yaml --contract basic", "--contract is given more than once"],
  ["--seed=2 --seed 1", "--seed is given more than once"],
  ["--out --json", "--out needs a value, and is followed by --json"],
])("%s is refused", (line, message) => {
  expect(() => check(line)).toThrow(message);
});

test("a flag that a mode ignores is refused, and the same setting in the config file is not", () => {
  const command = check("--seed 2 --out x");
  command.setOptionValueWithSource("contract", "basic", "config");
  expect(() => refuseFlags(command, "a script", allFlagsBut(command, ["out"]))).toThrow("--seed cannot be used with");
  expect(() => refuseFlags(command, "a script", allFlagsBut(command, ["out", "seed"]))).not.toThrow();
});

const SAMPLES = [
  ["1", "2"],
  ["0.5", "0.9"],
  ["1s", "2s"],
  ["1/3", "2/3"],
  ["a=1", "b=2"],
  ["2030-01-01", "2030-02-02"],
  ["ts", "go"],
];

test("an empty value, as a variable that is not set gives, is refused", () => {
  const command = dropNoValue(new Command().option("--require <ids>"));
  expect(() => command.parse(["--require", ""], { from: "user" })).toThrow("--require needs a value, and is empty.");
});

describe.each(readdirSync("src/cli/commands").filter((file) => !file.includes(".test.")))("%s", (file) => {
  test("each option keeps both of two values, or refuses the second", async () => {
    const { command } = await import(`./commands/${file.replace(".ts", "")}.ts`);
    for (const option of command.options.filter(({ required }) => required)) {
      const read = (...values) => {
        const alone = new Command()
          .exitOverride()
          .configureOutput({ writeErr() {} })
          .addOption(option);
        try {
          return parsed(alone, values.map((value) => `${option.long} ${value}`).join(" ")).opts();
        } catch (error) {
          return error;
        }
      };
      const [first, second] = SAMPLES.find((pair) => pair.every((value) => !(read(value) instanceof Error)));
      const both = read(first, second);
      if (both instanceof Error) expect(both.message).toContain(`${option.long} is given more than once`);
      else expect([read(first), read(second)]).not.toContainEqual(both);
    }
  });
});
