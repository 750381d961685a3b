import { isTurn, type ModelCall } from "../../../scenario/handoffs/transcript.js";
import type { Choice } from "./dialect.js";
import { hasShape, isSameShape, type Shape } from "./shape.js";

/** A `turn` uses a move. An `idle` turn shows that its agent ran, but gives no way to play one. A `side` call does neither. */
type Role = "turn" | "idle" | "side";

interface Turns {
  /** The agents that have run so far, ending with this one. */
  pathTo(speaker: string): string[];
  /** Of the call that is about to be added to `calls`. */
  roleOf(speaker: string, choice: Choice, allowed: string[], shape: Shape): Role;
}

/**
 * Tells agents' turns from side calls. A side call gives no way to pick, but nor does the turn of an agent that lists
 * nobody, nor that of one whose hand-offs the framework has lost, and all three may hold the agent's prompt.
 */
export function turnsOf(calls: ModelCall[], sideCalls: Shape[]): Turns {
  const shapes = new Map<string, Shape>();
  /** Idle turns, until their agent turns out to have a proper one. */
  const idle = new Map<string, number>();

  function roleOf(speaker: string, { offers, slot }: Choice, allowed: string[], shape: Shape): Role {
    const last = calls.findLast(isTurn);
    const hasPicked =
      last?.said.kind === "picks" &&
      last.said.picks.some(({ handle }) => last.offers.some((offer) => offer.handle === handle));
    // Some frameworks show an agent the result of its hand-off before they carry it out. A second pick would undo the first.
    if (hasPicked && last.speaker === speaker) return "side";
    const canPick = offers.length > 0 || (slot !== undefined && "field" in slot);
    if (hasShape(sideCalls, shape) && (!canPick || slot?.kind === "text")) return "side";
    if (canPick) return "turn";

    const isAwaited = last?.speaker !== speaker && last?.said.picks.some(({ names }) => names.includes(speaker));
    const earlier = shapes.get(speaker);
    if (earlier && !isAwaited) return allowed.length === 0 && isSameShape(earlier, shape) ? "turn" : "side";
    return allowed.length === 0 ? "turn" : "idle";
  }

  return {
    pathTo: (speaker) =>
      [...calls.filter(isTurn).map((call) => call.speaker), speaker].filter((id, at, path) => id !== path[at - 1]),
    roleOf(speaker, choice, allowed, shape) {
      const role = roleOf(speaker, choice, allowed, shape);
      if (role === "side") return role;
      const earlier = calls[idle.get(speaker) ?? -1];
      if (earlier && role === "turn") earlier.side = true;
      if (role === "idle") idle.set(speaker, calls.length);
      else idle.delete(speaker);
      shapes.set(speaker, shape);
      return role;
    },
  };
}
