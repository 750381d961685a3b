import { useMemo, useState } from "preact/hooks";
import type { Contract } from "../../../contract/types.js";
import { explainTimeline } from "../../../explain/timeline.js";
import type { Decision } from "../../../scenario/decision.js";
import type { Scenario } from "../../../scenario/types.js";
import { counted, number } from "../../text.js";
import { Legend } from "../parts/meter.js";
import { usePrinting } from "../parts/printing.js";
import { Prose } from "../parts/prose.js";
import { Moment } from "./moment.js";
import { laneOrder, type Mark } from "./order.js";
import { Picture } from "./picture.js";

/** How many events are drawn at a time, on a screen and across a sheet of paper. */
const WINDOW = 40;
const SHEET = 8;

interface TimelineProps {
  scenario: Scenario;
  decisions: Decision[];
  contract: Contract;
  /** What to point at if no event is unlawful. */
  otherwise?: Mark;
}

/** A timeline as the judge saw it, to step through. It opens on the unlawful event. */
export function TimelineView({ scenario, decisions, contract, otherwise }: TimelineProps) {
  const timeline = useMemo(() => explainTimeline(scenario, decisions, contract), [scenario, decisions, contract]);
  const { length, unlawful } = timeline;
  const mark =
    unlawful?.event === undefined
      ? otherwise
      : { event: unlawful.event, step: unlawful.step, title: "unlawful", isFault: true };
  const order = useMemo(() => laneOrder(timeline, scenario, decisions, mark), [timeline, mark?.event]);
  // A new object on each move, so that going to the event that the reader is already at still scrolls to it.
  const [move, setMove] = useState({ to: mark?.event ?? 0 });
  const current = Math.max(Math.min(move.to, length - 1), 0);
  const frame = useMemo(() => length > 0 && timeline.at(current), [timeline, current]);
  const printing = usePrinting();
  if (!frame) return <p class="muted">No event was judged, so there is nothing to draw.</p>;

  // Windows are counted back from the end, so that the unlawful event comes with all that led to it.
  const end = current + 1 + ((length - 1 - current) % WINDOW);
  const start = Math.max(end - WINDOW, 0);
  const width = printing ? SHEET : WINDOW;
  const starts = Array.from({ length: Math.ceil((end - start) / width) }, (_, at) => start + at * width);
  const unjudged = (scenario.events?.length ?? length) - length;
  const go = (event: number): void => setMove({ to: event });
  const said = `Event ${number(current + 1)} of ${number(length)}: ${frame.text}`;
  return (
    <div class="stack timeline">
      <div class="stepper">
        <button type="button" aria-disabled={current === 0} onClick={() => go(current - 1)}>
          Previous event
        </button>
        <button type="button" aria-disabled={current === length - 1} onClick={() => go(current + 1)}>
          Next event
        </button>
        {mark && mark.event < length && (
          <button type="button" onClick={() => go(mark.event)}>
            Go to the marked event
          </button>
        )}
        <input
          type="range"
          autocomplete="off"
          aria-label="Event"
          aria-valuetext={said}
          min={1}
          max={length}
          value={current + 1}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
        />
      </div>
      {starts.map((from, at) => (
        <Picture
          key={at}
          {...{ timeline, order, current, move, mark, go }}
          start={from}
          end={Math.min(from + width, end)}
        />
      ))}
      <Legend
        keys={[
          ["step running", "running: ✓ finished, ✕ failed, ⊘ cancelled or lost"],
          ["step waiting", "waiting"],
          ["step optional", "not owed: held, or may be left waiting"],
          ["shade unable", "unable or ineligible"],
          ["shade doubt", "in doubt"],
          ["shade absent", "not a member"],
        ]}
      />
      <p class="muted extent">
        Each column shows how things stand after its event.
        {length > WINDOW && ` Events ${number(start + 1)} to ${number(end)} are drawn.`}
        {unjudged > 0 && ` Judging stopped with ${counted(unjudged, "event")} to go.`}
      </p>
      <p class="now" role="status">
        <strong>{said}.</strong> The clock reads {number(frame.now)} ms.{" "}
        {current === unlawful?.event && (
          <span class="bad">
            <Prose text={unlawful.message} />
          </span>
        )}
      </p>
      <Moment frame={frame} scenario={scenario} blamed={current === mark?.event ? mark.step : undefined} />
    </div>
  );
}
