import type { HandoffKeys } from "../../contract/types.js";
import type { Conversation } from "../../judge/handoffs/conversation.js";
import type { MustSee } from "../../judge/must-see.js";
import type { REQUEST_FLAWS } from "../../scenario/handoffs/transcript.js";
import type { Feature, Suggestion } from "../feature.js";
import { noLeakedState } from "../history/no-leaked-state.js";
import { RULE_BROKEN, RULE_BROKEN_MEANS } from "../rules/rule.js";
import { allowedHandoffsOnly } from "./allowed-handoffs-only.js";
import { handoffArrives, hasArrived } from "./handoff-arrives.js";
import { noCrash } from "./no-crash.js";
import { noStrayStart } from "./no-stray-start.js";
import { ruleInvariant } from "./rule.js";
import { metTheLimit, runEnds } from "./run-ends.js";
import { shrinkingHandoffs } from "./shrink.js";
import { validRequests } from "./valid-requests.js";

const SYMPTOMS = {
  answer: {
    "unmeant-error": "The run threw an error that no author meant, such as a `TypeError`.",
  },
  gate: {
    "unlisted-agent": "A hand-off went to an agent that the speaker does not list.",
    "switched-off-agent": "A hand-off went to an agent that is switched off.",
    [RULE_BROKEN]: RULE_BROKEN_MEANS,
    "wrong-agent": "The model picked validly, and another agent ran.",
    "unnamed-agent": "An answer started an agent that it did not name.",
    "no-such-agent": "A bad answer started a turn that has `undefined` or the like for its prompt.",
    "several-started": "Under `parallel: one`, one answer started two agents.",
    "wrong-start": "The run began with another agent than `start`.",
    "never-started": "The run returned, and `start` never called the model.",
    "shared-handle": "Two allowed agents were offered under one handle.",
    "never-arrived": "The model picked validly, and no agent was started.",
    "not-offered": "An allowed agent was not offered to the model.",
  },
  choice: {
    "too-many-handoffs": "More hand-offs were carried out than `max_turns`.",
  },
  request: {
    "tool-name": "A tool has a name that the API does not allow.",
    "too-many-tools": "A request has more tools than the API allows.",
    "duplicate-tool": "A request has two tools with one name.",
    "unanswered-call": "A request holds a tool call and no result for it.",
  } satisfies Record<(typeof REQUEST_FLAWS)[number], string>,
};

const SUGGESTIONS: Suggestion[] = [
  { add: { handoffs: { control: "return" } }, meaning: "go back to the caller once an agent has answered" },
  { add: { handoffs: { parallel: "all" } }, meaning: "start every agent that one answer names" },
  { add: { handoffs: { topology: "star" } }, meaning: "let only the start agent choose among the others" },
  { add: { handoffs: { topology: "tree" } }, meaning: "hand off only between parents, children and siblings" },
  {
    add: { handoffs: { topology: "star", control: "return" } },
    meaning: "be a supervisor, to which each worker answers",
  },
  {
    add: { handoffs: { topology: "tree", control: "return" } },
    meaning: "call only children, each of which answers to its parent",
  },
];

/** A model picks the agent, and the code around it must be right whatever the model says. */
export const handoffs: Feature = (contract) => ({
  invariants: [
    handoffArrives,
    allowedHandoffsOnly,
    noStrayStart,
    runEnds,
    noCrash,
    validRequests,
    noLeakedState,
    ...contract.rules.map((rule) => ruleInvariant(rule, contract)),
  ],
  symptoms: SYMPTOMS,
  mustSee: mustSeeUnder(contract.handoffs as HandoffKeys),
  suggestions: SUGGESTIONS,
  ...shrinkingHandoffs(contract),
});

function mustSeeUnder({ control, max_turns, disabled }: HandoffKeys): MustSee[] {
  const seenIf =
    (test: (conversation: Conversation) => boolean): MustSee["seenIn"] =>
    ({ conversation }) =>
      conversation !== undefined && test(conversation);
  const all: (MustSee | false)[] = [
    {
      id: "handoffs",
      cause: "no valid hand-off was ever seen to arrive",
      mend: "Check that the adapter gives each agent its `description` and its `handoffs`.",
      seenIn: seenIf(({ turns }) => turns.some(hasArrived)),
    },
    // If every agent of a user's fleet lists every other, this cannot fail.
    {
      id: allowedHandoffsOnly.id,
      invariant: allowedHandoffsOnly.id,
      rare: true,
      cause: `${allowedHandoffsOnly.id} is promised, and was never judged`,
      mend: `It needs ${allowedHandoffsOnly.unlock}.`,
      seenIn: ({ verdicts }) => verdicts.judged.has(allowedHandoffsOnly.id),
    },
    control === "return" && {
      id: "handoffs.control",
      cause: "no caller ever ran again after its callee had answered",
      mend: "If a hand-off is for good, take `control: return` out of the contract.",
      seenIn: seenIf(({ turns }) => turns.some(({ how }) => how === "return")),
    },
    max_turns && {
      id: "handoffs.max_turns",
      cause: "no loop ever ran under a small `max_turns`",
      mend: "Run more scenarios or, if the agents cannot hand off in a circle, take `max_turns` out of the contract.",
      seenIn: seenIf(metTheLimit),
    },
    disabled && {
      id: "handoffs.disabled",
      cause: "no speaker ever listed an agent that was switched off",
      mend: "Run more scenarios, or take `disabled` out of the contract.",
      seenIn: seenIf(({ scenario: { agents }, turns }) =>
        agents.some(
          ({ id, handoffs: listed }) =>
            turns.some(({ agent }) => agent === id) && agents.some((one) => !one.routable && listed?.includes(one.id)),
        ),
      ),
    },
  ];
  return all.filter((one) => one !== false);
}
