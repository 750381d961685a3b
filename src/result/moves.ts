import * as z from "zod";
import { counted, number, percent } from "../wording/numbers.js";
import { count, figure, text } from "./provenance.js";

/** A step that the target gives to another agent than the other side did. Null is a refusal. */
const move = z.object({
  plan: text,
  step: text,
  /** The other router's agent, or the one in the log. */
  from: text.nullable(),
  to: text.nullable(),
  /** Present if the target's decision breaks the contract: how, as in "went to b, which lacks sql". */
  unlawful: text.optional(),
});
export type Move = z.infer<typeof move>;

/** The fields of a diff on the user's own plans or log. */
export const movesSchema = z.object({
  /** The share of the compared steps that keep their agent. Absent if none was compared. */
  agreement: figure.optional(),
  min_agreement: figure.optional(),
  /** A step is not compared if it is picked at random, or if its plan got no answer. */
  steps: z.object({ all: count, compared: count }).optional(),
  moves: z.array(move).optional(),
  /** Steps on which either router picks at random, with one of its picks. They are not moves. */
  random_picks: z.array(move).optional(),
});
export type Moves = z.infer<typeof movesSchema>;

/** No `--min-agreement` allows such a move. */
export function isHarmful({ to, unlawful }: Move): boolean {
  return to === null || unlawful !== undefined;
}

export function agreesEnough({ agreement = 1, min_agreement = 1 }: Moves): boolean {
  return agreement >= min_agreement;
}

/** Why finding few moves would not show that little has changed. */
export function tooFewCompared({ steps, random_picks = [] }: Moves): { cause: string; mend: string }[] {
  if (!steps || steps.compared >= steps.all / 2) return [];
  const mend =
    random_picks.length >= steps.all - steps.compared - random_picks.length
      ? "The others are mostly picked at random. Fix the seed of the router's random numbers in its adapter."
      : "The others are mostly in plans that got no answer.";
  return [{ cause: `only ${number(steps.compared)} of ${counted(steps.all, "step")} could be compared`, mend }];
}

/** What moved, in a few sentences. `scope` is what was sent: "8 plans". */
export function movesHeadline(run: Moves & { log?: unknown }, scope: string): string {
  const { moves = [], random_picks = [], steps = { compared: 0 }, agreement = 1, min_agreement } = run;
  const compared = `${counted(steps.compared, "step")} in ${run.log ? "the log" : scope}`;
  const refused = moves.filter(({ to }) => to === null).length;
  const unlawful = moves.filter((one) => one.unlawful).length;
  const are = (some: number, what: string): string | false =>
    some > 0 && `${counted(some, "step")} ${some === 1 ? "is" : "are"} ${what}.`;
  const bar =
    min_agreement === undefined
      ? ""
      : `, which ${agreesEnough(run) ? "meets" : "is below"} the minimum of ${number(100 * min_agreement, 4)}%`;
  return [
    moves.length === 0
      ? `No move among ${compared}.`
      : `${number(moves.length)} of ${compared} moved. Agreement is ${percent(agreement)}${bar}.`,
    are(refused, "newly refused"),
    are(unlawful, "routed against the contract"),
    are(random_picks.length, "picked at random, and not compared"),
  ]
    .filter(Boolean)
    .join(" ");
}
