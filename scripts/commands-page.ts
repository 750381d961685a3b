import type { Command } from "commander";
import { COMMANDS, loadCommand } from "../src/cli/program.js";

const INTRODUCTION = `# Commands

<!-- Written by \`npm run generate\` from src/cli/commands/. Edit the declarations, not this page. -->

This page has what \`npx routecheck COMMAND --help\` prints for each command. Each option is also a key of
[routecheck.yaml](configuration.md).`;

const commands = await Promise.all(COMMANDS.map(loadCommand));

function section(command: Command): string {
  const help = command.configureHelp({ helpWidth: 120 }).helpInformation();
  return `## ${command.name()}\n\n\`\`\`\n${help.replace("Usage: ", "routecheck ")}\`\`\``;
}

/** docs/reference/commands.md. */
export function commandsPage(): string {
  return `${[INTRODUCTION, ...commands.map(section)].join("\n\n")}\n`;
}
