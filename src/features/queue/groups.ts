import { compileExpression, stepReader, valueAt } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import { hasFreePlace, isHeld, type Memory, PLACES, type Waiting } from "../../judge/timeline/places.js";
import type { Listeners, Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";
import { failuresOf } from "../retry/failures.js";
import { type Heap, withItem, withoutTop } from "./heap.js";

/**
 * Waiting steps with the same tags, pin, fields and failures. An agent that can take one of them can take them all, so the
 * judge looks only at the oldest and the most urgent, and its work does not grow with the length of the queue.
 */
interface Group {
  /** What its steps have in common, as text. It is worked out only once another step comes to the shelf. */
  kind: string | undefined;
  /** Oldest first. Nothing is ever removed: the steps before `head` have stopped waiting, and later ones may have. */
  places: Waiting[];
  head: number;
  /** Under `priority`, the same steps with the most urgent on top. Those below the top may have stopped waiting. */
  ranked: Heap<Ranked> | undefined;
}

interface Ranked {
  place: Waiting;
  priority: number;
}

const isAhead = (a: Ranked, b: Ranked): boolean =>
  a.priority === b.priority ? a.place.event < b.place.event : a.priority > b.priority;

/**
 * Groups stand on shelves: one for the owed steps, and one for the others that may be in the router's queue. A step joins
 * these when its event ends. Under `size` it matters at once, so each event also has a shelf for what began to wait in it.
 */
const GROUPS = new Table<Group[]>();
const shelfOf = ({ isOwed }: Waiting): string => (isOwed ? "owed" : "exempt");
const shelfAt = ({ event }: { event: number }): string => `${event}`;
const QUEUE_LENGTH = new Table<number>();

export const QUEUE_OF_THREE = "a queue of three";

/** The oldest and the most urgent of each group of owed steps. A step joins its group only when its event ends. */
export function firstInLine(memory: Memory, shelf = "owed"): Waiting[] {
  const first: Waiting[] = [];
  for (const { places, head, ranked } of memory.recall(GROUPS, shelf) ?? []) {
    first.push(places[head] as Waiting);
    if (ranked && ranked.top.place !== places[head]) first.push(ranked.top.place);
  }
  return first;
}

/** Under `size`: the same, with the steps that are not owed but could be given, and those that have just begun to wait. */
export function mayBeWaiting(state: State): Waiting[] {
  const some = firstInLine(state).concat(firstInLine(state, "exempt"), firstInLine(state, shelfAt(state)));
  // The steps of one event have no order, so even the first of a group may be behind another.
  for (const { places, head } of state.recall(GROUPS, shelfAt(state)) ?? []) {
    let next = head + 1;
    while (next < places.length && state.recall(PLACES, places[next]?.step.id) !== places[next]) next++;
    if (next < places.length) some.push(places[next] as Waiting);
  }
  return some;
}

/** A few owed steps from the front of each group, to tell whether a router had any choice. */
export function someWaiting(memory: Memory): Waiting[] {
  const some: Waiting[] = [];
  for (const { places, head, ranked } of memory.recall(GROUPS, "owed") ?? []) {
    some.push(...places.slice(head, head + 2));
    for (const below of ranked ? [ranked.left, ranked.right] : []) if (below) some.push(below.top.place);
  }
  return some.filter((place) => memory.recall(PLACES, place.step.id) === place);
}

/** Keeps the groups up to date. */
export function followGroups(contract: Contract): Listeners {
  const { priority, size } = contract.timeline ?? {};
  const priorityOf = priority === undefined ? undefined : stepReader(priority, contract, "priority");
  const kindOf = kindsUnder(contract);
  const add = (place: Waiting, shelf: string, tracker: Tracker): void =>
    addToGroup(place, shelf, kindOf, priorityOf?.(place.step), tracker);
  return {
    ...(size !== undefined && { waits: (place, tracker) => isHeld(place) || add(place, shelfAt(tracker), tracker) }),
    queued(place, tracker) {
      // A step that is not owed matters to others only as one for which the queue may be held.
      if (!place.isOwed && (size === undefined || isHeld(place))) return;
      add(place, shelfOf(place), tracker);
      if (place.isOwed) lengthen(1, tracker);
    },
    move({ from }, tracker) {
      if (from.status !== "waiting") return;
      if (size !== undefined) removeFromGroup(from, shelfAt(tracker), tracker);
      if (from.event === tracker.event) return;
      removeFromGroup(from, shelfOf(from), tracker);
      if (from.isOwed && tracker.recall(GROUPS, "owed")) lengthen(-1, tracker);
    },
  };
}

function lengthen(by: number, tracker: Tracker): void {
  const length = (tracker.recall(QUEUE_LENGTH) ?? 0) + by;
  tracker.note(QUEUE_LENGTH, "", length);
  if (length >= 3) tracker.reached.add(QUEUE_OF_THREE);
}

const NO_AGENT = {} as Agent;

type KindOf = (place: Waiting, memory: Memory) => string;

function kindsUnder(contract: Contract): KindOf {
  const paths = contract.expressions
    .filter(({ place: [key], kind }) => key === "rules" || (key === "timeline" && kind !== "priority"))
    .flatMap(({ source, kind }) => compileExpression(source, contract, kind).reads);
  const reads = [...new Set(paths)].filter((path) => path.startsWith("step."));
  return (place, memory) => {
    const { step, again } = place;
    const { required_capabilities: tags, preferred_agent: pin, agent_pin, similarity, query, rejects } = step;
    // Most steps have nothing but tags, and there may be thousands of them, so JSON is made only of the rest.
    let kind = `${hasFreePlace(place)}`;
    for (const { agent, isSure } of again ? failuresOf(memory, step) : []) kind += ` ${isSure}${agent.length}:${agent}`;
    for (const tag of tags) kind += ` ${tag.length}:${tag}`;
    for (const path of reads) {
      const value = valueAt(path, NO_AGENT, step, 0, contract);
      kind += `,${typeof value === "number" ? value : JSON.stringify(value)}`;
    }
    if (!pin && !similarity && rejects.length === 0) return kind;
    return kind + JSON.stringify([pin && [pin, agent_pin], similarity && [similarity, query === ""], rejects]);
  };
}

function addToGroup(
  place: Waiting,
  shelf: string,
  kindOf: KindOf,
  priority: number | undefined,
  tracker: Tracker,
): void {
  const groups = tracker.recall(GROUPS, shelf) ?? [];
  for (const other of groups) other.kind ??= kindOf(other.places[other.head] as Waiting, tracker);
  const kind = groups.length > 0 ? kindOf(place, tracker) : undefined;
  const at = groups.findIndex((other) => other.kind === kind);
  const group = groups[at];
  const ranked = priority === undefined ? undefined : withItem(group?.ranked, { place, priority }, isAhead);
  group?.places.push(place);
  if (!group) tracker.note(GROUPS, shelf, [...groups, { kind, places: [place], head: 0, ranked }]);
  else if (ranked) tracker.note(GROUPS, shelf, groups.with(at, { ...group, ranked }));
}

function removeFromGroup(place: Waiting, shelf: string, tracker: Tracker): void {
  const groups = tracker.recall(GROUPS, shelf);
  if (!groups) return;
  const at = groups.findIndex(({ places, head, ranked }) => places[head] === place || ranked?.top.place === place);
  const group = groups[at];
  if (!group) return;
  const { kind, places } = group;
  let { head, ranked } = group;
  while (head < places.length && !tracker.isAt(places[head] as Waiting)) head++;
  while (ranked && !tracker.isAt(ranked.top.place)) ranked = withoutTop(ranked, isAhead);
  const left = head < places.length ? groups.with(at, { kind, places, head, ranked }) : groups.toSpliced(at, 1);
  tracker.note(GROUPS, shelf, left);
}
