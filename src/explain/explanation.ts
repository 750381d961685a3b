import type { Contract, WrittenContract } from "../contract/contract.js";
import type { Lacking } from "../contract/types.js";
import { suiteOf } from "../features/index.js";
import { type Failure, messageOf } from "../judge/failure.js";
import type { Judgement } from "../judge/judge.js";
import { viewOf } from "../judge/view.js";
import type { Decision } from "../scenario/decision.js";
import type { Transcript } from "../scenario/handoffs/transcript.js";
import { type Allowed, allowanceOf } from "./allowance.js";
import type { Funnel } from "./funnel.js";
import { type ExplainedEvent, explainEvents } from "./timeline.js";
import { traceAnswer } from "./trace.js";

/** What `explain` found. With no well-formed answer there are no decisions, and one violation says why. */
export interface Explanation {
  target: string;
  contract: WrittenContract;
  decisions: Decision[];
  /** `allowed` stands beside an answer whose stages could not be watched. */
  funnels: (Funnel & { allowed?: Allowed[] })[];
  /** Under a contract with a timeline, in place of `funnels`: the events that were judged. */
  timeline?: ExplainedEvent[];
  /** With hand-offs, in place of decisions: what the stand-in model saw. */
  transcript?: Transcript;
  violations: Violation[];
  /** The features that the contract lacks, and without which some steps were not judged. */
  outside_contract: Lacking[];
}

/** An invariant that the answer breaks. */
export interface Violation {
  invariant: string;
  step?: string;
  event?: number;
  call?: number;
  message: string;
  log?: string[];
}

export function explain(target: string, judgement: Judgement, contract: Contract): Explanation {
  const { scenario, decisions, failures, outside } = judgement;
  const { funnels = [], rerun } =
    decisions && !judgement.story && !scenario.events && !scenario.moves
      ? traceAnswer(target, scenario, decisions, contract)
      : {};
  return {
    target,
    contract: contract.written,
    decisions: decisions ?? [],
    funnels: funnels.map((funnel, at) =>
      rerun || !decisions
        ? funnel
        : { ...funnel, allowed: allowanceOf(viewOf(scenario, decisions, at, suiteOf(contract))) },
    ),
    ...(judgement.story && { timeline: explainEvents(judgement) }),
    ...(judgement.conversation && { transcript: judgement.conversation.transcript }),
    violations: failures.map(violationOf),
    outside_contract: [...new Set(outside)],
  };
}

export function violationOf(failure: Failure): Violation {
  return {
    invariant: failure.invariant,
    step: failure.view?.step.id,
    event: failure.event,
    call: failure.call,
    message: messageOf(failure),
    log: failure.log,
  };
}

/** With hand-offs, the index of the first call that went wrong. */
export function firstWrongCall(violations: Violation[]): number | undefined {
  return violations.flatMap(({ call }) => call ?? []).sort((a, b) => a - b)[0];
}

/** Only what bears on one step, one agent, or both. */
export function narrowed(explanation: Explanation, { step, agent }: { step?: string; agent?: string }): Explanation {
  const isAsked = (id: string | undefined): boolean => step === undefined || id === undefined || id === step;
  const funnels = explanation.funnels.filter((funnel) => isAsked(funnel.step));
  return {
    ...explanation,
    decisions: explanation.decisions.filter((decision, at) => isAsked(explanation.funnels[at]?.step ?? decision.step)),
    timeline: explanation.timeline?.map((event) => ({
      ...event,
      turns: event.turns
        .filter((turn) => isAsked(turn.step))
        .map((turn) => ({ ...turn, standings: turn.standings.filter((one) => one.agent === (agent ?? one.agent)) })),
    })),
    funnels: agent === undefined ? funnels : funnels.map((funnel) => ({ ...funnel, ...about(agent, funnel) })),
    violations: explanation.violations.filter((violation) => isAsked(violation.step)),
  };
}

/** The winner's figures stay, to compare with. */
function about(id: string, { agent: winner, merits, quotes, losses }: Funnel): Partial<Funnel> {
  const matters = ({ agent }: { agent: string }): boolean => agent === id || agent === winner;
  return {
    merits: merits.filter(matters),
    quotes: quotes.filter(matters),
    losses: losses.filter(({ agents }) => agents.includes(id)).map((loss) => ({ ...loss, agents: [id] })),
  };
}
