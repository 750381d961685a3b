import { parseContract, suiteOf } from "../../src/features/index.js";
import { allowedAfter } from "../../src/judge/handoffs/allowed.js";
import { judge } from "../../src/judge/judge.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { agentsIn } from "../../src/scenario/handoffs/moves.js";
import { flawsOf } from "../../src/stand-ins/model/apis/flaws.js";
import { openaiChat } from "../../src/stand-ins/model/apis/openai-chat.js";

/**
 * The transcript of a framework in which these agents call the model in this order, each taking the next move. Every
 * allowed agent is offered under its id, unless `handles` has another name for it, or null for no offer.
 */
export function transcriptOf(scenario, contract, { ran, threw, hung, handles = {} }) {
  const ids = scenario.agents.map(({ id }) => id);
  const handleOf = (id) => (Object.hasOwn(handles, id) ? handles[id] : id);
  const loop = scenario.moves.findIndex(({ type }) => type === "loop");
  const calls = ran.map((speaker, at) => {
    const path = ran.slice(0, at + 1).filter((id, place) => id !== ran[place - 1]);
    const allowed = allowedAfter(scenario, contract)(path);
    const offers = allowed.map((agent) => ({ agent, handle: handleOf(agent) })).filter(({ handle }) => handle !== null);
    const index = loop >= 0 ? Math.min(at, loop) : at;
    const move = scenario.moves[index];
    const meant = !move
      ? []
      : move.type === "loop"
        ? allowed.slice(0, 1)
        : move.type === "unknown"
          ? [move.name]
          : agentsIn(move);
    const picks = meant.map((id) => ({
      handle: move.type === "near-miss" ? ` ${id}` : handleOf(id),
      names: ids.includes(id) ? [id] : [],
    }));
    const kind = move?.type === "malformed" ? "malformed" : picks.length > 0 ? "picks" : "final";
    const tools = offers.map(({ handle }) => ({ name: handle }));
    const flaws = flawsOf({ tools, messages: [], unanswered: [] }, openaiChat);
    const said = { kind, picks, text: picks.map(({ handle }) => handle).join(", ") };
    return { api: "openai-chat", speaker, offers, ...(move && { move: index }), said, flaws };
  });
  const outcome = threw ? { outcome: "threw", kind: threw, message: "" } : { outcome: "done" };
  return { calls, outcome: hung ? { outcome: "hung", message: "it was silent" } : outcome };
}

/** Agents from lines such as "a > b c", which says that a lists b and c. The first starts. "!b" is switched off. */
export function fleet(...lines) {
  const lists = new Map(lines.map((line) => line.split(/ > | /)).map(([id, ...handoffs]) => [id, handoffs]));
  const all = [...new Set([...lists].flat(2))];
  const bare = (id) => id.replace("!", "");
  return all.map((id) => ({ id: bare(id), handoffs: (lists.get(id) ?? []).map(bare), routable: !id.startsWith("!") }));
}

export const pick = (agent) => ({ type: "pick", agent });

/** Judges such a run. `failed` has `invariant.symptom` for each failure. */
export function judged(written, run, keys = {}, more = {}) {
  const contract = parseContract({ handoffs: keys, ...more });
  const scenario = withDefaults(written);
  const answer = { decisions: [], transcript: transcriptOf(scenario, contract, run) };
  const judgement = judge(scenario, answer, suiteOf(contract));
  return { ...judgement, failed: judgement.failures.map(({ invariant, symptom }) => `${invariant}.${symptom}`) };
}
