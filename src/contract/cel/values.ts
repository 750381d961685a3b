// The values that only an expression can make. All others are plain JSON values, apart from bytes (a Uint8Array) and a
// map that the expression writes (a Map).

/** In nanoseconds since 1970. */
export class Timestamp {
  constructor(readonly nanos: bigint) {}
}

export class Duration {
  constructor(readonly nanos: bigint) {}
}

/** What `type(x)` gives, and what a name such as `string` stands for. */
export class TypeName {
  constructor(readonly kind: string) {}
}

const KINDS_BY_NAME = new Map([
  ...["bool", "string", "bytes", "list", "map", "type"].map((name) => [name, name] as const),
  // There is one type of number.
  ...["int", "uint", "double"].map((name) => [name, "number"] as const),
  ["null_type", "null"],
]);

export function typeNamed(name: string): TypeName | undefined {
  const kind = KINDS_BY_NAME.get(name);
  return kind === undefined ? undefined : new TypeName(kind);
}
