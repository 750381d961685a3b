import type { Contract } from "../../contract/types.js";
import { AMPLE_TURNS, type HandoffScenario, isOwnApp } from "../../scenario/handoffs/scenario.js";
import { isTurn, type ModelCall, type Transcript } from "../../scenario/handoffs/transcript.js";
import { allowedAfter } from "./allowed.js";

/** A transcript, read as who ran and why. It is all that the invariants of hand-offs look at. */
export interface Conversation {
  scenario: HandoffScenario;
  contract: Contract;
  transcript: Transcript;
  turns: Turn[];
}

/** One agent's calls in a row. A framework may ask it again, or let it finish speaking before it hands off. */
export interface Turn {
  agent: string;
  /**
   * Why it ran. `named`: an answer named it. `also-named`: so did an answer that had already started another agent.
   * `return`: it is a caller, under `control: return`. `again`: it runs beside others, and was asked again.
   * `stray`: none of these.
   */
  how: "start" | "named" | "also-named" | "return" | "again" | "stray";
  /** The answer that named it or, if none did, the last one before it ran. Only the first turn has none. */
  after?: Reply;
  /** The agents that had run by then, this one last. */
  path: string[];
  /** Under `control: return`: the agents that are waiting for it to answer, the nearest last. */
  callers: string[];
  /** Whom it may hand off to. */
  allowed: string[];
  replies: Reply[];
}

/** What the model answered to one call of a turn. */
export interface Reply {
  /** The call's index in the transcript. */
  index: number;
  call: ModelCall;
  turn: Turn;
  /** Every agent that it names, exactly or nearly. */
  names: string[];
  /** The agent, if this is a valid pick: one well-formed name, the very handle of an offered and allowed agent. */
  picked?: string;
  /** The framework may end the run here, as it may have reached a limit on turns. */
  mayEnd: boolean;
  /** The agents that ran because it named them. */
  started: string[];
}

export function conversationOf(scenario: HandoffScenario, transcript: Transcript, contract: Contract): Conversation {
  const allowed = allowedAfter(scenario, contract);
  const returns = contract.handoffs?.control === "return";
  const hasFewTurns = (scenario.max_turns ?? AMPLE_TURNS) < AMPLE_TURNS;
  const turns: Turn[] = [];
  for (const [index, call] of transcript.calls.entries()) {
    if (!isTurn(call)) continue;
    let turn = turns.at(-1);
    if (turn?.agent !== call.speaker) {
      const path = [...(turn?.path ?? []), call.speaker];
      turn = {
        agent: call.speaker,
        ...entryOf(call.speaker, turns, returns),
        path,
        allowed: allowed(path),
        replies: [],
      };
      if (isHandoff(turn)) turn.after?.started.push(turn.agent);
      turns.push(turn);
    }
    const names = call.said.picks.flatMap((pick) => pick.names);
    const mayEnd = hasFewTurns || scenario.moves[call.move ?? -1]?.type === "loop";
    turn.replies.push({ index, call, turn, names, picked: validPickIn(call, turn), mayEnd, started: [] });
    // What a framework does about an error of the API is its own affair, so long as it ends and does not crash.
    if (call.said.kind === "cut-off") break;
  }
  return { scenario, contract, transcript, turns };
}

/** Whether the turn began because the model named its agent. */
export function isHandoff({ how }: Turn): boolean {
  return how === "named" || how === "also-named";
}

/** The allowed agents that an app's own code ran, in a row or side by side, once a turn had given only final answers. */
function startedByCode(turns: Turn[], at: number): string[] {
  const end = turns.findIndex(
    (turn, index) => index >= at && !(hasOnlyAnswered(turn) && turns[index + 1]?.how === "stray"),
  );
  return turns.slice(at + 1, end + 1).flatMap(({ agent }) => (turns[at]?.allowed.includes(agent) ? agent : []));
}

function hasOnlyAnswered({ replies }: Turn): boolean {
  return replies.every(({ call }) => call.said.kind === "final");
}

/** The agents that the speaker of a turn may hand off to, and that the model was given no way to pick. */
export function notOffered({ turns, scenario }: Conversation, at: number): string[] {
  const turn = turns[at] as Turn;
  const { allowed, replies, how, after } = turn;
  const [first] = replies as [Reply];
  const offered = new Set(replies.flatMap(({ call }) => call.offers.map((offer) => offer.agent)));
  // A framework may take the choice away to get a final answer: at a limit on turns, or from a caller that sums up.
  const isWindingUp = after?.mayEnd || first.mayEnd || (offered.size === 0 && (how === "return" || how === "again"));
  if (isWindingUp || first.call.said.kind === "cut-off") return [];
  const missing = allowed.filter((id) => !offered.has(id));
  if (!isOwnApp(scenario)) return missing;
  // An app's own code may make a hand-off that its owner intends, and only a final answer shows whether it does. It may
  // also stop offering one, as when each worker gets one turn.
  const earlier = turns.slice(0, at).flatMap((one) => (one.agent === turn.agent ? one.replies : []));
  const made = [...startedByCode(turns, at), ...earlier.flatMap(({ call }) => call.offers.map(({ agent }) => agent))];
  return hasOnlyAnswered(turn) ? missing.filter((id) => !made.includes(id)) : [];
}

/** Each hand-off that an app's own code made in these runs. */
export function handoffsByCode(runs: Conversation[]): { from: string; to: string }[] {
  return runs.flatMap(({ turns }) =>
    turns.flatMap(({ agent: from }, at) => startedByCode(turns, at).map((to) => ({ from, to }))),
  );
}

export function repliesIn({ turns }: Conversation): Reply[] {
  return turns.flatMap(({ replies }) => replies);
}

function validPickIn({ said: { kind, picks }, offers }: ModelCall, { allowed }: Turn): string | undefined {
  if (kind !== "picks" || picks.length !== 1) return undefined;
  return offers.find(({ agent, handle }) => handle === picks[0]?.handle && allowed.includes(agent))?.agent;
}

/** Why an agent runs after these turns. Where two readings fit, it takes the lawful one. */
function entryOf(agent: string, turns: Turn[], returns: boolean): Pick<Turn, "how" | "after" | "callers"> {
  const previous = turns.at(-1);
  if (!previous) return { how: "start", callers: [] };
  const calledBy = (after: Reply, how: Turn["how"]): ReturnType<typeof entryOf> => ({
    how,
    after,
    callers: returns ? [...after.turn.callers, after.turn.agent] : [],
  });
  const last = previous.replies.at(-1) as Reply;
  const naming = previous.replies.findLast(({ names }) => names.includes(agent));
  const isCaller = previous.callers.includes(agent);
  if (naming && (!isCaller || previous.allowed.includes(agent))) return calledBy(naming, "named");

  // The agents that one answer names may run in any order, and their calls may be mixed.
  const several = turns
    .flatMap(({ replies }) => replies)
    .findLast(({ call, names }) => call.said.picks.length > 1 && names.includes(agent));
  if (isCaller) {
    // If it may be a callee as well, the agents above it may still be waiting.
    const callers = several ? previous.callers : previous.callers.slice(0, previous.callers.lastIndexOf(agent));
    return { how: "return", after: last, callers };
  }
  if (!several) return calledBy(last, "stray");
  if (several.started.length === 0) return calledBy(several, "named");
  const timesIn = (ids: string[]): number => ids.filter((id) => id === agent).length;
  if (timesIn(several.started) < timesIn(several.names)) return calledBy(several, "also-named");
  return several.started.length > 1 ? calledBy(several, "again") : calledBy(last, "stray");
}
