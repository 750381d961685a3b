import type { Command } from "commander";
import { COMMANDS } from "../src/cli/program.js";

const INTRODUCTION = `# Commands

<!-- Written by \`npm run generate\` from src/cli/commands/. Edit the declarations, not this page. -->

This page has what \`npx routecheck COMMAND --help\` prints for each command. Each option is also a key of
[routecheck.yaml](configuration.md).`;

const commands: Command[] = await Promise.all(
  COMMANDS.map(async (name) => (await import(`../src/cli/commands/${name}.ts`)).command),
);

function section(command: Command): string {
  const help = command.configureHelp({ helpWidth: 120 }).helpInformation();
  return `## ${command.name()}\n\n\`\`\`\n${help.replace("Usage: ", "routecheck ")}\`\`\``;
}

/** docs/reference/commands.md. */
export function commandsPage(): string {
  return `${[INTRODUCTION, ...commands.map(section)].join("\n\n")}\n`;
}
