import {
  Composer,
  CST,
  type Document,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  Parser,
  type YAMLMap,
} from "yaml";
import { LIMITS } from "../limits.js";
import { quote, refuse } from "../wording.js";
import type { Path, Source } from "./source.js";
import { adviceOn } from "./yaml-advice.js";
import { limitYaml } from "./yaml-limits.js";
import { type Aliases, MERGE_KEY, toValue } from "./yaml-value.js";

// Repeated keys are found in toValue: the library's own search takes quadratic time on a map of 5,000 agents.
const OPTIONS = { schema: "core", resolveKnownTags: false, stringKeys: true, uniqueKeys: false } as const;

/** One source for each document that is not empty. */
export function parseYaml(file: string, written: string, firstLine = 1): Source[] {
  limitYaml(file, written);
  const text = written.replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const lineAt = (offset: number): number => firstLine + lines.linePos(offset).line - 1;
  const fail = (offset: number, cause: string): never => refuse(file, lineAt(offset), cause);
  const documents = [...new Composer(OPTIONS).compose(tokens(text, lines, fail), true, text.length)];
  return documents.map((document) => toSource(document)).filter(({ value }) => value !== null);

  function toSource({ contents, errors, warnings }: Document.Parsed): Source {
    const fault = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (fault) {
      const line = text.split("\n")[lines.linePos(fault.pos[0]).line - 1] ?? "";
      fail(
        fault.pos[0],
        adviceOn(line) ?? `this is not valid YAML: ${fault.message.slice(0, 200)}. The line is ${quote(line.trim())}.`,
      );
    }
    const aliases: Aliases = new Map();
    return {
      file,
      value: toValue(contents, aliases, fail),
      lineOf: (path) => lineAt(follow(contents, path, aliases).offset),
      spelling: (path) => {
        const { node } = follow(contents, path, aliases);
        return isScalar(node) ? node.source : undefined;
      },
    };
  }
}

/** Feeds the parser by hand, so as to stop as soon as the text is nested too deeply. */
function* tokens(
  text: string,
  lines: LineCounter,
  fail: (offset: number, cause: string) => never,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of lexemes(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // The parser would go on to report every later word of a file that is not YAML at all.
      if (token.type === "error") return;
    }
    // The stack also holds the document and a scalar.
    if (parser.stack.length > LIMITS.nesting + 2) {
      fail(parser.offset, `this is nested more than ${LIMITS.nesting} levels deep, the limit.`);
    }
  }
  yield* parser.end();
}

/** `yq` writes a merge key as `!!merge <<`. The parser takes only text for a key, so it is given that tag, at the same length. */
function* lexemes(text: string): Generator<string> {
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === "!!merge" && previous !== CST.SCALAR) yield* ["!!str", "  "];
    else yield lexeme;
    previous = lexeme;
  }
}

interface Found {
  node?: unknown;
  offset: number;
}

function follow(contents: Document.Parsed["contents"], path: Path, aliases: Aliases): Found {
  let found: Found = { node: contents, offset: contents?.range[0] ?? 0 };
  for (const key of path) found = child(found.node, key, aliases) ?? { offset: found.offset };
  return found;
}

function child(parent: unknown, key: PropertyKey, aliases: Aliases): Found | undefined {
  const resolved = (node: unknown): unknown => aliases.get(node) ?? node;
  const at = (node: unknown, written: unknown): Found => ({
    node: resolved(node),
    offset: (written as { range?: number[] }).range?.[0] ?? 0,
  });
  if (isSeq(parent)) {
    const item = parent.items[Number(key)];
    return item ? at(item, item) : undefined;
  }
  if (!isMap(parent)) return undefined;
  const pair = (name: PropertyKey): Pair | undefined => pairsOf(parent).get(name);
  const own = pair(key);
  if (own) return at(own.value, own.key);
  const merged = resolved(pair(MERGE_KEY)?.value);
  return (isSeq(merged) ? merged.items : [merged]).map((map) => child(resolved(map), key, aliases)).find(Boolean);
}

const indexed = new WeakMap<YAMLMap, Map<unknown, Pair>>();

/** A map's entries by key, since a fleet may be one map of many agents. */
function pairsOf(map: YAMLMap): Map<unknown, Pair> {
  const pairs = indexed.get(map) ?? new Map(map.items.map((item) => [isScalar(item.key) && item.key.value, item]));
  indexed.set(map, pairs);
  return pairs;
}
