import type { Unreadable } from "../../result/log.js";
import { UsageError } from "../../scenario/usage-error.js";
import { remark } from "../wording.js";

const MOST_NAMED = 10;

/** Notes the lines of one file that cannot be read, so that its reader can go on. The files of a log share `unreadable`. */
export class Damage {
  private latest?: number;

  constructor(
    private readonly path: string,
    readonly unreadable: Unreadable = { count: 0, first: [] },
  ) {}

  note(line: number | undefined, cause: string): void {
    this.add(line, () => remark(this.path, line, cause));
  }

  /** Notes the refusal that reading one line, or with no `line` the file, ended in. Any other error is passed on. */
  caught(line: number | undefined, error: unknown): void {
    if (!(error instanceof UsageError)) throw error;
    this.add(line, () => error.message);
  }

  /** Whether one more line would still be named, so that its cause is worth working out. */
  get hasRoom(): boolean {
    return this.unreadable.first.length < MOST_NAMED;
  }

  /** Says that the line noted last is the file's last and stops short, as when the log is still being written. */
  endsCutOff(): void {
    this.unreadable.last_cut_off = true;
  }

  private add(line: number | undefined, message: () => string): void {
    if (line !== undefined && line === this.latest) return;
    this.latest = line;
    this.unreadable.count++;
    // A whole file may be lost, so it is named however many lines were.
    if (this.hasRoom || line === undefined) this.unreadable.first.push({ line, message: message() });
  }
}
