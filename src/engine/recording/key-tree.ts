/** A map whose key is a list of values. Following the list down a tree is faster than joining it into one text for each row. */
export class KeyTree<T> {
  value: T | undefined = undefined;
  /** Most nodes have one child, or one that is far commoner than the rest, and finding that one needs no map. */
  private firstKey: unknown = undefined;
  private first: KeyTree<T> | undefined = undefined;
  private others: Map<unknown, KeyTree<T>> | undefined = undefined;

  find(key: unknown): KeyTree<T> | undefined {
    return key === this.firstKey ? this.first : this.others?.get(key);
  }

  add(key: unknown): KeyTree<T> {
    const child = new KeyTree<T>();
    // A table's cell is a slice of a large chunk of the file, and only a copy lets that chunk be freed.
    const copy = typeof key === "string" ? structuredClone(key) : key;
    if (this.first) this.others = (this.others ?? new Map()).set(copy, child);
    else [this.firstKey, this.first] = [copy, child];
    return child;
  }
}
