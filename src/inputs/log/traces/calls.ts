/** Where a span stands in its trace. */
export interface Link {
  span: string;
  parent: string;
  /** Present for a span that invokes an agent. */
  call?: Call;
}

export interface Call {
  /** The agent's id and name, folded: frameworks turn `helm-agent` into `helm_agent`. Either may be blank. */
  id: string;
  name: string;
  /** Whether the span's kind says that it is the caller's. */
  client: boolean;
  /** The name of the service that recorded it. */
  service: string;
  start: number;
  end: number;
}

type Invocation<T> = T & { call: Call };

const MOST_TRIED = 200;

/** The calls in one trace, each as the spans that traced it, the outermost first. */
export function callsIn<T extends Link>(links: T[]): Invocation<T>[][] {
  const byId = new Map<string, T>();
  const invocations: Invocation<T>[] = [];
  const callers = new Map<T, Invocation<T>>();
  const copies: Invocation<T>[] = [];
  for (const link of links) {
    // An exporter that retries writes a span twice. Two spans that share an id and name different agents are both kept.
    const twin = byId.get(link.span);
    if (twin && twin.call?.id === link.call?.id && twin.call?.name === link.call?.name) {
      // The copy is one more side of the same call, so that its values are compared with the first's.
      if (link.call) copies.push(link as Invocation<T>);
      callers.set(link, twin as Invocation<T>);
      continue;
    }
    if (link.span !== "" && !twin) byId.set(link.span, link);
    if (link.call) invocations.push(link as Invocation<T>);
  }
  const paired = new Set<T>();
  const orphans = new Set<T>();
  const pair = (inner: T, outer: Invocation<T> | undefined): void => {
    if (outer) paired.add(callers.set(inner, outer).get(inner) as T);
  };
  const byStart = invocations.toSorted((a, b) => a.call.start - b.call.start || +b.call.client - +a.call.client);
  for (const inner of byStart) {
    const above = nearestAbove(inner, byId);
    if (above === "unknown") orphans.add(inner);
    else if (above) {
      const { call } = above;
      // A client span that names no agent takes the name of the first agent below it. Other agents below it are other calls.
      if (call.client && !call.id && !call.name) above.call = { ...call, id: inner.call.id, name: inner.call.name };
      if (isSameCall(above.call, inner.call)) pair(inner, above);
    }
  }
  // An orphan is a span whose parent was not exported. Its caller is sought by time, among the latest calls before it only,
  // as one trace may hold thousands.
  for (const [at, inner] of byStart.entries()) {
    if (!orphans.has(inner)) continue;
    const earlier = byStart.slice(Math.max(0, at - MOST_TRIED), at);
    pair(
      inner,
      earlier.findLast((outer) => !paired.has(outer) && !callers.has(outer) && surrounds(outer, inner)),
    );
  }

  const calls = new Map<T, Invocation<T>[]>();
  for (const link of [...invocations, ...copies]) {
    const chain = new Set([link]);
    for (const inner of chain) chain.add(callers.get(inner) ?? inner);
    const outermost = [...chain].at(-1) as Invocation<T>;
    const spans = calls.get(outermost) ?? [outermost];
    if (link !== outermost) spans.push(link);
    calls.set(outermost, spans);
  }
  return [...calls.values()];
}

/** The nearest invocation that a span descends from. Unknown if a span on the way was not exported. */
function nearestAbove<T extends Link>(link: T, byId: Map<string, T>): Invocation<T> | "unknown" | undefined {
  let current = link;
  // The steps are counted, since a damaged trace may have spans that are each other's parents.
  for (let steps = 0; current.parent !== "" && steps < byId.size; steps++) {
    const parent = byId.get(current.parent);
    if (!parent) return "unknown";
    if (parent.call) return parent === link ? undefined : (parent as Invocation<T>);
    current = parent;
  }
  return undefined;
}

function isSameCall(outer: Call, inner: Call): boolean {
  // A client span below an agent's own span is that agent making a further call, even if it calls itself.
  if (inner.client && !outer.client) return false;
  // Some frameworks give every agent the same id, such as "agent", so different names settle it.
  if (outer.name && inner.name && outer.name !== inner.name) return false;
  const acrossTheWire = outer.client && !inner.client;
  // Replicas share a name, and one may hand a step on to another.
  if (outer.id && inner.id && outer.id !== inner.id && !acrossTheWire) return false;
  const theirs = [inner.id, inner.name].filter(Boolean);
  return theirs.includes(outer.id) || theirs.includes(outer.name) || (acrossTheWire && theirs.length === 0);
}

/** Whether two spans with no known link are the caller's and the agent's side of one call: the second starts during the first. */
function surrounds(outer: Invocation<Link>, inner: Invocation<Link>): boolean {
  const [a, b] = [outer.call, inner.call];
  const twoSides = !b.client && (a.client || a.service !== b.service);
  return twoSides && outer.parent !== inner.parent && a.start <= b.start && b.start <= a.end && isSameCall(a, b);
}
