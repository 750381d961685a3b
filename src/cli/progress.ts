import { number, printable } from "../report/text.js";

const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = "\r\x1b[2K";

interface ProgressBar {
  /** `total` is undefined where it is not known. */
  update(done: number, total: number | undefined, note?: string): void;
  /** Erases the bar, for good. */
  stop(): void;
}

/** One line on standard error, if that is a terminal. It uses no timer, so a busy loop still redraws it. */
export function progressBar(label: string, stream: NodeJS.WriteStream = process.stderr): ProgressBar {
  let active = stream.isTTY && process.env.TERM !== "dumb";
  let drawnAt = Number.NEGATIVE_INFINITY;
  return {
    update(done, total, note = "") {
      if (!active || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const line = printable(`${label} ${gauge(done, total)}  ${note}`.trimEnd());
      // A line that wraps could not be erased.
      stream.write(ERASE_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    stop() {
      if (active) stream.write(ERASE_LINE);
      active = false;
    },
  };
}

function gauge(done: number, total: number | undefined): string {
  if (!total) return number(done);
  const filled = Math.floor(Math.min(done / total, 1) * BAR_WIDTH);
  return `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} ${number(done)}/${number(total)}`;
}
