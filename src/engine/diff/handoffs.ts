import type { Failure } from "../../judge/failure.js";
import type { Conversation } from "../../judge/handoffs/conversation.js";
import type { Judgement } from "../../judge/judge.js";
import { named } from "../../wording/names.js";
import type { Counterexample } from "../counterexample.js";
import { breaches } from "./lawful.js";
import { type Answers, type Pair, picksAtRandom } from "./pair.js";
import { DIFFERENCE, differenceCase, tieName } from "./ways.js";

const MOST_TURNS_SHOWN = 6;

/** The ways in which two runs can differ, worst first. `describe` reads on from "the run". */
const WAYS: { name: string; key(answer: Judgement): unknown; describe(answer: Judgement): string }[] = [
  { name: "agents-run", key: pathOf, describe: (answer) => `goes ${pathText(pathOf(answer))}` },
  {
    name: "ending",
    key: (answer) => outcomeOf(answer).outcome,
    describe(answer) {
      const outcome = outcomeOf(answer);
      return outcome.outcome === "threw" ? `throws ${outcome.kind}` : "returns";
    },
  },
  {
    name: "verdict",
    key: ({ failures }) => failures.map(({ symptom }) => symptom),
    describe: ({ failures }) => `breaks ${failures.map(({ invariant }) => invariant).join(" and ") || "no invariant"}`,
  },
];

/**
 * Compares what two frameworks made of one script. Their words and their errors' names are their own. If neither breaks
 * a promise that the other keeps, the difference is a tie: one may ask again after a bad answer, and the other throw.
 */
export async function handoffDifference(answers: Answers, pair: Pair): Promise<Counterexample[]> {
  const way = WAYS.find(({ key }) => JSON.stringify(key(answers[0])) !== JSON.stringify(key(answers[1])));
  if (!way) return [];
  const isShared = ({ symptom }: Failure): boolean =>
    answers.every(({ failures }) => failures.some((other) => other.symptom === symptom));
  const unlawful = breaches(answers, ({ failures }) => failures.find((failure) => !isShared(failure)));
  const isSteady = pair.strict === true && unlawful.length === 0 && !(await picksAtRandom(way.key, answers, pair));
  const name = unlawful.length > 0 ? { invariant: DIFFERENCE, situation: "unlawful" } : tieName(isSteady);
  const [seen = "", expected = ""] = answers.map(way.describe);
  const message = [`With the target, the run ${seen}. With the other router, it ${expected}.`, ...unlawful].join(" ");
  const [transcript, against_transcript] = answers.map(({ conversation }) => conversation?.transcript);
  return [
    differenceCase(answers, { ...name, symptom: way.name, message, seen, expected, transcript, against_transcript }),
  ];
}

function pathOf({ conversation }: Judgement): string[] {
  return conversation?.turns.at(-1)?.path ?? [];
}

function outcomeOf({ conversation }: Judgement): Conversation["transcript"]["outcome"] {
  return conversation?.transcript.outcome ?? { outcome: "done" };
}

function pathText(path: string[]): string {
  const shown = path.slice(0, MOST_TURNS_SHOWN).map(named).join(" > ");
  return path.length > MOST_TURNS_SHOWN ? `${shown} and on, for ${path.length} turns` : shown || "to nobody";
}
