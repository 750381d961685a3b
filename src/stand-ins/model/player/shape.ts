import { offerMarkersIn, promptMarkersIn, promptOf } from "../../../scenario/handoffs/markers.js";
import type { HandoffAgent } from "../../../scenario/handoffs/scenario.js";
import type { ModelRequest } from "../apis/api.js";

/** What calls for one purpose have in common, whoever speaks: the words around the prompt, and the answer's form. */
export interface Shape {
  before: string[];
  after: string[];
  form: string;
  /** The words in the ids of its fleet. */
  ids: string[];
}

const MOST_WORDS = 60;

export function shapeOf({ system, format, only, tools }: ModelRequest, agents: HandoffAgent[]): Shape {
  const at = promptMarkersIn(system)[0]?.at ?? 0;
  const list = offerMarkersIn(system).find((marker) => marker.at > at);
  return {
    before: wordsIn(system.slice(0, at)).slice(-MOST_WORDS),
    after: wordsIn(system.slice(at, list && system.lastIndexOf("\n", list.at) + 1)).slice(0, MOST_WORDS),
    form: JSON.stringify([Object.keys(format?.schema.properties ?? {}), only, tools.length > 0]),
    ids: agents.flatMap(({ id }) => wordsIn(id)),
  };
}

/** A word such as "agent" may be an id in one fleet and the framework's own in the other, so it is dropped from both. */
export function isSameShape(one: Shape, other: Shape): boolean {
  const ids = new Set([...one.ids, ...other.ids]);
  const kept = (words: string[]): string[] => words.filter((word) => !ids.has(word));
  const gist = ({ before, after }: Shape): string => [kept(before).slice(-20), "|", kept(after).slice(0, 8)].join();
  return one.form === other.form && gist(one) === gist(other);
}

export function hasShape(shapes: Shape[], shape: Shape): boolean {
  return shapes.some((other) => isSameShape(other, shape));
}

/** What a language prints for a value that is not there. */
const NO_VALUE = /\b(undefined|null|None|nil)\b/g;

/** Whether a request is worded as one of these turns is, but has such a word in the place of an agent's prompt. */
export function lacksPrompt(request: ModelRequest, turns: Shape[], agents: HandoffAgent[]): boolean {
  const { system } = request;
  return [...system.matchAll(NO_VALUE)].slice(0, MOST_WORDS).some(({ 0: word, index }) => {
    const mended = system.slice(0, index) + promptOf(0) + system.slice(index + word.length);
    const shape = shapeOf({ ...request, system: mended }, agents);
    // The agent's name is then missing too.
    return hasShape(turns, { ...shape, ids: [...shape.ids, word.toLowerCase()] });
  });
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}
