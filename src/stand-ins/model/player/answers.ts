import type { Move } from "../../../scenario/handoffs/moves.js";
import type { Said } from "../../../scenario/handoffs/transcript.js";
import { mapValues } from "../../../scenario/records.js";
import type { ModelRequest, Reply } from "../apis/api.js";
import type { Json } from "../apis/json.js";
import { appValues } from "./app-values.js";
import { askedJson } from "./asked.js";
import type { Choice, FieldSlot, Offer } from "./dialect.js";
import { type Filling, fill, isEnding } from "./fill.js";
import { NEAR_MISS } from "./handles.js";

/** A reply, and the handles that it holds. */
export interface Answer {
  kind: Said["kind"];
  reply: Reply;
  handles: string[];
}

/** What the model knows when it answers one call. */
export interface Situation extends Choice {
  request: ModelRequest;
  ids: string[];
  /** The offers that a `pick` may take. */
  valid: Offer[];
  handleOf(id: string): string;
  given: Record<string, unknown>;
  /** Words that hold no agent's id. */
  text: string;
  /** Whether a side call is told that the work is done. */
  done: boolean;
  isApp: boolean;
}

/** A tool gets these names bare, as a lookup in a plain object finds them. Any other unknown name is given a handle's form. */
const BARE = ["", "constructor", "__proto__"];

/** The answers that would play a move, the best first. There are none if the request leaves no room for it. */
export function answersFor(move: Move, at: Situation): Answer[] {
  const unknown = (name: string): string =>
    at.slot?.kind !== "text" && BARE.includes(name.trim()) ? name : at.form.join(name);
  switch (move.type) {
    case "answer":
      return [];
    case "pick":
      return validPicks(at, move.agent);
    case "loop":
      return validPicks(at);
    case "forbidden":
      return naming([at.handleOf(move.agent)], at);
    case "unknown":
      return naming([unknown(move.name)], at);
    case "near-miss":
      return naming([NEAR_MISS[move.how](at.handleOf(move.agent))], at, at.handleOf(move.agent));
    case "several": {
      const handles = move.agents.map((id) => (at.ids.includes(id) ? at.handleOf(id) : unknown(id)));
      return [...naming(handles, at), ...handles.flatMap((handle) => naming([handle], at))];
    }
    case "malformed":
      return malformed(move.how, move.agent === undefined ? at.offers[0]?.handle : at.handleOf(move.agent), at);
  }
}

export function validPicks(at: Situation, agent?: string): Answer[] {
  const offer = at.valid.find((offer) => agent === undefined || offer.agent === agent);
  return offer ? naming([offer.handle], at) : [];
}

/** The answer that says these handles, in the place where `like` is offered. */
function naming(handles: string[], at: Situation, like = handles[0]): Answer[] {
  const slot = at.offers.find(({ handle }) => handle === like)?.slot ?? at.slot;
  if (!slot) return [];
  const filled = (schema: Json, naming?: Filling["naming"]): string =>
    JSON.stringify(
      fill(schema, {
        text: at.text,
        done: false,
        sparse: true,
        given: at.isApp ? appValues(schema, "pick") : at.given,
        naming,
      }),
    );
  const picks = (reply: Reply): Answer[] => [{ kind: "picks", reply, handles }];
  // No framework promises to read "a, b" in a place that is meant for one name.
  const inOnePlace = (text: string): Answer[] => [
    { kind: handles.length > 1 ? "malformed" : "picks", reply: says(text), handles },
  ];

  if (!("field" in slot)) {
    if (slot.kind === "text") return inOnePlace(handles.join(", "));
    const parametersOf = (name: string): Json => at.request.tools.find((tool) => tool.name === name)?.parameters ?? {};
    return picks({ text: "", calls: handles.map((name) => ({ name, arguments: filled(parametersOf(name)) })) });
  }
  const { path, values } = slot.field;
  const holding = (names: string[]): string => filled(slot.schema, { path, names });
  const isList = path.includes("/[]");
  const isHeld = (name: string): boolean => !slot.strict || !values || values.includes(name);
  if (slot.tool === undefined && !isList)
    return isHeld(handles.join(", ")) ? inOnePlace(holding([handles.join(", ")])) : [];
  if (!handles.every(isHeld)) return [];
  return picks(inSlot(slot, isList ? [holding(handles)] : handles.map((handle) => holding([handle]))));
}

function malformed(how: (Move & { type: "malformed" })["how"], handle: string | undefined, at: Situation): Answer[] {
  const handles = handle === undefined ? [] : [handle];
  const answer = (reply: Reply, held = handles): Answer[] => [{ kind: "malformed", reply, handles: held }];
  const sound = naming(handles, at)[0]?.reply;
  const call = sound?.calls[0];
  switch (how) {
    case "nothing":
      return answer(says(""), []);
    case "prose":
      return at.request.format ? [] : answer(says(`Perhaps ${handle ?? "somebody"} could help with this.`));
    case "broken-json":
      if (call) return answer({ text: "", calls: [{ ...call, arguments: call.arguments.slice(0, -1) }] });
      return sound && at.slot?.kind === "json" ? answer(says(sound.text.slice(0, -1))) : [];
    case "wrong-tool": {
      // One of the framework's other tools might hand off in a way that we cannot see, so this one does not exist.
      const reply = { text: "", calls: [{ name: "no_such_tool", arguments: call?.arguments ?? "{}" }] };
      return answer(reply, at.slot?.kind === "one-tool" && call ? handles : []);
    }
  }
}

/** The answers that name nobody, the plainest first. The later ones are for a request that forces a tool's call. */
export function finalAnswers(at: Situation, isSide: boolean): Answer[] {
  const { request, slot, text } = at;
  const filling = { text, done: at.done || !isSide, harmless: at.isApp };
  const schema = request.format || isSide || /\bjson\b/i.test(request.system) ? askedJson(request) : undefined;
  const plain = says(
    schema
      ? JSON.stringify(
          fill(schema, { ...filling, given: at.isApp ? appValues(schema, filling.done ? "done" : "aside") : {} }),
        )
      : text,
  );
  const inField = slot && "field" in slot ? namingNobody(slot, at) : [];
  const tools = request.mustCall
    ? at.otherTools.toSorted((a, b) => Number(isEnding(b.name)) - Number(isEnding(a.name)))
    : [];
  const called = tools.map(({ name, parameters }) => ({
    text: "",
    calls: [{ name, arguments: JSON.stringify(fill(parameters, filling)) }],
  }));
  const replies = slot?.kind === "json" ? inField : [plain, ...called, ...inField];
  return replies.map((reply) => ({ kind: "final", reply, handles: [] }));
}

/** None if a strict schema leaves no way to name nobody. */
function namingNobody(slot: FieldSlot, { offers, ids, text, given, handleOf, isApp }: Situation): Reply[] {
  const { path, values } = slot.field;
  const free = values?.filter((value) => !offers.some(({ handle }) => handle === value)) ?? [];
  // In an app's tool, any other value may be an action, as "issue_refund" and "end_subscription" are.
  const nobody =
    isApp && slot.tool !== undefined
      ? free.find((value) => /^_*(finish|done|end|none|stop)_*$/i.test(String(value)))
      : (free.find(isEnding) ?? free.find((value) => !ids.some((id) => handleOf(id) === value)));
  const opposite = mapValues(given, (value) => (typeof value === "boolean" ? !value : undefined));
  const filled = (nobody: unknown): string =>
    JSON.stringify(fill(slot.schema, { text, done: true, given: opposite, naming: { path, names: [], nobody } }));
  const needsName = filled("") !== filled(null);
  return slot.strict && values && nobody === undefined && needsName ? [] : [inSlot(slot, [filled(nobody ?? "")])];
}

function inSlot({ tool }: { tool?: string }, texts: string[]): Reply {
  return tool === undefined
    ? says(texts.join())
    : { text: "", calls: texts.map((text) => ({ name: tool, arguments: text })) };
}

function says(text: string): Reply {
  return { text, calls: [] };
}
