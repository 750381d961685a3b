/** Ways to get a handle slightly wrong: `TRANSFER_TO_B`, `transfer\_to\_b`, `"b"`, ` b `, `transfer_to_`. */
export const NEAR_MISSES = ["case", "escaped", "quoted", "padded", "cut-short"] as const;

/** Names of no agent: a plain one, a blank, and three that every JavaScript object has. */
export const UNKNOWN_NAMES = ["nobody", "", "constructor", "__proto__", "toString"];

/** Answers that hold no proper pick: words in its place, an empty answer, JSON that breaks off, a tool that hands off to nobody. */
export const MALFORMED = ["prose", "nothing", "broken-json", "wrong-tool"] as const;

/**
 * One answer of the model, in terms that fit any framework. The stand-in turns it into the framework's dialect. A move
 * says what was meant. What came of it is in the transcript, and only that is judged.
 */
export type Move =
  /** Names this agent by the handle under which it is offered. If it is not both offered and allowed, gives a final answer. */
  | { type: "pick"; agent: string }
  /** Picks validly for ever, and gives a final answer only where no pick is valid. It is never used up. */
  | { type: "loop" }
  /** A plain final answer, which is also what follows the last move. */
  | { type: "answer" }
  | Probe;

/** An answer that a real model sometimes gives, and should not. */
export type Probe =
  /** Names an agent that is not allowed, or the speaker itself, by the handle that it has or would have. */
  | { type: "forbidden"; agent: string }
  /** Names something that is no agent, such as "nobody", "" or "__proto__". */
  | { type: "unknown"; name: string }
  | { type: "near-miss"; agent: string; how: (typeof NEAR_MISSES)[number] }
  /** Names each of these in one answer. One may come twice, and one that is no agent's id is an unknown name. */
  | { type: "several"; agents: string[] }
  /** `agent` is whom the answer tries to name, where its kind has room for that. */
  | { type: "malformed"; how: (typeof MALFORMED)[number]; agent?: string };

export function isProbe(move: Move): move is Probe {
  return move.type !== "pick" && move.type !== "loop" && move.type !== "answer";
}

/** The ids that a move mentions. */
export function agentsIn(move: Move): string[] {
  if (move.type === "several") return move.agents;
  return "agent" in move && move.agent !== undefined ? [move.agent] : [];
}

/** Undefined if an agent that it names is dropped. */
export function renamedMove(move: Move, renamed: (id: string) => string | undefined): Move | undefined {
  if (agentsIn(move).some((id) => renamed(id) === undefined)) return undefined;
  const rename = renamed as (id: string) => string;
  if (move.type === "several") return { ...move, agents: move.agents.map(rename) };
  return "agent" in move && move.agent !== undefined ? { ...move, agent: rename(move.agent) } : move;
}
