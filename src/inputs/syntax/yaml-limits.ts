import { number } from "../../wording/numbers.js";
import { limitSize } from "../file.js";
import { LIMITS } from "../limits.js";
import { refuse } from "../wording.js";

const ENTRY = /[\r\n]+ *(?:- )?|[,[{]|- /g;

/** The start of a line that begins an entry, a document's mark, a quoted text, a comment, or the punctuation of a flow. */
const PART =
  /^(?<indent> *)(?:(?<dash>-)(?=\s)|(?<key>[\w.-]+|"[^"\n]*"|'[^'\n]*'):(?=\s))|^---|"[^"\n]*"| #.*|[[\]{},]/gm;

/** A list or a map that is still open: how deep it is indented, the key above it, and its entries so far. */
interface Open {
  indent: number;
  name?: string;
  entries: number;
}

/** The parser takes seconds and hundreds of megabytes for a file near these limits, so they are counted without it. */
export function limitYaml(file: string, text: string): void {
  limitSize(file, text.length, LIMITS.textBytes, "YAML (JSON may be larger)");
  let count = 1;
  for (ENTRY.lastIndex = 0; ENTRY.test(text); count++) {
    if (count <= LIMITS.yamlEntries) continue;
    const limit = number(LIMITS.yamlEntries);
    refuse(file, undefined, `this has more than ${limit} lines and entries, the limit for YAML (JSON may have more).`);
  }
  if (count <= LIMITS.yamlList) return;
  const { name, entries } = longestIn(text);
  if (entries <= LIMITS.yamlList) return;
  if (name === "agents" || name === "events") {
    refuse(file, undefined, `${number(entries)} ${name} are past the limit of ${number(LIMITS[name])}.`);
  }
  const what = `${number(entries)} ${name === "steps" ? name : "entries"}`;
  refuse(file, undefined, `${what} are past the limit of ${number(LIMITS.yamlList)} for one list or map in YAML.`);
}

function longestIn(text: string): Open {
  const documents: Open = { indent: -1, entries: 0 };
  let [blocks, flows, longest]: [Open[], Open[], Open] = [[], [], documents];
  let name: string | undefined;
  const count = (open: Open | undefined): void => {
    if (open && ++open.entries > longest.entries) longest = open;
  };
  for (const { 0: part, groups = {}, index } of text.matchAll(PART)) {
    if (groups.indent !== undefined) {
      // A list may start in the same column as its key, and is still one level deeper.
      const indent = groups.indent.length + (groups.dash ? 0.5 : 0);
      while ((blocks.at(-1)?.indent ?? -1) > indent) blocks.pop();
      if (blocks.at(-1)?.indent !== indent) blocks.push({ indent, name, entries: 0 });
      count(blocks.at(-1));
      // A bracket in a plain text is never closed, and must not gather the commas of the lines below.
      [name, flows] = [groups.key, []];
    } else if (part === "---") {
      blocks = [];
      count(documents);
    } else if (part === "[" || part === "{") flows.push({ indent: 0, name, entries: 1 });
    else if (part === "]" || part === "}") flows.pop();
    else if (part === "," && !/^\s*[\]}]/.test(text.slice(index + 1, index + 20))) count(flows.at(-1));
  }
  return longest;
}
