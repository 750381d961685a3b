import { suiteOf } from "../../features/index.js";
import { type Judgement, judge } from "../../judge/judge.js";
import type { Move } from "../../result/moves.js";
import type { Decision } from "../../scenario/decision.js";
import { decisionOn } from "../../scenario/events.js";
import type { Scenario } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { ASKS } from "../2-confirm/confirm.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import type { Counterexample } from "../counterexample.js";
import type { Examination } from "../examine.js";
import { differences } from "./differences.js";
import { failureOn, outagesIn } from "./lawful.js";
import type { Pair } from "./pair.js";
import { DIFFERENCE, differenceCase, outcome, TIE_BREAK } from "./ways.js";

/** One of the user's plans on their fleet, or a row of their log. */
export interface OwnPlan {
  name: string;
  scenario: Scenario;
  /** What the log says was decided, where that is the other side. The other router is then not asked. */
  logged?: Decision[];
}

/** How the two sides compare on one plan. If it got no answer, `moves` is absent and `counterexamples` has any outage. */
export interface Comparison extends Examination {
  moves?: Move[];
  randomPicks: Move[];
  /** It was compared before either router was seen to pick at random, and so was asked less often. */
  onTrust?: boolean;
}

/** One answer from each side, with an entry in `steps` for every step, moved or not. */
interface Round extends Examination {
  steps?: { move: Move; counterexample?: Counterexample }[];
}

/** The cause, in a defect's id, of a move that breaks no rule. */
export const MOVED = "moved";

async function playOnce({ name, scenario, logged }: OwnPlan, { asks, contract }: Pair): Promise<Round> {
  const given = await Promise.all((logged ? [asks[0]] : asks).map((ask) => ask(scenario)));
  const answers = given.map((answer) => judge(scenario, answer, suiteOf(contract)));
  const [target, other = { decisions: logged }] = answers as [Judgement, Judgement?];
  if (answers.some(({ decisions }) => !decisions))
    return { judgement: answers.find(({ unplayable }) => unplayable) ?? target, counterexamples: outagesIn(answers) };

  const steps = scenario.steps.map(({ id: step }, index) => {
    const [to = null, from = null] = [target, other].map(
      ({ decisions }) => (scenario.events ? decisionOn(scenario, decisions, step) : decisions?.[index])?.agent,
    );
    if (from === to) return { move: { plan: name, step, from, to } };
    const unlawful = failureOn(index, target)?.seen.replace(/\.$/, "");
    const move = { plan: name, step, from, to, ...(unlawful && { unlawful }) };
    return { move, counterexample: differenceCase([target, other], describe(move, logged !== undefined)) };
  });
  return { judgement: target, counterexamples: [], steps };
}

function describe({ step, from, to, unlawful }: Move, isLogged: boolean): Omit<Counterexample, "id" | "scenario"> {
  const [seen, expected] = [outcome({ agent: to }), outcome({ agent: from })];
  const other = isLogged ? "In the log" : "With the other router";
  const message = `With the target, step ${named(step)} ${seen}. ${other}, it ${expected}.`;
  return {
    invariant: DIFFERENCE,
    symptom: to === null ? "target-refuses" : from === null ? "other-refuses" : "winner",
    situation: unlawful ? "unlawful" : MOVED,
    message: unlawful ? `${message} The target's decision is unlawful: the step ${unlawful}.` : message,
    seen,
    expected,
    step,
    // With no second router to ask, the case itself must say where the step went.
    ...(isLogged && { expect: { step, agent: from } }),
  };
}

/** While it shrinks, a move keeps its step. A lawful one keeps its two agents as well. */
export function moveReproducer({ id, step, seen, expected, situation }: Counterexample, pair: Pair): Reproduce {
  const isSame = (found?: Counterexample): boolean =>
    found?.id === id &&
    found.step === step &&
    // Confirming a failure leaves `seen` blank, to say that any will do.
    (situation !== MOVED || (found.expected === expected && [found.seen, ""].includes(seen)));
  return async (scenario) => {
    const { counterexamples, steps = [] } = await playOnce({ name: "", scenario }, pair);
    return [...counterexamples, ...steps.map(({ counterexample }) => counterexample)].find(isSame);
  };
}

/** After this many plans on which one kind of step moved every time that it was asked, it is believed at once. */
const ENOUGH_TO_TRUST = 3;

/** Compares plan after plan. A plan is sent again only to tell a move from a random pick. */
export class MoveFinder {
  private readonly timesSteady = new Map<string, number>();

  constructor(private readonly pair: Pair) {}

  async compare(plan: OwnPlan): Promise<Comparison> {
    const { steps, ...first } = await playOnce(plan, this.pair);
    if (!steps) return { ...first, randomPicks: [] };
    const random = new Set<number>();
    const kindOf = ({ from, to }: Move, index: number): string => {
      const { required_capabilities, attributes } = plan.scenario.steps[index] ?? {};
      return JSON.stringify([from, to, required_capabilities, attributes]);
    };
    const kinds = steps.map(({ move, counterexample }, index) => counterexample && kindOf(move, index));

    for (let asked = 0; kinds.some((kind, index) => !random.has(index) && asked < this.repeatsFor(kind)); asked++) {
      const again = await playOnce(plan, this.pair);
      if (!again.steps) return { ...again, randomPicks: [] };
      for (const [index, step] of again.steps.entries()) {
        const { move } = steps[index] ?? step;
        if (step.move.from === move.from && step.move.to === move.to) continue;
        random.add(index);
        this.pair.isRandom = true;
        // Of a step's several picks, keep the most telling: an unlawful one, or else one on which the sides differ.
        if (!move.unlawful && (step.move.unlawful || move.from === move.to)) steps[index] = step;
      }
    }
    for (const kind of kinds) if (kind) this.timesSteady.set(kind, (this.timesSteady.get(kind) ?? 0) + 1);

    // Chance is no excuse for an unlawful pick.
    const isRandomPick = (index: number): boolean => random.has(index) && !steps[index]?.move.unlawful;
    const moved = steps.filter(({ counterexample }, index) => counterexample && !isRandomPick(index));
    const { strict, isRandom } = this.pair;
    // `--strict` also holds two routers to the rest of their decisions, such as rankings and boots.
    const looksDeeper = strict && !plan.logged && moved.length === 0 && random.size === 0;
    const others = looksDeeper ? (await differences(plan.scenario, this.pair)).counterexamples : [];
    return {
      judgement: first.judgement,
      counterexamples: [
        ...moved.flatMap(({ counterexample }) => counterexample ?? []),
        ...others.filter(({ invariant }) => invariant !== TIE_BREAK),
      ],
      onTrust: !isRandom,
      moves: moved.map(({ move }) => move),
      randomPicks: steps.filter((_, index) => isRandomPick(index)).map(({ move }) => move),
    };
  }

  /** How often to ask again about a step that made this kind of move, or none. Random routers also agree by chance. */
  private repeatsFor(kind: string | undefined): number {
    if (this.pair.isRandom) return kind ? ASKS.rate : ASKS.chance;
    return kind && (this.timesSteady.get(kind) ?? 0) < ENOUGH_TO_TRUST ? ASKS.chance : 0;
  }
}
