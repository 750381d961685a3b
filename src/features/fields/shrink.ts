import type { Contract } from "../../contract/types.js";
import { mapAgents, registrations } from "../../scenario/events.js";
import { own } from "../../scenario/records.js";
import type { Agent, Scenario, Step, Value } from "../../scenario/types.js";
import type { Edit, Pass } from "../../shrink/edit.js";
import { chunks } from "../../shrink/edit.js";
import type { Shrinking } from "../../shrink/hooks.js";
import { type Range, rankIn, valuesBelow } from "../ranges/range.js";
import type { Subject } from "./attributes.js";
import { placeAmong } from "./attributes.js";

type Declared = Pick<Contract, "fields" | "ranges">;

/** One field of one agent or step. */
interface Held {
  subject: Subject;
  owner: string;
  name: string;
  value: Value;
  /** Absent for a field that the contract does not declare. */
  listed?: Value[];
  range?: Range;
}

/** A router may know no values but those listed, so a field only ever moves up its list, or down its range. */
export function shrinkingFields(declared: Declared): Shrinking {
  /** Each field in turn, after all fields at once, and each field of every agent or step at once. */
  const towards = (simpler: (held: Held) => (Value | undefined)[]): Pass =>
    function* (now) {
      const edit =
        (isMeant: (held: Held) => boolean, rank: number): Edit =>
        (scenario) =>
          withValues(scenario, declared, (held) =>
            isMeant(held) && simpler(held).length > rank ? simpler(held)[rank] : held.value,
          );
      const all = heldIn(now(), declared).filter((held) => simpler(held).length > 0);
      if (all.length === 0) return;
      yield edit(() => true, 0);
      for (const gone of chunks(() => [...new Set(all.map(({ name }) => name))]))
        yield edit(({ name }) => gone.includes(name), 0);
      for (const one of all.length > MOST_SINGLY ? [] : all) {
        const isOne = ({ subject, owner, name }: Held): boolean =>
          subject === one.subject && owner === one.owner && name === one.name;
        for (const rank of simpler(one).keys()) yield edit(isOne, rank);
      }
    };
  return {
    simplify: {
      weigh: (scenario) => heldIn(scenario, declared).reduce((sum, held) => sum + rankOf(held), 0),

      // To leave a field out is true to the user's data, where another value would not be.
      drop: [
        towards(({ listed, value }) => (!listed ? [undefined] : value !== null && listed.includes(null) ? [null] : [])),
      ],
      name: [towards(simplerValues), exchangeValues(declared)],
    },
  };
}

const MOST_SINGLY = 600;

function simplerValues(held: Held): Value[] {
  return held.range ? valuesBelow(held.range, held.value) : (held.listed?.slice(0, rankOf(held)) ?? []);
}

function rankOf({ listed, range, value }: Held): number {
  if (range) return rankIn(range, value);
  const place = listed ? placeAmong(listed, value) : 1;
  return place < 0 ? (listed?.length ?? 0) : place;
}

/** Where an agent's value must equal a step's, or differ from it, neither can change alone. */
function exchangeValues(declared: Declared): Pass {
  return function* (now) {
    const pairs = heldIn(now(), declared).flatMap((held) => {
      const first = held.listed?.find((value) => value !== null);
      return typeof held.value === "object" || first === undefined || first === held.value
        ? []
        : [[held.value, first] as const];
    });
    for (const [a, b] of new Map(pairs)) {
      yield (scenario) =>
        withValues(scenario, declared, ({ value, listed = [] }) => {
          const exchange = (item: Value): Value => (item === a ? b : item === b ? a : item);
          const exchanged = Array.isArray(value) ? value.map(exchange) : exchange(value);
          return placeAmong(listed, exchanged) < 0 ? value : exchanged;
        });
    }
  };
}

function heldBy(subject: Subject, { id, attributes = {} }: Agent | Step, declared: Declared): Held[] {
  return Object.entries(attributes).map(([name, value]) => ({
    subject,
    owner: id,
    name,
    value,
    listed: own(declared.fields[subject], name),
    range: own(declared.ranges[subject], name),
  }));
}

function heldIn(scenario: Scenario, declared: Declared): Held[] {
  return [
    ...scenario.steps.flatMap((step) => (step.attributes ? heldBy("step", step, declared) : [])),
    ...registrations(scenario).flatMap((agent) => (agent.attributes ? heldBy("agent", agent, declared) : [])),
  ];
}

/** A field that is given no value is dropped. */
function withValues(scenario: Scenario, declared: Declared, valueFor: (held: Held) => Value | undefined): Scenario {
  const changed = <Holder extends Agent | Step>(subject: Subject, holder: Holder): Holder => {
    const { attributes: _, ...bare } = holder;
    const kept = heldBy(subject, holder, declared)
      .map((held) => [held.name, valueFor(held)])
      .filter(([, value]) => value !== undefined);
    return (kept.length > 0 ? { ...bare, attributes: Object.fromEntries(kept) } : bare) as Holder;
  };
  return {
    ...mapAgents(scenario, (agent) => changed("agent", agent)),
    steps: scenario.steps.map((step) => changed("step", step)),
  };
}
