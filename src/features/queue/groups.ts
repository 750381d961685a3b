import { compileExpression, valueAt } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import { PLACES, type Waiting } from "../../judge/timeline/places.js";
import type { Listeners, Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";

/**
 * Waiting steps with the same tags, pin and fields, oldest first. An agent that can take one of them can take them all,
 * so the judge looks only at the oldest, and its work does not grow with the length of the queue.
 */
interface Group {
  /** What its steps have in common, as text. */
  kind: string;
  /** Nothing is ever removed from this list. The steps before `head` have stopped waiting, and later ones may have. */
  places: Waiting[];
  head: number;
}

const GROUPS = new Table<Group[]>();
const QUEUE_LENGTH = new Table<number>();

export const QUEUE_OF_THREE = "a queue of three";

/** The oldest waiting step of each group. */
export function oldestWaiting(state: Pick<State, "recall">): Waiting[] {
  return state.recall(GROUPS)?.map(({ places, head }) => places[head] as Waiting) ?? [];
}

/** Some of the steps that came after this one and still wait: at most the first two of each group. */
export function waitingBehind(state: State, { event }: Waiting): Waiting[] {
  const behind: Waiting[] = [];
  for (const { places, head } of state.recall(GROUPS) ?? []) {
    for (const other of places.slice(head, head + 2)) {
      if (other.event > event && !other.again && state.recall(PLACES, other.step.id) === other) behind.push(other);
    }
  }
  return behind;
}

/** Keeps the groups up to date. They hold only the steps that the router has to give. */
export function followGroups(contract: Contract): Listeners {
  const reads = contract.rules
    .flatMap(({ require }) => compileExpression(require, contract, "rule").reads)
    .filter((path) => path.startsWith("step."));
  const kindOf = ({ step, again }: Waiting): string => {
    const { required_capabilities: tags, preferred_agent: pin, agent_pin, similarity, query, rejects } = step;
    // Most steps have nothing but tags, and there may be thousands of them, so JSON is made only of the rest.
    let kind = `${again}`;
    for (const tag of tags) kind += ` ${tag.length}:${tag}`;
    if (!pin && !similarity && rejects.length === 0 && reads.length === 0) return kind;
    const read = reads.map((path) => valueAt(path, {} as Agent, step, 0, contract));
    return kind + JSON.stringify([pin && [pin, agent_pin], similarity && [similarity, query === ""], rejects, read]);
  };

  return {
    queued: (place, tracker) => place.isOwed && addToGroup(place, kindOf(place), tracker),
    move({ from }, tracker) {
      // A step that began to wait during this very event is not in a group yet.
      if (from.status === "waiting" && from.isOwed && from.event < tracker.event) removeFromGroup(from, tracker);
    },
  };
}

function addToGroup(place: Waiting, kind: string, tracker: Tracker): void {
  const groups = tracker.recall(GROUPS) ?? [];
  const group = groups.find((other) => other.kind === kind);
  if (group) group.places.push(place);
  else tracker.note(GROUPS, "", [...groups, { kind, places: [place], head: 0 }]);

  const length = (tracker.recall(QUEUE_LENGTH) ?? 0) + 1;
  tracker.note(QUEUE_LENGTH, "", length);
  if (length >= 3) tracker.reached.add(QUEUE_OF_THREE);
}

function removeFromGroup(place: Waiting, tracker: Tracker): void {
  const groups = tracker.recall(GROUPS);
  if (!groups) return;
  tracker.note(QUEUE_LENGTH, "", (tracker.recall(QUEUE_LENGTH) ?? 0) - 1);
  const at = groups.findIndex(({ places, head }) => places[head] === place);
  const group = groups[at];
  if (!group) return;
  const { kind, places } = group;
  let { head } = group;
  while (head < places.length && !tracker.isAt(places[head] as Waiting)) head++;
  tracker.note(GROUPS, "", head < places.length ? groups.with(at, { kind, places, head }) : groups.toSpliced(at, 1));
}
