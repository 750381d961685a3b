import { gzipSync } from "node:zlib";
import type { Defect } from "../../result/run.js";
import { caseOf, caseText, yamlText } from "../case-file.js";
import { INSTALLED, REPLAY_OUT, type Replayable, replayArguments } from "../summary/replay.js";
import { dataText, printable, shellCommand } from "../text.js";
import { portableFlags, withoutLocalPaths } from "./portable.js";

/** What shows a defect again on another machine: the files to write, and the command to run on them. */
export interface Replay {
  files: { name: string; text: string }[];
  command: string;
  /** What the receiver must know or do first. It holds none of the users' text. */
  advice: string;
}

/** How a script holds its files. A `packed` one is gzipped, and an `attached` one is left to the sender. */
export type Packing = "plain" | "packed" | "attached";

export function replayOf(defect: Defect, run: Replayable): Replay {
  const { id, scenario, decisions } = defect;
  const contract = defect.contract ?? run.contract;
  const command = (args: string[]): string => shellCommand([...INSTALLED, ...args, "--out", REPLAY_OUT]);
  const isRecorded = run.target_flags.length === 0;
  if (isRecorded && decisions) {
    const [row, promises] = [`${id}.jsonl`, `${id}.contract.yaml`];
    return {
      files: [
        { name: promises, text: yamlText({ contract }) },
        { name: row, text: `${dataText({ scenario, decisions }, JSON.stringify)}\n` },
      ],
      command: command(["check", "--recording", row, "--contract", promises]),
      advice:
        "It judges the logged decision again, so it needs no router. To test a fix, give the same two files and your router to routecheck replay.",
    };
  }
  const name = `${id}.yaml`;
  const saved = caseOf({ ...defect, message: withoutLocalPaths(defect.message) }, contract);
  const portable = {
    ...run,
    target_flags: isRecorded ? ["--exec", "YOUR ROUTER"] : portableFlags(run.target_flags),
    against_flags: run.against_flags && portableFlags(run.against_flags),
  };
  const line = command(replayArguments(defect, portable, name));
  const secrets = /\$\{\w+\}/.test(line) ? " First set each variable in it to the secret that it stands for." : "";
  const renamed =
    run.kind === "diff" && defect.expect ? " It reports the difference from the log as expected-agent." : "";
  return {
    files: [{ name, text: caseText(saved) }],
    command: line,
    advice: isRecorded
      ? "A log names no router, so put the command that starts yours in its last line."
      : `It exits 1 while the problem is there. Its last line names the router, so change that if yours is somewhere else.${secrets}${renamed}`,
  };
}

/** An audit's result holds a digest of each input and not its text, so the receiver must have the files. */
export function replayOfClaim(command = ""): Replay {
  const installed = command.replace(/^node .*?main\.js'? /, `${shellCommand(INSTALLED)} `);
  return {
    files: [],
    command: printable(withoutLocalPaths(installed)),
    advice: "It tests the claim again, so it needs the ledger and the files that this claim's evidence names.",
  };
}

/** A POSIX shell script that writes the files and runs the command. */
export function scriptOf({ files, command }: Replay, packing: Packing): string {
  // No line of YAML, JSON or base64 can be this word, and the quotes keep the shell from reading what lies between.
  const write = (start: string, text: string): string => `${start} <<'END_OF_FILE'\n${text}END_OF_FILE`;
  const writes = files.map(({ name, text }) => {
    if (packing === "plain") return write(`cat > ${name}`, text);
    // GitLab may obey a line that starts with a slash, so each starts with a space, which `tr` takes off.
    const lines =
      packing === "packed" &&
      gzipSync(text)
        .toString("base64")
        .replace(/.{1,100}/g, " $&\n");
    return lines && write(`{ tr -d ' ' | base64 -d | gunzip; } > ${name}`, lines);
  });
  return [...writes.filter(Boolean), command].join("\n");
}
