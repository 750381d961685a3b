import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number } from "../../text.js";

/** The first `size` items, and a button for more: a page may hold thousands. */
export function useFirst<T>(items: T[], size: number, noun: string): [some: T[], more: ComponentChildren] {
  const [count, setCount] = useState(size);
  const more = items.length > count && (
    <button type="button" class="more" onClick={() => setCount(count + Math.max(size, 50))}>
      Show more {noun} ({number(items.length - count)} left)
    </button>
  );
  return [items.slice(0, count), more];
}

interface FoldProps {
  summary: ComponentChildren;
  /** Called only while it is open. */
  children: () => ComponentChildren;
  open?: boolean;
  class?: string;
}

export function Fold({ summary, children, open: atFirst = false, class: style = "fold" }: FoldProps) {
  const [open, setOpen] = useState(atFirst);
  return (
    <details class={style} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="body">{children()}</div>}
    </details>
  );
}
