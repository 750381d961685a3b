import { basename } from "node:path";

/** Each script has a report beside it, which could be sent to the router's authors together with the script. */
export const reportOf = (script: string): string => script.replace(/\.\w+$/, ".md");

const FORM = `# TITLE

- Version: PACKAGE VERSION
- Script: FILE
- Tracker: known, LINK | not found in its tracker

Expected: TEXT

Got: TEXT

\`\`\`text
LINES THAT THE SCRIPT PRINTS
\`\`\`
`;
const PARTS = new RegExp(
  [
    /^# .+\n/,
    /- Version: (?<name>\S+) (?<version>\S+)/,
    /- Script: (?<file>.+)/,
    /- Tracker: (known, https:\/\/|not found in its tracker).*\n/,
    /Expected: (.+\n)+/,
    /Got: (.+\n)+/,
    /```text\n(?<quoted>(.+\n)+)```\n$/,
  ]
    .map(({ source }) => source)
    .join("\n"),
);

interface Facts {
  script: string;
  /** The text of package-lock.json or environment.yml. */
  pins: string;
  output: string;
}

/** How a report differs from the form, from the pinned version and from what its script has just printed. */
export function mistakesIn(report: string, { script, pins, output }: Facts): string[] {
  const { name, version, file, quoted } = PARTS.exec(report)?.groups ?? {};
  if (!quoted) return [`${reportOf(script)} must have this form:\n${FORM}`];
  const isPinned = pins.includes(`"${name}": "${version}"`) || pins.split(/[\s,[\]]/).includes(`${name}=${version}`);
  const printed = output.split("\n").map((line) => line.trimEnd());
  return [
    ...(isPinned ? [] : [`Its report is of ${name} ${version}, which is not what is pinned.`]),
    ...(file === basename(script) ? [] : [`Its report names another script, ${file}.`]),
    ...quoted
      .trimEnd()
      .split("\n")
      .filter((line) => !printed.includes(line))
      .map((line) => `Its report quotes a line that it did not print: ${line}`),
  ];
}
