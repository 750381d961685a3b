import { Command, CommanderError } from "commander";
import { VERSION } from "../package.js";
import { UsageError } from "../scenario/usage-error.js";

const COMMANDS = [
  "check",
  "replay",
  "minimise",
  "waive",
  "explain",
  "diff",
  "lint",
  "probe",
  "compare",
  "audit",
  "report",
  "serve",
  "init",
];

/** Each file in commands/ exports `command`. Its action sets `process.exitCode`. */
async function load(name: string): Promise<Command> {
  return (await import(`./commands/${name}.js`)).command;
}

export async function run(args: string[]): Promise<void> {
  const program = new Command("routecheck")
    .description("Property-based tests and audits for agent routers.")
    .version(VERSION)
    .exitOverride();
  const named = COMMANDS.filter((name) => name === args[0]);
  for (const command of await Promise.all((named.length > 0 ? named : COMMANDS).map(load))) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof UsageError) {
      console.error(`routecheck: ${error.message}`);
      process.exitCode = 2;
    } else throw error;
  }
}
