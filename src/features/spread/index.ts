import type { Phase } from "../../generate/timeline/script.js";
import type { Feature } from "../feature.js";
import { addToRun, evenSpread, LONG_RUN, weigher } from "./even-spread.js";

/** Steps are shared out among the able agents by weight. */
export const spread: Feature = (contract) => ({
  invariants: [evenSpread],
  symptoms: {
    choice: {
      "uneven-shares": "Over a long run, an agent got far more or fewer steps than its weight calls for, or none.",
      "weightless-winner": "An agent of weight 0 got a step that one with a weight was able to take.",
    },
  },
  ...(contract.timeline?.spread !== undefined && {
    admissions: [
      {
        id: evenSpread.id,
        condition: "lasting",
        admits: (agent) => (weigher(contract)(agent) === 0 ? "doubt" : "yes"),
        reason: () => "has a weight of 0",
      },
    ],
    states: [LONG_RUN],
    follow: { decision: addToRun },
    generate: ({ draw }) => (draw.chance(0.05) ? { script: { whole: longRun } } : undefined),
  }),
});

/** A short pattern of steps, many times over. Each ends before the next comes, so that the same agents are able. */
const longRun: Phase = (writer) => {
  const { draw } = writer;
  for (let left = draw.int(1, 3); left > 0; left--) writer.addTwin();
  // A few random events first, since counters left over from an earlier fleet may skew a faulty router's shares.
  for (let left = draw.pick([0, 0, 3, 8]); left > 0; left--) writer.randomMove();
  writer.finishAll();
  const pattern = [writer.mainStep, ...Array.from({ length: draw.pick([0, 1, 1, 2, 3]) }, () => writer.newStep())];
  const length = draw.pick([120, 240, 240, 600]);
  for (let at = 0; at < length; at++) writer.end("finish", writer.submit(pattern[at % pattern.length]));
};
