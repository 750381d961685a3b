/** A map whose key is a list of values. Following the list down a tree is faster than joining it into one text for each row. */
export class KeyTree<T> {
  value: T | undefined = undefined;
  private next: Map<unknown, KeyTree<T>> | undefined = undefined;

  find(key: unknown): KeyTree<T> | undefined {
    return this.next?.get(key);
  }

  add(key: unknown): KeyTree<T> {
    const child = new KeyTree<T>();
    // A table's cell is a slice of a large chunk of the file, and only a copy lets that chunk be freed.
    this.next = (this.next ?? new Map()).set(typeof key === "string" ? structuredClone(key) : key, child);
    return child;
  }
}
