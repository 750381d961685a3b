/** Shares of `total`, end to end. The figures stand beside it as text, so it is hidden from screen readers. */
export function Meter({ parts, total }: { parts: [style: string, value: number][]; total: number }) {
  return (
    <span class="meter" aria-hidden="true">
      {parts.map(
        ([style, value]) => value > 0 && <i key={style} class={style} style={{ width: share(value, total) }} />,
      )}
    </span>
  );
}

export function share(value: number, total: number): string {
  return `${total > 0 ? (value / total) * 100 : 0}%`;
}

export function Legend({ keys }: { keys: [style: string, text: string][] }) {
  return (
    <ul class="legend">
      {keys.map(([style, text]) => (
        <li key={text}>
          <i class={style} />
          {text}
        </li>
      ))}
    </ul>
  );
}
