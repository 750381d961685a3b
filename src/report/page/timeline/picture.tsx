import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ExplainedTimeline, Frame } from "../../../explain/timeline.js";
import { exact } from "../../../wording/numbers.js";
import { valueText } from "../../terminal/scenario.js";
import { counted, number, shown } from "../../text.js";
import { useFirst } from "../parts/on-demand.js";
import { usePrinting } from "../parts/printing.js";
import { Name } from "../parts/table.js";
import { LaneRow } from "./lane.js";
import { agentLane, queueLane, type Span } from "./lanes.js";
import { agentsAt, LANES, type Mark } from "./order.js";

const FIELDS = 3;

interface PictureProps {
  timeline: ExplainedTimeline;
  /** Every agent, in the order of the lanes. */
  order: string[];
  /** The events to draw: from `start`, up to but without `end`. */
  start: number;
  end: number;
  current: number;
  /** The current column is scrolled into view whenever this changes. */
  move: object;
  mark?: Mark;
  go(event: number): void;
}

/** A column an event, and a lane for the queue and for each agent. */
export function Picture({ timeline, order, start, end, current, move, mark, go }: PictureProps) {
  const frames = useMemo(
    () => Array.from({ length: end - start }, (_, at) => timeline.at(start + at)),
    [timeline, start, end],
  );
  const [first, more] = useFirst(order, LANES, "lanes");
  const frame = frames[current - start] ?? (frames.at(-1) as Frame);
  const concerned = agentsAt(frame).slice(0, LANES);
  const agents = order.filter((agent, at) => at < first.length || concerned.includes(agent));
  const lanes = useMemo(() => agents.map((agent) => agentLane(frames, agent)), [frames, JSON.stringify(agents)]);
  const queue = useMemo(() => queueLane(frames), [frames]);
  const isDrawn = (event: number): boolean => event >= start && event < end;
  const blamed = mark?.isFault && isDrawn(mark.event) ? { step: mark.step, column: mark.event - start } : undefined;
  const box = useRef<HTMLDivElement>(null);
  const [onScreen, setOnScreen] = useState<Span>();
  const inView = (!usePrinting() && onScreen) || { from: 0, to: frames.length - 1 };
  const measure = (): void => {
    const now = columnsInView(box.current as HTMLElement);
    setOnScreen((before) => (before?.from === now?.from && before?.to === now?.to ? before : now));
  };
  useLayoutEffect(() => {
    reveal(box.current as HTMLElement);
    measure();
  }, [move]);
  useLayoutEffect(() => {
    const picture = box.current as HTMLElement;
    let width = picture.clientWidth;
    const observer = new ResizeObserver(() => {
      // Turning a phone must not lose the current column. The height also changes while the reader scrolls.
      if (picture.clientWidth !== width) reveal(picture);
      width = picture.clientWidth;
      measure();
    });
    observer.observe(picture);
    return () => observer.disconnect();
  }, []);

  const step = (event: KeyboardEvent): void => {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: timeline.length - 1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(next);
  };
  return (
    <div>
      {/* biome-ignore lint/a11y/useSemanticElements: it is a picture, not a form */}
      <div
        class="picture"
        ref={box}
        role="group"
        aria-label="Lanes, event by event"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys step through it
        tabIndex={0}
        onKeyDown={step}
        onScroll={measure}
      >
        <div class="lanes" style={{ "--columns": frames.length }}>
          <div class="events">
            <div class="who">event →</div>
            {frames.map((frame, at) => (
              <button
                key={start + at}
                type="button"
                tabIndex={-1}
                aria-current={start + at === current ? "step" : undefined}
                class={start + at === mark?.event ? `marked ${mark.isFault ? "bad" : "warn"}` : undefined}
                onClick={() => go(start + at)}
              >
                <small>
                  {number(start + at + 1)}
                  {frame.now !== (frames[at - 1]?.now ?? 0) && ` · at ${exact(frame.now / 1000)} s`}
                </small>
                {frame.text}
                {start + at === mark?.event && <strong>{mark.title}</strong>}
              </button>
            ))}
          </div>
          <LaneRow lane={queue} inView={inView} blamed={blamed} current={current - start}>
            queue
          </LaneRow>
          {lanes.map((lane) => (
            <LaneRow key={lane.agent} lane={lane} inView={inView} blamed={blamed} current={current - start}>
              <Who id={lane.agent as string} frame={frame} />
            </LaneRow>
          ))}
        </div>
      </div>
      {more}
    </div>
  );
}

function Who({ id, frame }: { id: string; frame: Frame }) {
  const { slots, attributes = {} } = frame.members.find(({ agent }) => agent === id)?.registered ?? {};
  const fields = Object.entries(attributes).filter(([, value]) => value !== null);
  return (
    <>
      <Name name={id} />
      {slots !== undefined && <small>{counted(slots, "slot")}</small>}
      {fields.slice(0, FIELDS).map(([name, value]) => (
        <small key={name}>
          {shown(name)}: {valueText(value)}
        </small>
      ))}
    </>
  );
}

/** Scrolls sideways only, so that the page does not jump. */
function reveal(box: HTMLElement): void {
  const column = box.querySelector<HTMLElement>("[aria-current]");
  const titles = box.querySelector<HTMLElement>(".who")?.offsetWidth ?? 0;
  if (!column) return;
  const [least, most] = [column.offsetLeft + column.offsetWidth - box.clientWidth, column.offsetLeft - titles];
  box.scrollLeft = Math.min(Math.max(box.scrollLeft, least), most);
}

/** The columns that lie wholly between the lanes' titles and the right edge, if any do. */
function columnsInView(box: HTMLElement): Span | undefined {
  const left = box.scrollLeft + (box.querySelector<HTMLElement>(".who")?.offsetWidth ?? 0);
  const right = box.scrollLeft + box.clientWidth;
  const whole = [...box.querySelectorAll<HTMLElement>(".events button")].map(
    ({ offsetLeft, offsetWidth }) => offsetLeft >= left - 2 && offsetLeft + offsetWidth <= right + 2,
  );
  return whole.includes(true) ? { from: whole.indexOf(true), to: whole.lastIndexOf(true) } : undefined;
}
