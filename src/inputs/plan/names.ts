/** Gives each plan a name that no other has. A repeated one is followed by `#2`, `#3` and so on. */
export class PlanNames {
  private readonly copies = new Map<string, number>();
  private last = { file: "", line: 0, copies: 0 };

  /** `line` is asked only of a plan with no id, since it takes a scan to find in one large JSON document. */
  nameFor(id: string | undefined, file: string, line: () => number): string {
    return id === undefined ? this.byPlace(file, line()) : this.byId(id);
  }

  private byId(id: string): string {
    const copy = (this.copies.get(id) ?? 0) + 1;
    this.copies.set(id, copy);
    return copy === 1 ? id : this.byId(`${id}#${copy}`);
  }

  /** Plans come in order, so those that share a line come together. */
  private byPlace(file: string, line: number): string {
    const copies = this.last.line === line && this.last.file === file ? this.last.copies + 1 : 1;
    this.last = { file, line, copies };
    return copies === 1 ? `${file}:${line}` : `${file}:${line}#${copies}`;
  }
}
