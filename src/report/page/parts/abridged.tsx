import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { unabridged } from "../../../wording/names.js";
import { usePrinting } from "./printing.js";
import { Prose } from "./prose.js";

/** Something whose sentences may end a list with "and 31 more", and the same with every list in full. */
export interface Abridged<T> {
  value: T;
  whole(): T;
}

export function abridged<T>(compute: () => T): Abridged<T> {
  let whole: T | undefined;
  return { value: compute(), whole: () => (whole ??= unabridged(compute)) };
}

export function partOf<T, Part>({ value, whole }: Abridged<T>, pick: (from: T) => Part): Abridged<Part> {
  return { value: pick(value), whole: () => unabridged(() => pick(whole())) };
}

/** In characters: about five sheets. */
const MOST_PRINTED = 20_000;

const MORE = /(and [\d,]+ more|…$)/m;

/** A sentence in which each "and 31 more" is a button. */
export function Sentence({ text: { value = "", whole } }: { text: Abridged<string | undefined> }) {
  const [opened, setOpened] = useState<string>();
  if (opened === value) {
    return (
      <span>
        <Prose text={whole() ?? value} />{" "}
        <button key="less" type="button" class="link" onClick={() => setOpened(undefined)}>
          show fewer
        </button>
      </span>
    );
  }
  return (
    <span>
      {value.split(MORE).map((part, at) =>
        at % 2 === 0 ? (
          <Prose key={at} text={part} />
        ) : (
          <button key={at} type="button" class="link" onClick={() => setOpened(value)}>
            {part}
          </button>
        ),
      )}
    </span>
  );
}

/** Lines of text, and a button that lifts all their limits if any was reached. */
export function useWhole<T>({ value, whole }: Abridged<T>): [lines: T, button: ComponentChildren] {
  const [open, setOpen] = useState(false);
  const printed = usePrinting() && textOf(whole()).length < MOST_PRINTED;
  const button = MORE.test(textOf(value)) && (
    <button type="button" class="more" onClick={() => setOpen(!open)}>
      {open ? "Show less" : "Show it in full"}
    </button>
  );
  return [open || printed ? whole() : value, button];
}

function textOf(lines: unknown): string {
  return [lines].flat(2).join("\n");
}
