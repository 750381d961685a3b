import type { Frame, Standing } from "../../../explain/timeline.js";
import { number } from "../../text.js";

/** Columns `from` to `to`, both included. A column shows how things stand after its event. */
export interface Span {
  from: number;
  to: number;
}

/** A step in a lane. A refusal, or a decision that started nothing, takes one column. */
export interface Bar extends Span {
  step: string;
  kind: "running" | "unsure" | "waiting" | "optional" | "held" | "refused" | "given";
  priority?: number;
  captions?: string[];
  /** The type of the event that took it off its agent. */
  endedBy?: string;
}

/** A stretch in which an agent could not take work, or might not. */
export interface Shade extends Span {
  status: string;
  why: string;
}

export interface Lane {
  /** Absent for the queue. */
  agent?: string;
  bars: Bar[];
  shades: Shade[];
}

export const ABSENT = "not a member";

export function queueLane(frames: Frame[]): Lane {
  // A step gets a new bar whenever the terms of its wait change.
  const keys = frames.map((frame) =>
    frame.waiting.map(({ step, terms, priority }) =>
      JSON.stringify({ step, kind: terms === "owed" ? "waiting" : terms, priority }),
    ),
  );
  const waiting = stretches(keys).map(({ key, ...span }): Bar => ({ ...span, ...JSON.parse(key) }));
  return { bars: captioned([...waiting, ...decided(frames, null, "refused")], frames), shades: [] };
}

export function agentLane(frames: Frame[], agent: string): Lane {
  const members = frames.map((frame) => frame.members.find((member) => member.agent === agent));
  // A step that fails and is given straight back to the same agent is two bars.
  const isGiven = (step: string, at: number): boolean =>
    (frames[at] as Frame).turns.some((turn) => turn.step === step && turn.agent === agent);
  const running = stretches(
    members.map((member) => member?.running ?? []),
    isGiven,
  ).map(({ key, ...span }): Bar => ({ ...span, step: key, kind: "running", endedBy: endOf(frames[span.to + 1]) }));
  const mayRun = frames.map(({ waiting }) =>
    waiting.filter(({ mayRunOn }) => mayRunOn === agent).map(({ step }) => step),
  );
  const unsure = stretches(mayRun).map(({ key, ...span }): Bar => ({ ...span, step: key, kind: "unsure" }));
  const idle = decided(frames, agent, "given").filter(
    ({ step, from }) => !members[from]?.running.includes(step) && !mayRun[from]?.includes(step),
  );
  // A reason may count the seconds, so a stretch goes by the invariants behind it, and gives the first wording.
  const causes = members.map((member) =>
    member?.status === "able"
      ? []
      : [JSON.stringify([member?.status, member?.reasons.map(({ invariant }) => invariant)])],
  );
  const shades = stretches(causes).map(({ from, to }) => {
    const { status = ABSENT, reasons = [] } = members[from] ?? {};
    return { from, to, status, why: surestFirst(reasons).join(", and ") };
  });
  return { agent, bars: captioned([...running, ...unsure, ...idle], frames), shades };
}

function captioned(bars: Bar[], frames: Frame[]): Bar[] {
  return bars.map((bar) => {
    const captions = (frames[bar.from] as Frame).captionsOf(bar.step);
    return captions.length > 0 ? { ...bar, captions } : bar;
  });
}

/** A step that leaves its agent as time passes has not ended. It may have been requeued, which the next bar shows. */
function endOf(frame: Frame | undefined): string | undefined {
  return frame?.event.type === "wait" ? undefined : frame?.event.type;
}

function decided(frames: Frame[], agent: string | null, kind: Bar["kind"]): Bar[] {
  return frames.flatMap(({ turns }, at) =>
    turns.filter((turn) => turn.agent === agent).map(({ step }) => ({ from: at, to: at, step, kind })),
  );
}

/** Joins each key to the same key in the column before, unless it `restarts`. */
function stretches(columns: string[][], restarts?: (key: string, at: number) => boolean): (Span & { key: string })[] {
  const all: (Span & { key: string })[] = [];
  const latest = new Map<string, Span>();
  columns.forEach((keys, at) => {
    for (const key of keys) {
      const before = latest.get(key);
      if (before?.to === at - 1 && !restarts?.(key, at)) before.to = at;
      else {
        const span = { key, from: at, to: at };
        all.push(span);
        latest.set(key, span);
      }
    }
  });
  return all;
}

/** Puts each bar on the first of `most` tracks that has room, in the order given. `hidden` found none. */
export function packed(bars: Bar[], most: number): { tracks: Bar[][]; hidden: Bar[] } {
  const tracks: Bar[][] = [];
  const hidden: Bar[] = [];
  for (const bar of bars) {
    const track = tracks.find((others) => others.every(({ from, to }) => to < bar.from || from > bar.to));
    if (track) track.push(bar);
    else if (tracks.length < most) tracks.push([bar]);
    else hidden.push(bar);
  }
  return { tracks, hidden };
}

/** How many of these bars each column holds, for a lane that has no room to draw them. */
export function counts(bars: Bar[]): (Span & { key: string })[] {
  const width = bars.reduce((most, { to }) => Math.max(most, to + 1), 0);
  const held = Array.from({ length: width }, (_, at) => bars.filter(({ from, to }) => from <= at && at <= to).length);
  return stretches(held.map((count) => (count > 0 ? [number(count)] : [])));
}

/** What makes an agent unable comes before what only casts doubt. */
export function surestFirst(reasons: Standing["reasons"]): string[] {
  return reasons.toSorted((a, b) => Number(b.sure) - Number(a.sure)).map(({ text }) => text);
}
