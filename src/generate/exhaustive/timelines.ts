import {
  type EventType,
  effectOf,
  isOptional,
  type Subject,
  type TypeAbout,
  typesAbout,
} from "../../scenario/event-table.js";
import { submitting } from "../../scenario/events.js";
import type { Agent, Scenario, Step, TimelineEvent } from "../../scenario/types.js";
import { repaired } from "../../scenario/validity.js";

/** What a feature adds to the few agents, steps and waits from which `--exhaustive` builds its timelines. */
export interface Alphabet {
  /** Fields to lay over the plain agent, such as `{ slots: 1 }`, and over the plain step. Each gives one form of it. */
  agents?: Partial<Agent>[];
  steps?: Partial<Step>[];
  waits?: number[];
}

export interface Timelines {
  agents: number;
  /**
   * Every timeline has exactly this many events. Shorter ones need no run of their own, as each is the start of a
   * longer one.
   */
  events: number;
  count: number;
  /** What they are made of, for the report. */
  alphabet: string;
  at(index: number): Scenario;
}

/** The state part-way through a timeline, as far as it decides which events can come next. */
interface Position {
  members: boolean[];
  /** How many steps have come and had no ending yet. */
  open: number;
}

/** One event that can come next, and where it leads. */
interface Option extends Position {
  write(scenario: Scenario & Required<Pick<Scenario, "events">>, open: string[]): void;
}

const IDS = ["a", "b"];

/**
 * Every valid timeline of `size` agents, at the greatest length for which there are at most `most`. Agents and steps are
 * copies of the first in `seed`, where the agent is able to take the step.
 */
export function timelinesOf(
  size: number,
  seed: Scenario,
  alphabet: Required<Alphabet>,
  allowed: EventType[],
  most: number,
): Timelines {
  const [agent, step] = [seed.agents[0] as Agent, seed.steps[0] as Step];
  const forms = (alphabet.agents.length > 0 ? alphabet.agents : [{}]).map((form) => ({ ...agent, ...form }));
  const updates = [...forms, { ...(forms[0] as Agent), capabilities: [] }];
  const kinds = [{}, ...alphabet.steps].map((form) => ({ ...step, ...form }));
  const allowedAbout = <S extends Subject>(subject: S): TypeAbout<S>[] =>
    typesAbout(subject).filter((type) => !isOptional(type) || allowed.includes(type));
  const endings = allowedAbout("step").filter((type) => effectOf({ type }) !== "arrives");

  function* optionsAt({ members, open }: Position): Generator<Option> {
    const adding = (event: TimelineEvent, now = members): Option => ({
      members: now,
      open,
      write: ({ events }) => events.push(event),
    });
    for (const count of allowed.includes("burst") ? [1, 2] : [1]) {
      for (const kind of kinds)
        yield { members, open: open + count, write: (scenario, ids) => submit(scenario, ids, kind, count) };
    }
    for (let at = 0; at < open; at++) {
      for (const type of endings)
        yield {
          members,
          open: open - 1,
          write: ({ events }, ids) => events.push({ type, step: ids.splice(at, 1)[0] as string }),
        };
    }
    for (const ms of alphabet.waits) yield adding({ type: "wait", ms });
    for (const type of allowedAbout("router")) yield adding({ type } as { type: EventType } as TimelineEvent);
    for (const [at, isMember] of members.entries()) {
      const id = IDS[at] as string;
      for (const type of isMember ? allowedAbout("member") : []) {
        yield adding({ type, agent: id }, members.with(at, effectOf({ type }) !== "leaves"));
      }
      for (const type of allowedAbout("registration")) {
        const joins = effectOf({ type }) === "joins";
        if (joins === isMember) continue;
        for (const form of joins ? forms.slice(0, 1) : updates) {
          yield adding({ type, agent: { ...form, id } }, members.with(at, true));
        }
      }
    }
  }

  const known = new Map<string, { options: Option[]; counts: number[] }>();
  function tableAt(position: Position): { options: Option[]; counts: number[] } {
    const key = `${position.members} ${position.open}`;
    if (!known.has(key)) known.set(key, { options: [...optionsAt(position)], counts: [1] });
    return known.get(key) as { options: Option[]; counts: number[] };
  }
  function countFrom(position: Position, length: number): number {
    const { options, counts } = tableAt(position);
    counts[length] ??= options.reduce((sum, option) => sum + countFrom(option, length - 1), 0);
    return counts[length];
  }

  // With two agents, the second either is there from the start or may join.
  const fleets = size === 1 ? [[true]] : [[true, true], ...(allowed.includes("join") ? [[true, false]] : [])];
  const starts = forms.flatMap((form) => fleets.map((members) => ({ members, open: 0, form })));
  const total = (length: number): number => starts.reduce((sum, start) => sum + countFrom(start, length), 0);
  let length = 1;
  while (total(length + 1) <= most) length++;

  function at(index: number): Scenario {
    let left = index;
    const choose = <Choice extends Position>(choices: Choice[], rest: number): Choice =>
      choices.find((choice) => {
        const count = countFrom(choice, rest);
        if (left >= count) left -= count;
        else return true;
        return false;
      }) as Choice;
    const start = choose(starts, length);
    const agents = IDS.filter((_, place) => start.members[place]).map((id, place) => ({
      ...(place === 0 ? start.form : (forms[0] as Agent)),
      id,
    }));
    const scenario: Scenario & Required<Pick<Scenario, "events">> = {
      agents,
      steps: [],
      policy: seed.policy,
      events: [],
    };
    const open: string[] = [];
    for (let [position, rest]: [Position, number] = [start, length - 1]; rest >= 0; rest--) {
      const option = choose(tableAt(position).options, rest);
      option.write(scenario, open);
      position = option;
    }
    // One last step is submitted, since the router's state shows only in a decision.
    submit(scenario, open, kinds.findLast(({ after }) => !after) as Step, 1);
    // A step cannot come after itself, or after one of its own burst.
    return structuredClone(repaired(scenario));
  }
  const either = (values: unknown[]): string => values.map((value) => JSON.stringify(value)).join(" or ");
  const parts = [
    `Their events are ${["submit", "finish", ...allowed].join(", ")}, and they use one kind of agent and of step`,
    alphabet.agents.length > 0 && `an agent has ${either(alphabet.agents)}`,
    alphabet.steps.length > 0 && `a step may have ${either(alphabet.steps)}`,
    allowed.includes("update") && "an update may also take the agent's tags away",
    alphabet.waits.length > 0 && `a wait lasts ${either(alphabet.waits)} ms`,
    allowed.includes("burst") && "a burst has two steps",
    "no step is ended twice",
  ];
  return { agents: size, events: length, count: total(length), alphabet: `${parts.filter(Boolean).join("; ")}.`, at };
}

function submit(
  { steps, events }: Scenario & Required<Pick<Scenario, "events">>,
  open: string[],
  kind: Step,
  count: number,
): void {
  const ids = Array.from({ length: count }, (_, at) => `s${steps.length + at + 1}`);
  steps.push(...ids.map((id) => ({ ...kind, id })));
  open.push(...ids);
  events.push(submitting(ids));
}
