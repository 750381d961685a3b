import type { HandoffAgent, Script } from "../../../scenario/handoffs/scenario.js";
import { type HandoffOffer, isTurn, type ModelCall, type Picked } from "../../../scenario/handoffs/transcript.js";
import type { Api, ModelRequest, Reply, Tool } from "../apis/api.js";
import { flawsOf } from "../apis/flaws.js";
import type { Gate } from "../gate.js";
import { type Answer, answersFor, finalAnswers, type Situation, validPicks } from "./answers.js";
import { sinceNewestPrompt } from "./asked.js";
import { choiceIn, type Dialect, speakerOf } from "./dialect.js";
import { handlesLike, isNearMiss } from "./handles.js";
import { choiceInApp, isHandoff, speakersIn } from "./own-app.js";
import { lacksPrompt, shapeOf } from "./shape.js";
import { turnsOf } from "./turns.js";

/** Answers the calls of one run. */
export interface Player {
  /** A reply that does not pass the gate, or none, becomes a 400. */
  answer(request: ModelRequest, api: Api, gate: Gate): Reply | undefined;
  /** For a user's own app: the only tools that the gate lets it call. */
  isHandoff?(tool: Tool): boolean;
}

export const DEFAULT_DIALECT: Dialect = { kind: "tools", form: ["", ""], sideCalls: [] };

/** Some frameworks look for an id anywhere in an answer, and a shrunk case has ids as short as "a". */
const FINAL_TEXTS = ["That is all.", "Nothing more to do.", "OK.", "42", "..."];

/** Plays a script's moves, and records each call. */
export function playerOf(
  script: Script,
  dialect = DEFAULT_DIALECT,
  listen?: (request: ModelRequest) => void,
): Player & { calls: ModelCall[] } {
  const { agents, moves } = script;
  const ids = agents.map(({ id }) => id);
  const isApp = agents.some(({ prompt_has }) => prompt_has !== undefined);
  const text = FINAL_TEXTS.find((text) => !ids.some((id) => text.toLowerCase().includes(id.toLowerCase()))) ?? "";
  const calls: ModelCall[] = [];
  const turns = turnsOf(calls, dialect.sideCalls);
  const seen = new Map<string, HandoffOffer>();
  for (const { id, answer, handle = answer } of agents) if (handle !== undefined) seen.set(id, { agent: id, handle });
  let next = 0;

  const agentOf = (request: ModelRequest): HandoffAgent | undefined =>
    isApp ? speakersIn(request, agents)[0] : speakerOf(request, agents);

  function answer(sent: ModelRequest, api: Api, gate: Gate): Reply | undefined {
    const request = sinceNewestPrompt(sent, (system) => system !== "" && agentOf({ ...sent, system }) !== undefined);
    listen?.(request);
    const agent = agentOf(request);
    const speaker = agent?.id ?? null;
    const choice = isApp ? choiceInApp(request, agents, agent) : choiceIn(request, dialect, agents, agent);
    const offers = choice.offers.map(({ agent, handle }) => ({ agent, handle }));
    for (const offer of offers) seen.set(offer.agent, offer);
    const allowed = speaker === null ? [] : script.allowed(turns.pathTo(speaker));
    const role = speaker === null ? "side" : turns.roleOf(speaker, choice, allowed, shapeOf(request, agents));
    const at: Situation = {
      ...choice,
      request,
      ids,
      text,
      isApp,
      valid: choice.offers.filter(({ agent }) => allowed.includes(agent)),
      handleOf: handlesLike([...seen.values()], choice.form),
      given: dialect.given ?? {},
      done: next >= moves.length && calls.findLast(isTurn)?.said.kind === "final",
    };

    const index = next;
    const move = role === "turn" ? moves[index] : undefined;
    if (move && move.type !== "loop") next++;
    // An app is explored for what the model can make it do, so a pick there takes any offer.
    const played = move && answersFor(move, isApp && move.type === "pick" ? { ...at, valid: choice.offers } : at);
    const passes = ({ reply }: Answer): boolean => gate(reply);
    // Where the request forces a pick, the real API would make one too.
    const given =
      played?.find(passes) ??
      finalAnswers(at, role !== "turn").find(passes) ??
      [...validPicks(at), ...validPicks({ ...at, valid: choice.offers })].find(passes);

    const flaws = flawsOf(request, api);
    const picks = given?.handles.map((handle) => picked(handle, offers, at)) ?? [];
    calls.push({
      api: api.id,
      speaker,
      ...(role === "side" && picks.length === 0 && { side: true }),
      ...(!agent && lacksPrompt(request, dialect.turns ?? [], agents) && { promptless: true }),
      offers,
      ...(choice.otherTools.length > 0 && { other_tools: choice.otherTools.map(({ name }) => name) }),
      ...(choice.untried?.length && { untried: choice.untried }),
      ...(move && { move: index }),
      said: given ? { kind: given.kind, picks, text: inOneLine(given.reply) } : { kind: "cut-off", picks, text: "400" },
      ...(flaws.length > 0 && { flaws }),
    });
    return given?.reply;
  }

  return {
    calls,
    answer,
    ...(isApp && { isHandoff: (tool) => isHandoff(tool, agents) }),
  };
}

/** An answer is judged by what it says, and not by what its move meant. */
function picked(handle: string, offers: HandoffOffer[], { ids, handleOf, form }: Situation): Picked {
  const offered = offers.filter((offer) => offer.handle === handle).map(({ agent }) => agent);
  const isNear = (id: string): boolean => [handleOf(id), form.join(id), id].some((known) => isNearMiss(handle, known));
  return { handle, names: offered.length > 0 ? [...new Set(offered)] : ids.filter(isNear) };
}

function inOneLine({ text, calls }: Reply): string {
  return calls.length > 0 ? calls.map((call) => `${call.name}(${call.arguments})`).join(", ") : text;
}
