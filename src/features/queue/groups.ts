import { compileExpression, valueAt } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import { hasFreePlace, isHeld, type Memory, PLACES, type Waiting } from "../../judge/timeline/places.js";
import type { Listeners, Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";
import { failuresOf } from "../retry/failures.js";

/**
 * Waiting steps with the same tags, pin, fields and failures, oldest first. An agent that can take one of them can take them all,
 * so the judge looks only at the oldest, and its work does not grow with the length of the queue.
 */
interface Group {
  /** What its steps have in common, as text. */
  kind: string;
  /** Nothing is ever removed from this list. The steps before `head` have stopped waiting, and later ones may have. */
  places: Waiting[];
  head: number;
}

/** The groups of the owed steps, and apart from them, of the others that may be in the router's queue. */
const GROUPS = new Table<Group[]>();
const shelfOf = ({ isOwed }: Waiting): string => (isOwed ? "owed" : "exempt");
const QUEUE_LENGTH = new Table<number>();

export const QUEUE_OF_THREE = "a queue of three";

/** The oldest step of each group of owed steps. A step joins its group at the end of the event at which it begins to wait. */
export function oldestWaiting(memory: Memory, shelf = "owed"): Waiting[] {
  return memory.recall(GROUPS, shelf)?.map(({ places, head }) => places[head] as Waiting) ?? [];
}

/** The same, with the steps that are not owed but could be given. */
export function mayBeWaiting(memory: Memory): Waiting[] {
  return [...oldestWaiting(memory), ...oldestWaiting(memory, "exempt")];
}

/** Some of the steps that came after this one and still wait: at most the first two of each group. */
export function waitingBehind(state: State, { event }: Waiting): Waiting[] {
  const behind: Waiting[] = [];
  for (const { places, head } of state.recall(GROUPS, "owed") ?? []) {
    for (const other of places.slice(head, head + 2)) {
      if (other.event > event && !hasFreePlace(other) && state.recall(PLACES, other.step.id) === other)
        behind.push(other);
    }
  }
  return behind;
}

/** Keeps the groups up to date. */
export function followGroups(contract: Contract): Listeners {
  const paths = contract.expressions
    .filter(({ place: [key] }) => key === "rules" || key === "timeline")
    .flatMap(({ source, kind }) => compileExpression(source, contract, kind).reads);
  const reads = [...new Set(paths)].filter((path) => path.startsWith("step."));
  const kindOf = (place: Waiting, memory: Memory): string => {
    const { step } = place;
    const { required_capabilities: tags, preferred_agent: pin, agent_pin, similarity, query, rejects } = step;
    // Most steps have nothing but tags, and there may be thousands of them, so JSON is made only of the rest.
    let kind = `${place.again ?? hasFreePlace(place)}`;
    if (place.again)
      kind += JSON.stringify(
        failuresOf(memory, step)
          .map(({ agent, isSure }) => `${isSure} ${agent}`)
          .sort(),
      );
    for (const tag of tags) kind += ` ${tag.length}:${tag}`;
    if (!pin && !similarity && rejects.length === 0 && reads.length === 0) return kind;
    const read = reads.map((path) => valueAt(path, {} as Agent, step, 0, contract));
    return kind + JSON.stringify([pin && [pin, agent_pin], similarity && [similarity, query === ""], rejects, read]);
  };

  return {
    queued: (place, tracker) => !isHeld(place) && addToGroup(place, kindOf(place, tracker), tracker),
    move({ from }, tracker) {
      // A step that began to wait during this very event is not in a group yet.
      if (from.status === "waiting" && from.event < tracker.event) removeFromGroup(from, tracker);
    },
  };
}

function addToGroup(place: Waiting, kind: string, tracker: Tracker): void {
  const groups = tracker.recall(GROUPS, shelfOf(place)) ?? [];
  const group = groups.find((other) => other.kind === kind);
  if (group) group.places.push(place);
  else tracker.note(GROUPS, shelfOf(place), [...groups, { kind, places: [place], head: 0 }]);

  if (!place.isOwed) return;
  const length = (tracker.recall(QUEUE_LENGTH) ?? 0) + 1;
  tracker.note(QUEUE_LENGTH, "", length);
  if (length >= 3) tracker.reached.add(QUEUE_OF_THREE);
}

function removeFromGroup(place: Waiting, tracker: Tracker): void {
  const groups = tracker.recall(GROUPS, shelfOf(place));
  if (!groups) return;
  if (place.isOwed) tracker.note(QUEUE_LENGTH, "", (tracker.recall(QUEUE_LENGTH) ?? 0) - 1);
  const at = groups.findIndex(({ places, head }) => places[head] === place);
  const group = groups[at];
  if (!group) return;
  const { kind, places } = group;
  let { head } = group;
  while (head < places.length && !tracker.isAt(places[head] as Waiting)) head++;
  tracker.note(
    GROUPS,
    shelfOf(place),
    head < places.length ? groups.with(at, { kind, places, head }) : groups.toSpliced(at, 1),
  );
}
