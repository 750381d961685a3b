import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { shown } from "../../text.js";
import { Prose } from "../parts/prose.js";
import { ABSENT, type Bar, counts, type Lane, packed, type Span } from "./lanes.js";

const TRACKS = 4;

const SHADES: Record<string, string> = { "in doubt": "doubt", [ABSENT]: "absent" };
const ENDS: Record<string, string> = { finish: "✓", fail: "✕", cancel: "⊘", leave: "⊘" };
const VERBS = {
  running: "",
  unsure: " may run",
  waiting: " waits",
  optional: " may wait",
  held: " held",
  refused: " refused",
  given: " given",
};

interface LaneProps {
  lane: Lane;
  /** The step at fault, and the column where it is. */
  blamed?: { step?: string; column: number };
  /** The column of the event that the reader is at. */
  current: number;
  /** The columns that the reader can see whole. */
  inView: Span;
  children: ComponentChildren;
}

/** One row of the picture: its title, its shading, and a bar for each step. */
export function LaneRow({ lane: { bars, shades }, blamed, current, inView, children }: LaneProps) {
  const [most, setMost] = useState(TRACKS);
  const isBlamed = ({ step, from, to, kind }: Bar): boolean =>
    step === blamed?.step && (kind === "waiting" || kind === "optional" ? to : from) === blamed.column;
  // In a crowded lane, what is at fault is drawn first, and then what began nearest to the reader's event.
  const isCrowded = packed(bars, most).hidden.length > 0;
  const order = (a: Bar, b: Bar): number =>
    Number(isBlamed(b)) - Number(isBlamed(a)) || Math.abs(a.from - current) - Math.abs(b.from - current);
  const { tracks, hidden } = packed(isCrowded ? bars.toSorted(order) : bars, most);
  // The words of a stretch are set in the part of it that is in view. Half a word can mislead: "unable" would read "able".
  const place = ({ from, to }: Span, gridRow?: number) => {
    const share = (columns: number): string => `${(100 * Math.max(columns, 0)) / (to - from + 1)}%`;
    const isSeen = to >= inView.from && from <= inView.to;
    const unseen = isSeen && { "--before": share(inView.from - from), "--after": share(to - inView.to) };
    return {
      "data-unseen": isSeen ? undefined : "",
      style: { gridColumn: `${from + 2} / ${to + 3}`, gridRow, ...unseen },
    };
  };
  const rows = Math.max(tracks.length, 1) + Number(isCrowded) + (shades.length > 0 ? 1 : 0);
  return (
    <div class="lane" style={{ "--rows": rows }}>
      <div class="who">
        {children}
        {isCrowded && (
          <button type="button" class="more" onClick={() => setMost(most + 20)}>
            Show more steps
          </button>
        )}
      </div>
      {shades.map(({ status, why, ...span }) => (
        <div key={span.from} class={`shade ${SHADES[status] ?? "unable"}`} {...place(span)}>
          <span>
            <b>{status}</b>
            {why && <Prose text={`: it ${why}`} />}
          </span>
        </div>
      ))}
      {counts(hidden).map(({ key, ...span }) => (
        <div key={span.from} class="step counted" {...place(span, tracks.length + 1)}>
          <span>+{key}</span>
        </div>
      ))}
      {tracks.flatMap((track, row) =>
        track.map((bar) => (
          <div
            key={`${bar.from} ${bar.kind} ${bar.step}`}
            class={`step ${bar.kind}${isBlamed(bar) ? " blamed" : ""}`}
            {...place(bar, row + 1)}
          >
            <span>
              {isBlamed(bar) && "! "}
              {shown(bar.step)}
              {VERBS[bar.kind]}
              {bar.priority !== undefined && `, priority ${bar.priority}`}
              {bar.captions?.map((caption) => `, ${caption}`)}
            </span>
            {bar.endedBy && (
              <i role="img" aria-label={`ended by ${bar.endedBy}`}>
                {ENDS[bar.endedBy]}
              </i>
            )}
          </div>
        )),
      )}
    </div>
  );
}
