import type { ComponentChildren } from "preact";
import type { Table } from "../../summary/table.js";
import { useFirst } from "./on-demand.js";

/** A box that scrolls sideways on a narrow screen. Browsers let the keyboard reach one that overflows. */
export function Scroller({ children }: { children: ComponentChildren }) {
  return <div class="scroller">{children}</div>;
}

export function DataTable({ head, rows, figures = [], size = 25 }: Table & { size?: number }) {
  const [some, more] = useFirst(rows, size, "rows");
  const align = (column: number): string | undefined => (figures.includes(column) ? "figure" : undefined);
  return (
    <>
      <Scroller>
        <table class="data">
          <thead>
            <tr>
              {head.map((title, column) => (
                <th key={column} scope="col" class={align(column)}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {some.map((row, at) => (
              <tr key={at}>
                {row.map((cell, column) => (
                  <td key={column} class={align(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
