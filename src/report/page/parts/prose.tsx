/** Users' text stands in double quotes, where a backtick is only a character. */
const QUOTED_OR_CODE = /("(?:[^"\\]|\\.)*"|`[^`]+`)/;

/** One of our messages, with each `code span` set as code. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text
        .split(QUOTED_OR_CODE)
        .map((part, at) => (at % 2 === 1 && part.startsWith("`") ? <Code key={at} text={part.slice(1, -1)} /> : part))}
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
