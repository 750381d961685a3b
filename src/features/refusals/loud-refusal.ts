import { spelt } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import { listed } from "../../wording/names.js";
import { isRecovering } from "../recovery/exhaustion.js";

export const loudRefusal: Invariant = {
  id: "loud-refusal",
  part: "refusal",
  summary:
    "Refusing a step as `unmatched-capability` tells the planner which tags failed, and every tag that it could have used.",
  details:
    "`missing` holds the unknown tags or, if only the combination fails, asked tags. Each list is judged if it is given. A refusal's kind must not blame something that played no part, such as a pin on a step that has none.",
  unlock: "refusals of kind `unmatched-capability` with `missing` or `vocabulary`",
  judge(view) {
    const { refusal } = view.decision;
    if (!refusal) return notJudged;
    if (!kindIsPossible(view)) return fails("wrong-refusal", `was refused as ${refusal.kind}`, "give the true cause");
    if (refusal.kind !== "unmatched-capability" || view.expected.tier !== "unsatisfiable") return notJudged;
    // Under `match: any`, routers differ on which tags they call missing, so `missing` is not judged.
    const named = view.contract.tags.match === "all" ? refusal.missing : undefined;
    if (!named && !refusal.vocabulary) return notJudged;
    const missing = named ? judgeMissing(named, view) : holds;
    return missing === holds && refusal.vocabulary ? judgeVocabulary(refusal.vocabulary, view) : missing;
  },
};

function kindIsPossible(view: StepView): boolean {
  const { decision, expected, contract, step } = view;
  switch (decision.refusal?.kind) {
    case "pin-unavailable":
      return expected.situation === "pinned";
    case "exhausted":
      return isRecovering(view) && step.rejects.length > 0;
    case "no-bid":
      return !contract.merit || contract.bids === true;
    case "no-offer":
      return !contract.merit || contract.prices === true;
    default:
      return true;
  }
}

function judgeMissing(missing: string[], { step, expected: { wanted, fleet } }: StepView): Verdict {
  const asked = step.required_capabilities;
  const unknown = asked.filter((_, index) => !fleet.vocabulary.has(wanted[index] ?? ""));
  const named = missing.map(fleet.key);
  const right =
    unknown.length > 0
      ? sameSet(named, unknown.map(fleet.key))
      : named.length > 0 && named.every((tag) => asked.some((spelling) => fleet.key(spelling) === tag));
  return right
    ? holds
    : fails(
        "wrong-refusal",
        `named ${listed(missing, "nothing")} as missing`,
        `name ${listed(unknown.length > 0 ? unknown : asked)}`,
      );
}

function judgeVocabulary(vocabulary: string[], { expected: { fleet }, contract }: StepView): Verdict {
  // A router that does not normalise cannot know that a declared tag is blank.
  const tags = vocabulary.map(fleet.key).filter((tag) => contract.spelling || tag !== "");
  const whole = [...fleet.vocabulary.keys()];
  if (sameSet(tags, whole)) return holds;
  const should = listed(
    whole.map((tag) => spelt(fleet, tag)),
    "nothing",
  );
  return fails("wrong-refusal", `gave the vocabulary as ${listed(vocabulary, "nothing")}`, `list ${should}`);
}
