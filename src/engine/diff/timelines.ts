import type { Judgement } from "../../judge/judge.js";
import type { Decision } from "../../scenario/decision.js";
import { eventsOf, eventText } from "../../scenario/events.js";
import type { TimelineEvent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import type { Counterexample } from "../counterexample.js";
import { breaches } from "./lawful.js";
import { type Answers, type Pair, picksAtRandom } from "./pair.js";
import { DIFFERENCE, differenceCase, differsIn, outcome, tieName, WAYS } from "./ways.js";

/** What each router decided of one step after one event. Undefined: nothing. */
interface Fork {
  event: number;
  step: string;
  sides: [Decision | undefined, Decision | undefined];
  /** Both routers handed out the same number of steps after this event, so they may only have broken a tie differently. */
  mayBeTie: boolean;
}

/** Two routers are compared up to the first event after which they differ. From there on, each is in a state of its own. */
export async function timelineDifference(answers: Answers, pair: Pair): Promise<Counterexample[]> {
  const fork = firstFork(answers);
  if (!fork) return [];
  const { event, step, sides } = fork;
  const [symptom, seen, expected] = wayOf(sides);
  const unlawful = breaches(answers, ({ failures }) => failures.find((failure) => failure.event === event));
  const upToFork = ({ decisions }: Judgement): unknown => decisions?.filter((one) => (one.event ?? 0) <= event);
  const isSteady = (pair.strict || unlawful.length > 0) && !(await picksAtRandom(upToFork, answers, pair));
  const name =
    fork.mayBeTie && unlawful.length === 0
      ? { ...tieName(isSteady), symptom: "winner" }
      : { invariant: DIFFERENCE, symptom, situation: unlawful.length > 0 ? "unlawful" : "any" };
  const after = eventText(eventsOf(answers[0].scenario)[event] as TimelineEvent);
  const opening = `After ${after}, with the target, step ${named(step)} ${seen}. With the other router, it ${expected}.`;
  return [differenceCase(answers, { ...name, message: [opening, ...unlawful].join(" "), seen, expected, step, event })];
}

function firstFork(answers: Answers): Fork | undefined {
  const [first, second] = answers.map(byEvent) as [Map<number, Decision[]>, Map<number, Decision[]>];
  for (const event of [...new Set([...first.keys(), ...second.keys()])].sort((a, b) => a - b)) {
    const made = [first.get(event) ?? [], second.get(event) ?? []];
    const given = made.map((all) => all.filter(({ agent }) => agent !== null).length);
    const forks = [...new Set(made.flat().map(({ step }) => step as string))].flatMap((step): Fork[] => {
      const own = made.map((all) => all.filter((decision) => decision.step === step));
      const at = own[0]?.length === own[1]?.length ? 0 : Math.min(...own.map(({ length }) => length));
      const sides = own.map((all) => all[at]) as Fork["sides"];
      const [a, b] = sides;
      if (a && b && !WAYS.some((way) => differsIn(way, a, b))) return [];
      return [
        {
          event,
          step,
          sides,
          mayBeTie: given[0] === given[1] && made[0]?.length === made[1]?.length && a?.agent !== b?.agent,
        },
      ];
    });
    // A step that only one router serves makes a clearer report than one that they give to different agents.
    const fork = forks.find(({ sides }) => sides.some((side) => !side?.agent)) ?? forks[0];
    if (fork) return fork;
  }
  return undefined;
}

function byEvent({ decisions = [] }: Judgement): Map<number, Decision[]> {
  const made = new Map<number, Decision[]>();
  for (const decision of decisions) {
    const { event = 0 } = decision;
    if (!made.get(event)?.push(decision)) made.set(event, [decision]);
  }
  return made;
}

function wayOf([a, b]: Fork["sides"]): [symptom: string, seen: string, expected: string] {
  const way = a && b && WAYS.find((one) => differsIn(one, a, b));
  if (way) return [way.name, way.describe(a) ?? "", way.describe(b) ?? ""];
  const [seen, expected] = [a, b].map((one) => (one ? outcome(one) : "gets no decision")) as [string, string];
  return [a ? "other-waits" : "target-waits", seen, expected];
}
