import { recordedCase } from "../../audit/evidence/shrunk-case.js";
import { Unevaluable } from "../../contract/expression.js";
import { groupBy } from "../../explain/group.js";
import { invariants, parseContract, partOf, SYMPTOMS } from "../../features/index.js";
import type { Part } from "../../judge/symptoms.js";
import type { AuditResult, ClaimResult } from "../../result/audit.js";
import { problemsOf } from "../../result/problems.js";
import type { Defect, RunResult } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { recurrence } from "../summary/defect.js";
import { occurrenceFacts } from "../summary/log.js";
import { extentOf } from "../summary/problem.js";
import type { Replayable } from "../summary/replay.js";
import { type Fact, present } from "../summary/table.js";
import { scenarioFacts } from "../terminal/scenario.js";
import { withoutLocalPaths } from "./portable.js";
import { type Replay, replayOf, replayOfClaim } from "./script.js";

export type Severity = "critical" | "high" | "medium" | "low";

/** One problem, told to someone who has never seen the run. */
export interface Ticket {
  /** The problem's. Like the title, it is safe outside a code block, as neither holds free text. */
  name: string;
  title: string;
  severity: Severity;
  /** What happened, the promise that it breaks, the smallest case, and where it was found. These hold users' text. */
  sections: [heading: string, facts: Fact[]][];
  replay: Replay;
}

/** The earlier in a decision a bug strikes, the more it spoils. */
const SEVERITIES: Record<Part, Severity> = {
  answer: "critical",
  gate: "high",
  choice: "medium",
  boot: "low",
  request: "high",
};

/** A ticket for each open problem of a run, or for whatever refutes a claim of an audit. */
export function ticketsOf(result: RunResult | AuditResult): Ticket[] {
  if (result.kind === "audit") {
    const claims = result.claims.filter(({ verdict }) => verdict === "refuted");
    return [...defectTickets({ ...result, claims }), ...claims.flatMap((claim) => claimTicket(claim, result) ?? [])];
  }
  return problemsOf(result)
    .filter(({ status }) => status === "open")
    .map((problem) =>
      ticketOf(result.log ? { ...problem, lead: cutDown(problem.lead, result) } : problem, result, [
        ["by", `routecheck ${result.version} ${result.kind}`],
        ["in", result.target],
        ["against", result.against],
        ["seed", result.seed],
        ["struck", extentOf(problem, result)],
        ...occurrenceFacts(problem.defects),
        ["note", result.log ? undefined : recurrence(problem.lead, result)],
        ["new", problem.lead.new_since?.why],
      ]),
    );
}

/** A log's case holds the whole fleet. A ticket leaves the team, so it keeps only the agents that the failure needs. */
function cutDown(defect: Defect, { contract }: RunResult): Defect {
  try {
    const whole = { ...defect, scenario: withDefaults(defect.scenario) };
    return recordedCase(whole, parseContract(contract)).defects[0] ?? defect;
  } catch (error) {
    // A rule could not be evaluated for some agent, which a check of a log lets pass.
    if (error instanceof Unevaluable) return defect;
    throw error;
  }
}

/** One bug may refute several claims. It gets one ticket, which quotes them all. */
function defectTickets({ claims, version, title }: AuditResult): Ticket[] {
  const refutations = claims.flatMap((claim) =>
    claim.evidence.flatMap(({ found, role }) => (found && role === "support" ? [{ claim, ...found }] : [])),
  );
  const byRouter = groupBy(refutations, ({ target_flags }) => JSON.stringify(target_flags));
  return [...byRouter.values()].flatMap((ofRouter) => {
    const target_flags = ofRouter[0]?.target_flags ?? [];
    const byId = new Map(ofRouter.flatMap(({ defects }) => defects.map((defect) => [defect.id, defect])));
    return problemsOf({ defects: [...byId.values()] }).map((problem) => {
      const shows = (defect: Defect): boolean => problem.defects.some(({ id }) => id === defect.id);
      const refuted = new Set(ofRouter.filter(({ defects }) => defects.some(shows)).map(({ claim }) => claim));
      return ticketOf(problem, { kind: "check", contract: "basic", target_flags }, [
        ["by", `routecheck ${version} audit`],
        ["of", title],
        ...[...refuted].map(({ id, claim, source }): Fact => ["refutes", `${id}: ${claim} (${source})`]),
      ]);
    });
  });
}

/** For the evidence against a claim that has no case to show, such as a percentile over a log. */
function claimTicket(claim: ClaimResult, { version, title, git }: AuditResult): Ticket | undefined {
  const against = claim.evidence.filter(
    ({ role, holds, not_judged, found }) => role === "support" && !holds && !not_judged && !found?.defects.length,
  );
  if (against.length === 0) return undefined;
  const name = safeName(`claim.${claim.id}`);
  const happened = against.flatMap(({ description, observed }): Fact[] => [
    ["ran", description],
    ["saw", observed],
  ]);
  const commit = git && `${git.commit}${git.clean ? "" : ", with changes"}`;
  return {
    name,
    title: `${name}: The evidence refutes this claim`,
    severity: "medium",
    sections: [
      ["What happened", portable(happened)],
      [
        "What was promised",
        [
          ["claim", claim.claim],
          ["source", claim.source],
        ],
      ],
      [
        "Where it was found",
        present([
          ["by", `routecheck ${version} audit`],
          ["of", title],
          ["commit", commit],
        ]),
      ],
    ],
    replay: replayOfClaim(claim.command),
  };
}

/** A stored result may have been edited, and a title can mention people. */
const safeName = (name: string): string => name.replace(/^\W|[^\w.-]/g, "_").slice(0, 120);

const portable = (facts: Fact[]): Fact[] => facts.map(([label, text]) => [label, withoutLocalPaths(text)]);

function ticketOf(
  problem: { name: string; lead: Defect; defects: Defect[] },
  run: Replayable,
  origin: Parameters<typeof present>[0],
): Ticket {
  const { lead, defects } = problem;
  const name = safeName(problem.name);
  const part = partOf(lead.symptom);
  const meaning = part ? SYMPTOMS[part][lead.symptom] : undefined;
  const other = lead.expect ? "The router does not choose the expected agent" : "The two routers differ";
  const happened = present([
    ["problem", lead.message],
    ...(lead.log ?? []).slice(-10).map((line): Fact => ["log", line]),
  ]);
  return {
    name,
    title: `${name}: ${(meaning ?? other).replace(/`|\.$/g, "")}`,
    severity: part ? SEVERITIES[part] : "medium",
    sections: [
      ["What happened", portable(happened)],
      ["What was promised", promiseOf(lead, run)],
      ["The smallest case", scenarioFacts(lead.scenario, lead)],
      ["Where it was found", portable(present([...origin, ...defects.map(({ id }): Fact => ["id", id])]))],
    ],
    replay: replayOf(lead, run),
  };
}

/** The contract's own rule as its author wrote it, or else the built-in invariant. */
function promiseOf({ invariant, contract }: Defect, run: Replayable): Fact[] {
  const written = contract ?? run.contract;
  const rule = typeof written === "string" ? undefined : written.rules?.find(({ id }) => id === invariant);
  const builtIn = invariants.find(({ id }) => id === invariant);
  return present([
    ["rule", rule?.id],
    ["invariant", builtIn?.id],
    ["says", (rule ?? builtIn)?.summary],
    ["require", rule?.require],
  ]);
}
