import type { ComponentChildren } from "preact";
import type { Fact } from "../../summary/table.js";
import { printable } from "../../text.js";
import { useFirst } from "./on-demand.js";
import { Prose } from "./prose.js";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

/** A label that repeats is shown once. `prose` is for our own messages: other texts are shown as they are. */
export function Facts({ facts, inline, prose }: { facts: Fact[]; inline?: boolean; prose?: boolean }) {
  return (
    <dl class={inline ? "facts inline" : "facts"}>
      {facts.map(([label, text], at) => (
        <div key={at}>
          <dt class={label === facts[at - 1]?.[0] ? "repeat" : undefined}>{label}</dt>
          <dd>{prose ? <Prose text={text} /> : text}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Tile = [label: string, value: string, tone?: Tone];

export function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <dl class="tiles">
      {tiles.map(([label, value, tone = "plain"]) => (
        <div key={label} class={value === "0" ? "plain" : tone}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Notes({ title, notes, tone = "warn" }: { title: string; notes: ComponentChildren[]; tone?: Tone }) {
  const [some, more] = useFirst(notes, 12, "notes");
  if (notes.length === 0) return null;
  return (
    <div role="note" class={`notes ${tone}`} aria-label={title}>
      <strong>{title}</strong>
      <ul>
        {some.map((note, at) => (
          <li key={at}>{typeof note === "string" ? <Prose text={note} /> : note}</li>
        ))}
      </ul>
      {more}
    </div>
  );
}

/** Lines of output. It scrolls, so the keyboard must reach it. */
export function Log({ lines, class: style }: { lines: string[]; class?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <pre class={style} tabIndex={0}>
      {lines.map(printable).join("\n")}
    </pre>
  );
}
