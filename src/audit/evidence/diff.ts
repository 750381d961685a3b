import * as z from "zod";
import { againstFlags, diff } from "../../engine/diff/diff.js";
import { wellFormed } from "../../judge/well-formed.js";
import { gapsOf } from "../../result/gaps.js";
import type { RunResult } from "../../result/run.js";
import { withTargetAt } from "../../targets/at-revision.js";
import { targetName } from "../../targets/open.js";
import type { TargetSpec } from "../../targets/target.js";
import { named } from "../../wording/names.js";
import { counted, number } from "../../wording/numbers.js";
import { filesOfRouter } from "../audited.js";
import { countPattern, evidenceFields, inputFields, plansField, routerFields, text } from "../fields.js";
import { shareRangeSchema } from "../figures.js";
import { flagsOf, loadGiven, withFiles } from "../given.js";
import { compared, judgedOn, type Measurement, notJudged, outage } from "../measurement.js";
import { keepInputs, stopIfInterrupted } from "../state.js";
import { plansOf } from "./plans.js";
import type { Prepare } from "./prepared.js";

export const diffSchema = z.strictObject({
  diff: plansField,
  against: text.optional(),
  against_exec: text.optional(),
  against_rev: text.optional(),
  ...routerFields,
  ...inputFields,
  ...evidenceFields,
  expect: z
    .strictObject({
      agreement: shareRangeSchema.optional(),
      moves: countPattern.optional(),
      newly_refused: countPattern.optional(),
    })
    .refine((expect) => Object.keys(expect).length > 0, "expect at least one of agreement, moves, newly_refused"),
});

type Evidence = z.infer<typeof diffSchema>;

/** How far a router agrees with another on the user's plans. With no other router, the file is a log, and is the other side. */
export const prepareDiff: Prepare<Evidence> = (evidence, subject, state) => {
  const { spec, contract, settings, map } = subject;
  const { diff: written, against_rev: rev } = evidence;
  const other = state.router({ target: evidence.against, exec: evidence.against_exec });
  const isAlone = !other && rev === undefined;
  const { file, name, flags, log } = plansOf(
    isAlone && typeof written === "string" ? { recording: written } : written,
    state,
  );
  const otherName = other ? targetName(other) : isAlone ? "the log's own agents" : `the revision ${rev}`;
  const otherFlags = other ? againstFlags(other) : rev ? ["--against-rev", rev] : [];
  return {
    kind: "diff",
    what: `${name} against ${otherName}${withFiles(subject)}`,
    closerLook: spec && ["diff", ...flagsOf(subject), ...otherFlags, ...flags],
    async run() {
      if (!spec || settings) return notJudged("a diff needs a router, with no changed settings");
      const given = log ? loadGiven({ ...subject, recording: file }, state) : loadGiven(subject, state, [file]);
      const { timeout, signal } = state;
      const against = (side?: TargetSpec): Promise<RunResult> =>
        diff({ spec, against: side, contract, given, ...(log && { ...log, map }), minAgreement: 0, timeout, signal });
      if (!given.agents && !log) return notJudged("these plans need agents. Give the evidence a `fleet`");
      const home = state.homeOf(spec);
      const result = await (rev === undefined ? against(other) : withTargetAt(rev, home.spec, against, home.cwd));
      stopIfInterrupted(state);
      keepInputs({ value: undefined, inputs: result.inputs, warnings: result.warnings }, state);
      keepInputs(filesOfRouter(other, state), state);
      return measure(result, evidence.expect);
    },
  };
};

function measure(result: RunResult, expect: Evidence["expect"]): Measurement {
  const { moves = [], steps: { all, compared: known } = { all: 0, compared: 0 } } = result;
  const broken = result.defects.find(({ invariant }) => invariant === wellFormed.id);
  if (broken) return outage(broken.message);
  const [gap] = gapsOf(result);
  if (gap) return notJudged(`${gap.cause}. ${gap.mend}`);

  const refused = moves.filter(({ to }) => to === null).length;
  const measured = compared({ agreement: result.agreement, moves: moves.length, newly_refused: refused }, expect);
  const [first] = moves;
  const agent = (id: string | null): string => (id === null ? "a refusal" : named(id));
  const example = first
    ? `. The first is ${named(first.step)} of ${named(first.plan)}, from ${agent(first.from)} to ${agent(first.to)}`
    : "";
  const observed = `${measured.observed} (${number(moves.length)} of ${counted(known, "step")} moved${example})`;
  // A step that is picked at random may agree or not, so a verdict must stand either way.
  const isFirm = [moves.length, moves.length + all - known].every(
    (moved) =>
      compared({ agreement: 1 - moved / all, moves: moved, newly_refused: refused }, expect).outcome ===
      measured.outcome,
  );
  return isFirm
    ? judgedOn(known, "step", { ...measured, observed })
    : notJudged(
        `${observed}, but ${counted(all - known, "more step")} could not be compared, as where a router picks at random`,
      );
}
