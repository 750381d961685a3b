import { defectId } from "../../judge/failure.js";
import type { Judgement } from "../../judge/judge.js";
import type { Decision } from "../../scenario/decision.js";
import { byBytes } from "../../scenario/order.js";
import { normaliseTag } from "../../scenario/tags.js";
import { listed, named } from "../../wording/names.js";
import { decimal } from "../../wording/numbers.js";
import type { Counterexample } from "../counterexample.js";

/** A diff breaks no invariant, so its defects have one of these in that place of their id. */
export const DIFFERENCE = "difference";
export const TIE_BREAK = "tie-break";

/** A tie is `tie-break.WAY.any`, unless `--strict` makes it count. Then it is `difference.WAY.tie-break`. */
export function tieName(counts: boolean): Pick<Counterexample, "invariant" | "situation"> {
  return counts ? { invariant: DIFFERENCE, situation: TIE_BREAK } : { invariant: TIE_BREAK, situation: "any" };
}

/** A difference, with its id and the two answers that show it. */
export function differenceCase(
  [{ scenario, decisions }, other]: [Judgement, Pick<Judgement, "decisions">],
  described: Omit<Counterexample, "id" | "scenario">,
): Counterexample {
  return { id: defectId(described), ...described, scenario, decisions, against_decisions: other.decisions };
}

/** One respect in which two decisions can differ. */
export interface Way {
  name: string;
  /** What is compared, as words that read on from "Step s1". Undefined if this decision does not say. */
  describe(decision: Decision): string | undefined;
  /** What to compare, if not the words of `describe`, which may cut a list short or show a tag in any spelling. */
  key?(decision: Decision): unknown;
  /** It applies only when this router, 0 or 1, refuses the step. */
  refuser?: 0 | 1;
  /** A tie broken another way can cause it. */
  followsTies?: true;
}

const set = (names: string[]): string[] => [...new Set(names)].sort(byBytes);
const tagSet = (tags: string[] = []): string[] => set(tags.map(normaliseTag));
const agentsOf = (entries: { agent: string }[] = []): string[] => entries.map(({ agent }) => agent);
export const outcome = ({ agent }: Decision): string => (agent === null ? "is refused" : `goes to ${named(agent)}`);

/** Worst first: a step is reported under the first way in which it differs. */
export const WAYS: Way[] = [
  { name: "target-refuses", refuser: 0, describe: outcome, followsTies: true },
  { name: "other-refuses", refuser: 1, describe: outcome, followsTies: true },
  {
    name: "eligible-agents",
    describe: ({ eligible }) => eligible && `is open to ${listed(set(eligible))}`,
    key: ({ eligible = [] }) => set(eligible),
  },
  { name: "winner", describe: outcome, followsTies: true },
  { name: "tier", describe: ({ tier }) => tier && `resolves as ${tier}` },
  {
    name: "enforced-tags",
    describe: ({ resolved }) => resolved && `enforces ${listed(resolved, "no tag")}`,
    key: ({ resolved }) => tagSet(resolved),
  },
  { name: "refusal-kind", describe: ({ refusal }) => refusal && `is refused as ${refusal.kind}` },
  {
    name: "missing-tags",
    describe: ({ refusal }) => refusal?.missing && `names ${listed(refusal.missing, "nothing")} as missing`,
    key: ({ refusal }) => tagSet(refusal?.missing),
  },
  {
    name: "vocabulary",
    describe: ({ refusal }) =>
      refusal?.vocabulary && `lists the vocabulary as ${listed(refusal.vocabulary, "nothing")}`,
    key: ({ refusal }) => tagSet(refusal?.vocabulary),
  },
  {
    name: "ranking",
    describe: ({ ranking }) =>
      ranking &&
      `ranks ${ranking.map(({ agent, merit }) => `${named(agent)} at ${decimal(merit)}`).join(", ") || "nobody"}`,
    key: ({ ranking }) => ranking?.flatMap(({ agent, merit }) => [agent, merit]),
    followsTies: true,
  },
  {
    name: "attempts",
    describe: ({ attempts }) =>
      attempts &&
      `is tried by ${attempts.map(({ agent, carried }) => `${named(agent)} (told of ${listed(carried)})`).join(", ") || "nobody"}`,
    key: ({ attempts }) => attempts?.map(({ agent, accepted, carried }) => [agent, accepted, set(carried)]),
    followsTies: true,
  },
  { name: "reason", describe: ({ reason }) => reason && `is decided by ${reason}`, followsTies: true },
  {
    name: "bids",
    describe: ({ bids }) =>
      bids &&
      `draws bids of ${bids.map(({ agent, confidence }) => `${decimal(confidence)} from ${named(agent)}`).join(", ") || "nothing"}`,
    key: ({ bids = [] }) =>
      bids.toSorted((a, b) => byBytes(a.agent, b.agent)).flatMap(({ agent, confidence }) => [agent, confidence]),
    followsTies: true,
  },
  {
    name: "offers",
    describe: ({ offers }) =>
      offers &&
      `draws offers of ${offers.map(({ agent, price, rejected }) => `${price} from ${named(agent)} (${listed(rejected, "standing")})`).join(", ") || "nothing"}`,
    key: ({ offers = [] }) =>
      set(agentsOf(offers)).map((id) =>
        offers.filter(({ agent }) => agent === id).map(({ agent, price, rejected }) => [agent, price, set(rejected)]),
      ),
  },
  {
    name: "boots",
    describe: ({ boots }) => boots && `starts ${listed(boots)}`,
    key: ({ boots = [] }) => boots.toSorted(byBytes),
    followsTies: true,
  },
];

/** A field that only one router reports is no difference. */
export function differsIn(way: Way, a: Decision, b: Decision): boolean {
  if (way.refuser !== undefined && [a, b][way.refuser]?.agent !== null) return false;
  const key = way.key ?? way.describe;
  return !alike(key(a), key(b)) && way.describe(a) !== undefined && way.describe(b) !== undefined;
}

function alike(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= 1e-6;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => alike(item, b[index]));
  return a === b;
}
