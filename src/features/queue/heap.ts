/** A leftist heap. Nothing in it ever changes, so an earlier state can keep its own at no cost. */
export interface Heap<Item> {
  top: Item;
  left: Heap<Item> | undefined;
  right: Heap<Item> | undefined;
  /** The length of the path down its right side, which is kept the shorter one. */
  depth: number;
}

type IsAhead<Item> = (a: Item, b: Item) => boolean;

export function withItem<Item>(
  heap: Heap<Item> | undefined,
  top: Item,
  isAhead: IsAhead<Item>,
): Heap<Item> | undefined {
  return merged(heap, { top, left: undefined, right: undefined, depth: 1 }, isAhead);
}

export function withoutTop<Item>({ left, right }: Heap<Item>, isAhead: IsAhead<Item>): Heap<Item> | undefined {
  return merged(left, right, isAhead);
}

function merged<Item>(
  a: Heap<Item> | undefined,
  b: Heap<Item> | undefined,
  isAhead: IsAhead<Item>,
): Heap<Item> | undefined {
  if (!a || !b) return a ?? b;
  if (isAhead(b.top, a.top)) return merged(b, a, isAhead);
  const rest = merged(a.right, b, isAhead);
  const [left, right] = (a.left?.depth ?? 0) >= (rest?.depth ?? 0) ? [a.left, rest] : [rest, a.left];
  return { top: a.top, left, right, depth: (right?.depth ?? 0) + 1 };
}
