import type { Transcript } from "../../../scenario/handoffs/transcript.js";
import { type Exchange, endText, exchangesOf, WENT_WRONG } from "../../summary/conversation.js";
import { abridged, useWhole } from "../parts/abridged.js";

/** Who spoke, what the model said, and who ran. */
export function Conversation({ transcript, wrong }: { transcript: Transcript; wrong?: number }) {
  const [rows, button] = useWhole(abridged(() => exchangesOf(transcript, wrong)));
  if (rows.length === 0) return <p class="muted">No agent called the model: {endText(transcript.outcome)}.</p>;
  return (
    <>
      <ol class="conversation">
        {rows.map((row, at) =>
          typeof row === "string" ? (
            <li key={at} class="muted">
              {row}
            </li>
          ) : (
            <Call key={at} {...row} />
          ),
        )}
      </ol>
      {button}
    </>
  );
}

function Call({ number, speaker, offered, verb, quote, result, error, flaws, isWrong }: Exchange) {
  return (
    <li class={isWrong ? "bad" : "plain"}>
      <b class="mark">{number}</b>
      <div>
        <p>
          <strong>
            <bdi>{speaker}</bdi>
          </strong>{" "}
          <small>is offered {offered}</small>
        </p>
        {flaws.map((flaw) => (
          <p key={flaw}>
            <small>{flaw}</small>
          </p>
        ))}
        <p>
          The model {verb} {quote && <code>{quote}</code>}
        </p>
        <p class="result">
          {result} {error && <small>{error}</small>}
        </p>
        {isWrong && <p class="flag">✕ {WENT_WRONG}</p>}
      </div>
    </li>
  );
}
