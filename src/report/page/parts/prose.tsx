/** Users' text stands in double quotes, where a backtick is only a character. */
const QUOTED_OR_CODE = /("(?:[^"\\]|\\.)*"|`[^`]+`|(?<![^\s(])--[a-z][a-z-]*)/;

/** One of our messages, with each `code span` and each --flag set as code. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text
        .split(QUOTED_OR_CODE)
        .map((part, at) =>
          at % 2 === 0 || part.startsWith('"') ? part : <Code key={at} text={part.replaceAll("`", "")} />,
        )}
    </>
  );
}

/** It wraps between words, and inside one only if that is longer than a line. Browsers would break at a flag's hyphens. */
export function Code({ text }: { text: string }) {
  return (
    <code>
      {text.split(/( +)/).map((word, at) =>
        word.includes("-") ? (
          <span key={at} class="word">
            {word}
          </span>
        ) : (
          word
        ),
      )}
    </code>
  );
}
