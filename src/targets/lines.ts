/** The longest line or HTTP body, either way. An answer that ranks 5,000 agents for 50 steps is about 20 MB. */
export const MESSAGE_LIMIT = 64 * 2 ** 20;
export const TOO_LONG = `longer than the limit of ${MESSAGE_LIMIT / 2 ** 20} MiB`;

/**
 * Gives a function to feed with text. Unlike readline it holds a bounded amount: a line past the limit goes to
 * `onTooLong` at once, and the rest of it is skipped.
 */
export function lineSplitter(
  onLine: (line: string) => void,
  onTooLong: (start: string) => void,
): (text: string) => void {
  let partial = "";
  let skipping = false;
  return (text) => {
    let start = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
      if (!skipping) onLine(partial + text.slice(start, end));
      partial = "";
      skipping = false;
      start = end + 1;
    }
    if (!skipping) partial += text.slice(start);
    if (partial.length > MESSAGE_LIMIT) {
      onTooLong(partial);
      partial = "";
      skipping = true;
    }
  };
}
