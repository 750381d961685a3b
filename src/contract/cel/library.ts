import { type ASTNode, Environment, ParseError } from "@marcbachmann/cel-js";
import { UnsignedInt } from "@marcbachmann/cel-js/evaluator";
import { fail, LIMITS } from "./program.js";

// The library only parses. Its own functions count text in UTF-16 and read times in the machine's zone, and CEL's do not.

/** A comment, or a text or bytes in quotes. The groups are its prefix, its quote and what is between the quotes. */
const NOT_CODE = /\/\/.*|(\b[rb])?("""|'''|"|')((?:\\.|[^\\])*?)\2/gi;
const NOT_CODE_OR_BARE_FRACTION = new RegExp(`${NOT_CODE.source}|(?<![\\w)\\]}])\\.(?=\\d)`, "gi");
const LONG_PREFIX = new RegExp(`([!-]\\s*){${LIMITS.depth}}`);

let environment: Environment | undefined;

export function parse(written: string): ASTNode {
  refuseMisreadQuotes(written);
  // The library cannot read `.5`, which CEL allows.
  const source = written.replace(NOT_CODE_OR_BARE_FRACTION, (found) => (found === "." ? "0." : found));
  // The library's limit on depth does not count a run of signs, such as `!!!!x`.
  if (LONG_PREFIX.test(codeOf(source))) fail(`this is nested more than ${LIMITS.depth} levels deep, the limit`);
  environment ??= new Environment({ unlistedVariablesAreDyn: true, limits: { maxDepth: LIMITS.depth } });
  try {
    return environment.parse(source).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return fail(whyUnparsed(error, source));
  }
}

/** The library holds a whole number as a bigint, or in a class of its own if it is unsigned. */
export function wholeLiteral(node: ASTNode): bigint | undefined {
  if (node.op !== "value") return undefined;
  return node.args instanceof UnsignedInt ? node.args.value : typeof node.args === "bigint" ? node.args : undefined;
}

export function fromLibrary(value: unknown): unknown {
  return typeof value === "bigint" || value instanceof UnsignedInt ? Number(value) : value;
}

/** Whether the operand on the right of an operator stands in brackets, as in `a == (b < c)`. The tree does not say. */
export function isBracketed(left: ASTNode, right: ASTNode & { args: [ASTNode, ASTNode] }): boolean {
  const code = codeOf(left.input);
  const depthOfOperatorAfter = ({ end }: ASTNode): number => {
    const before = code.slice(0, end + code.slice(end).search(/[^\s)]/));
    return before.split("(").length - before.split(")").length;
  };
  return depthOfOperatorAfter(right.args[0]) > depthOfOperatorAfter(left);
}

/** The source with its texts and comments blanked, so that a bracket or a sign inside one is not taken for code. */
function codeOf(source: string): string {
  return source.replace(NOT_CODE, (found) => (found.startsWith("//") ? " " : "0").repeat(found.length));
}

/** The library would give these two kinds of literal another value than CEL does. */
function refuseMisreadQuotes(source: string): void {
  for (const [, prefix = "", quote, text = ""] of source.matchAll(NOT_CODE)) {
    if (/b/i.test(prefix) && /\P{ASCII}/u.test(text)) {
      fail('bytes in quotes may hold only ASCII and escapes. For other letters, write bytes("…")');
    }
    if (/r/i.test(prefix) && text.includes(`\\${quote}`)) {
      fail("a raw text may not have a backslash before its closing quote. Leave out the r, and double each backslash");
    }
  }
}

/** Valid CEL that the library cannot parse, and so is not to be called invalid. */
const UNSUPPORTED_SYNTAX: [RegExp, string][] = [
  [/\.`/, 'a name in backquotes is not supported. Write it as in agent["cost-centre"]'],
  [/[.[{,]\s*\?/, "optional values are not supported: an absent field is null"],
  [/\b[A-Z]\w*\{/, "protocol buffer messages are not supported"],
  [/\b(br|rb)0/i, "raw bytes are not supported. Leave out the r, and double each backslash"],
];

function whyUnparsed({ code, summary, range }: ParseError, source: string): string {
  if (code === "limit_exceeded") return `this is past a limit for an expression: ${summary}`;
  const rest = source.slice(range?.start ?? 0).trim();
  const unsupported = UNSUPPORTED_SYNTAX.find(([pattern]) => pattern.test(codeOf(source)));
  if (unsupported) return unsupported[1];
  const word = /^(and|or|not|=)(?![\w=])/i.exec(rest)?.[1]?.toLowerCase();
  const advice = word ? `. Write ${{ and: "&&", or: "||", not: "!", "=": "==" }[word]} for \`${word}\`` : "";
  const place = rest ? `at \`${rest.slice(0, 30)}\`` : "at its end";
  return `this is not valid CEL ${place} (${summary})${advice}`;
}
