import { isUtf8 } from "node:buffer";
import { limitSize, NOT_UTF8 } from "../file.js";
import { LIMITS } from "../limits.js";
import { refuse } from "../wording.js";
import type { Batches, Entry, LogFile } from "./entry.js";
import { NO_TRACE } from "./format.js";
import { parsed } from "./json-lines.js";

/** An object that was picked out of a document. */
export interface Piece extends Entry {
  /** The key that it, or the list around it, stands under. */
  key: string;
  /** How many objects and lists are around it. */
  depth: number;
  /** The least depth that was reached since the piece before. It tells whether the two are inside the same object. */
  shallowest: number;
}

interface Picking {
  wanted(key: string, depth: number): boolean;
  /** How a document starts. A line that starts so is a new document, even if the one before was cut off. */
  start?: RegExp;
}

const [NEWLINE, SPACE, QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [10, 32, 34, 92, 91, 93, 123, 125];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const LONGEST_KEY = 64;
const CUT = "this is not valid JSON: it ends early. Was it cut short?";

/**
 * The wanted objects of JSON documents of any size. It follows only strings and brackets, and leaves each object to
 * `JSON.parse`, which is many times faster than a streaming parser.
 */
export async function* jsonObjects(file: LogFile, picking: Picking): Batches<Piece> {
  const scanner = new Scanner(file, picking);
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of file.chunks) {
    // The end of each chunk waits for the next, so that a key or the start of a line can be looked at whole.
    const bytes = Buffer.concat([rest, chunk]);
    const end = Math.max(0, bytes.length - LONGEST_KEY);
    rest = bytes.subarray(end);
    yield scanner.scan(bytes, end);
  }
  yield scanner.scan(rest, rest.length);
  scanner.finish();
}

class Scanner {
  private line = 1;
  /** For each open object or list outside a piece, the key that it stands under. */
  private keys: string[] = [];
  private lastString = "";
  private mode: "between" | "string" | "escape" | "skipping" = "between";
  private shallowest = 0;
  /** The piece being read: its bytes in earlier chunks, and how many of its brackets are open. */
  private piece?: { key: string; line: number; parts: Buffer[]; open: number };
  private bytesSincePiece = 0;
  private documents = 0;
  private documentLine = 1;
  /** The open document does not start as it should, and has had no piece so far. */
  private isStray = false;

  constructor(
    private readonly file: LogFile,
    private readonly picking: Picking,
  ) {}

  scan(bytes: Buffer, end: number): Piece[] {
    const pieces: Piece[] = [];
    let from = 0;
    this.bytesSincePiece += end;
    for (let at = 0; at < end; at++) {
      if (this.piece) at = this.skipInside(bytes, at, end, this.piece);
      if (at === end) break;
      const byte = bytes[at] as number;
      if (byte === NEWLINE) this.endLine(bytes, at + 1);
      else if (this.piece) pieces.push(...this.closePiece(bytes.subarray(from, at + 1), this.piece));
      else if (this.between(byte, bytes, at)) from = at;
    }
    this.piece?.parts.push(bytes.subarray(from, end));
    limitSize(this.file.path, this.bytesSincePiece, LIMITS.recordingLineBytes, "one row or span", this.line);
    return pieces;
  }

  finish(): void {
    if (!this.isOpen()) return;
    this.abandon();
    // Only the last of several one-line documents counts as a last line that is still being written.
    // If the file is one document, any amount of it may be missing.
    if (this.documentLine === this.line && this.documents > 1) this.file.damage.endsCutOff();
  }

  /** The hot loop. It stops at a newline, or at the bracket that closes the piece. */
  private skipInside(bytes: Buffer, start: number, end: number, piece: { open: number }): number {
    let [at, open, inString] = [this.mode === "escape" ? start + 1 : start, piece.open, this.mode !== "between"];
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) inString = !inString;
      else if (byte === NEWLINE) break;
      else if (inString) {
        if (byte === BACKSLASH && bytes[at + 1] !== NEWLINE) at++;
      } else if (byte === OPEN) open++;
      else if (byte === CLOSE && --open === 0) break;
    }
    piece.open = open;
    this.mode = at > end ? "escape" : inString ? "string" : "between";
    return Math.min(at, end);
  }

  /** Takes one byte outside any piece, and says whether a piece starts with it. */
  private between(byte: number, bytes: Buffer, at: number): boolean {
    const { mode, keys } = this;
    if (mode === "escape") this.mode = "string";
    else if (mode === "string") this.mode = byte === QUOTE ? "between" : byte === BACKSLASH ? "escape" : mode;
    else if (mode === "skipping" || byte <= SPACE) return false;
    else if (byte === OPEN || byte === OPEN_LIST) return this.open(byte, bytes, at);
    else if (keys.length === 0) {
      if (BYTE_ORDER_MARK.includes(byte)) return false;
      const isFence = bytes.toString("latin1", at, at + 3) === "```";
      if (!isFence) this.file.damage.note(this.line, "this is not a JSON object.");
      this.mode = "skipping";
    } else if (byte === QUOTE) {
      this.mode = "string";
      this.lastString = bytes.toString("latin1", at + 1, Math.min(at + LONGEST_KEY, bytes.indexOf(QUOTE, at + 1)));
    } else if (byte === CLOSE || byte === CLOSE_LIST) {
      keys.pop();
      if (keys.length === 0 && this.isStray) this.file.damage.note(this.documentLine, NO_TRACE);
      [this.lastString, this.shallowest] = ["", Math.min(this.shallowest, keys.length)];
    }
    return false;
  }

  private open(byte: number, bytes: Buffer, at: number): boolean {
    const { keys, line } = this;
    const key = this.lastString || (keys.at(-1) ?? "");
    this.lastString = "";
    if (keys.length === 0) {
      [this.documents, this.documentLine] = [this.documents + 1, line];
      const start = bytes.toString("latin1", at, at + LONGEST_KEY);
      this.isStray = this.picking.start?.test(start) === false && /^\{\s*"/.test(start);
    }
    if (byte === OPEN && this.picking.wanted(key, keys.length)) this.piece = { key, line, parts: [], open: 1 };
    else if (keys.push(key) > LIMITS.nesting) {
      refuse(this.file.path, line, `this is nested more than ${LIMITS.nesting} levels deep, the limit.`);
    }
    if (this.piece) this.isStray = false;
    return this.piece !== undefined;
  }

  private closePiece(last: Buffer, { key, line, parts }: { key: string; line: number; parts: Buffer[] }): Piece[] {
    const bytes = parts.length > 0 ? Buffer.concat([...parts, last]) : last;
    const [depth, shallowest] = [this.keys.length, this.shallowest];
    [this.piece, this.bytesSincePiece, this.shallowest] = [undefined, 0, depth];
    const text = bytes.toString();
    if (text.includes("\ufffd") && !isUtf8(bytes)) {
      this.file.damage.note(line, NOT_UTF8);
      return [];
    }
    const entry = parsed(text, line, this.file);
    return entry ? [{ file: this.file, line, value: entry.value, text, key, depth, shallowest }] : [];
  }

  private endLine(bytes: Buffer, next: number): void {
    const startsAnother = (): boolean =>
      bytes[next] === OPEN && this.picking.start?.test(bytes.toString("latin1", next, next + LONGEST_KEY)) === true;
    // JSON allows no line break inside a string, so a string that is still open shows that the line was cut.
    if (this.mode === "string" || this.mode === "escape" || (this.isOpen() && startsAnother())) this.abandon();
    this.mode = "between";
    this.line++;
    if (!this.isOpen()) this.bytesSincePiece = 0;
  }

  private isOpen(): boolean {
    return this.keys.length > 0 || this.piece !== undefined;
  }

  private abandon(): void {
    this.file.damage.note(this.documentLine === this.line - 1 ? this.documentLine : this.line, CUT);
    [this.keys, this.piece, this.lastString, this.shallowest] = [[], undefined, "", 0];
  }
}
