import { expect, test } from "vitest";
import { bearingOf } from "../../src/report/summary/audit.js";
import { printable } from "../../src/report/text.js";
import { routecheck } from "../support/cli.js";
import { shellIn } from "../support/shell.js";

/** Pastes the command under each piece of an audit's evidence, and gives what each printed. */
async function pasteAll(args) {
  const { cwd, json } = await routecheck(["audit", ...args, "--json"]);
  const shell = shellIn(cwd);
  const pieces = json().claims.flatMap(({ evidence }) => evidence);
  const outputs = pieces.map((piece) => {
    const { status, stdout } = shell(piece.command);
    expect(status, piece.command).toBe(piece.not_judged ? 3 : 0);
    const shown = stdout
      .match(/^(?:evidence|exception|context|test|seen) +.*/gm)
      .map((line) => line.replace(/^\w+ +/, ""));
    expect(shown, piece.command).toEqual(
      [`${piece.kind} (${bearingOf(piece)})`, piece.description, piece.observed].map((text) => printable(text)),
    );
    return stdout;
  });
  return { shell, outputs };
}

test("the command under each piece of evidence shows that piece, and no other", { timeout: 1_200_000 }, async () => {
  const { shell, outputs } = await pasteAll([]);
  expect(outputs.length).toBeGreaterThan(60);
  const closerLooks = new Set(outputs.flatMap((output) => /^look closer +(.*)/m.exec(output)?.[1] ?? []));
  expect(closerLooks.size).toBeGreaterThan(10);
  // A probe of a router with defects reports them, and exits 1.
  for (const command of closerLooks)
    expect(shell(command).status, command).toBeLessThan(/ probe /.test(command) ? 2 : 1);
});

test("so it does where a claim is put to another router", { timeout: 120_000 }, async () => {
  const router = ["--target", "fault:verbatim-gate", "--contract", "basic,spelling"];
  const { outputs } = await pasteAll([...router, "--claim", "spelling-fixed"]);
  expect(outputs[0]).toContain("against the claim");
  expect(outputs[2]).toContain("not judged");
});
