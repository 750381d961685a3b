/**
 * What went wrong, worst first, by the part of the decision that it spoils. A symptom is a third of a defect's id,
 * so none is ever renamed.
 */
const SHARED = {
  answer: {
    crash: "The target exited, or dropped the connection.",
    timeout: "No answer came in time.",
    error: "The target answered with an error.",
    protocol: "The target broke the wire protocol.",
    "malformed-answer": "The answer is not one valid decision a step.",
    "unknown-agent": "A decision names an agent that is not in the fleet.",
    "verdict-changed": "A scenario that passes alone fails after earlier requests.",
  },
  gate: {
    "unroutable-winner": "An agent that is not routable got the step.",
    "pin-ignored": "A hard-pinned step went to another agent.",
    "ineligible-winner": "An agent without the enforced tags got the step.",
    "false-coverage": "A step that no one agent covers was reported as resolved.",
    "step-refused": "A step with an eligible agent was refused.",
    "outcome-changed": "A change that means nothing altered who is eligible, or what became of the step.",
    "unroutable-counted": "An agent that is not routable was listed as eligible, or lent its tags to the vocabulary.",
    "eligible-left-out": "`eligible` lacks an eligible agent.",
    "ineligible-listed": "`eligible` holds an agent that is not.",
    "wrong-resolution": "`tier` or `resolved` is not what the resolver gives.",
    "wrong-refusal": "The refusal's kind, `missing` or `vocabulary` is untrue.",
  },
  choice: {
    "rejected-winner": "The step went to an agent whose result the checker rejects.",
    "gave-up-early": "Recovery stopped with a candidate untried.",
    "wrong-winner": "An eligible agent won, but not one that the policy allows.",
    "wrong-retry": "A retry went to the wrong agent, or should not have been made.",
    "wrong-handover": "An attempt misreports its result, or lacks an earlier failure.",
    "wrong-ranking": "`ranking` has the wrong agents, merits or order.",
    "wrong-quotes": "`bids` or `offers` is not what the agents quoted.",
    "wrong-reason": "`reason` is not why the winner won.",
  },
  boot: {
    "unroutable-boot": "An agent that is not routable was started.",
    "wasted-boot": "An agent was started and not given the step.",
    "repeated-boot": "An agent that was running was started again.",
    "missing-boot": "A cold agent got the step and was not started.",
    "misreported-boots": "In a live probe, `boots` is not what the witness saw start.",
  },
  /** What a framework sends to the model's API. */
  request: {},
} as const;

export type Part = keyof typeof SHARED;

/** What each symptom means, by its part. */
export type Symptoms = Partial<Record<Part, Record<string, string>>>;

export interface SymptomTable {
  all: Required<Symptoms>;
  /** Those that features added. */
  own: Symptoms[];
  partOf(symptom: string): Part | undefined;
  /** Lower is worse. A name from elsewhere, such as a diff's, comes last. */
  rankOf(symptom: string): number;
  isShared(symptom: string): boolean;
}

/** The shared symptoms with the features' own, which say more and so come first in their part. */
export function symptomTable(own: Symptoms[]): SymptomTable {
  const inOrder = (Object.keys(SHARED) as Part[]).map(
    (part) => [part, Object.assign({}, ...own.map((some) => some[part]), SHARED[part])] as const,
  );
  const parts = new Map(inOrder.flatMap(([part, symptoms]) => Object.keys(symptoms).map((name) => [name, part])));
  const ranks = new Map([...parts.keys()].map((symptom, rank) => [symptom, rank]));
  return {
    all: Object.fromEntries(inOrder) as Required<Symptoms>,
    own,
    partOf: (symptom) => parts.get(symptom),
    rankOf: (symptom) => ranks.get(symptom) ?? ranks.size,
    isShared: (symptom) => Object.values(SHARED).some((symptoms) => symptom in symptoms),
  };
}

/** How the step stands to the fleet: the last third of a defect's id. */
export const SITUATIONS = {
  covered: "One agent declares every tag, aliases applied.",
  "fleet-only": "Every tag is declared, but no one agent declares them all.",
  "unknown-tag": "Some tag is declared by nobody.",
  untagged: "The step asks for no tag.",
  pinned: "The step has a hard pin.",
  any: "The failure lies past the gate, or in the answer as a whole, so the tags do not matter.",
} as const;

export type Situation = keyof typeof SITUATIONS;
