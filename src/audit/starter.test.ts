import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileOf, folderOf, refusal } from "../../test/support/files.js";
import { loadLedger } from "./ledger.js";
import { headingsOf, writeStarter } from "./starter.js";

const RECORD =
  '---\ntitle: x\n---\n# ADR: "tags" #\n\n```sh\n# a comment\n```\n\nSpeed\n-----\n\n- item\n---\n## C#\n#hashtag\n';

function started() {
  const folder = folderOf({ "docs/adr.md": RECORD });
  const paths = [join(folder, "docs/adr.md"), join(folder, "ledger.yaml")];
  writeStarter(...paths);
  return { paths, text: readFileSync(paths[1], "utf8") };
}

test.each([RECORD, RECORD.replaceAll("\n", "\r\n")])("only headings are listed", (record) => {
  expect(headingsOf(record)).toEqual(['ADR: "tags"', "Speed", "C#"]);
});

test("the ledger has no claim, and is never overwritten", () => {
  const { paths, text } = started();
  expect(refusal(() => loadLedger(paths[1]))).toContain("no claim yet");
  expect(refusal(() => writeStarter(...paths))).toContain("exists, and is kept");
  expect(readFileSync(paths[1], "utf8")).toBe(text);
});

test("every example is valid once its comment mark is gone", () => {
  const text = started()
    .text.replace(/^ {2}# ?/gm, "  ")
    .replace("# exec", "exec");
  const { sources, claims } = loadLedger(fileOf("ledger.yaml", text)).value;
  expect(sources).toEqual([{ id: "record", title: 'ADR: "tags"', address: "docs/adr.md" }]);
  expect(new Set(claims[0].evidence.map((item) => Object.keys(item)[0])).size).toBe(9);
});

test.each(["", " \r\n"])("an empty record starts no ledger", (text) => {
  const folder = folderOf({ "adr.md": text });
  expect(refusal(() => writeStarter(join(folder, "adr.md"), join(folder, "ledger.yaml")))).toContain("is empty");
  expect(existsSync(join(folder, "ledger.yaml"))).toBe(false);
});
