const KEPT_CHARACTERS = 16_384;
const KEPT_LINES = 20;
const QUOTED_CHARACTERS = 300;

interface Log {
  add(text: string): void;
  lastLines(): string[];
}

/** The end of what a target has written, however much that is. */
export function boundedLog(): Log {
  let tail = "";
  return {
    add(text) {
      tail += text;
      if (tail.length > 8 * KEPT_CHARACTERS) tail = tail.slice(-KEPT_CHARACTERS);
    },
    lastLines: () =>
      tail
        .split(/\r?\n/)
        .filter((line) => line.trim() !== "")
        .slice(-KEPT_LINES)
        .map(excerpt),
  };
}

export function excerpt(text: string): string {
  if (text.length <= QUOTED_CHARACTERS) return text.trimEnd();
  // A copy, since a slice would keep the whole of a huge line alive for as long as the outage is.
  return `${Buffer.from(text.slice(0, QUOTED_CHARACTERS))}...`;
}
