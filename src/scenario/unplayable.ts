/**
 * An adapter throws this for a scenario that it cannot put to its router, such as one with an id that the router's
 * registry would not take. The scenario is then not judged, and is counted by the reason.
 */
export class Unplayable extends Error {
  override name = "Unplayable";
}

/** The answer that a thrown value stands for, if any. It goes by name, as an adapter may have its own copy of routecheck. */
export function unplayableIn(thrown: unknown): { unplayable: string } | undefined {
  const { name, message } = (thrown ?? {}) as Partial<Error>;
  return name === "Unplayable" ? { unplayable: message || NO_REASON } : undefined;
}

export const NO_REASON = "no reason given";
