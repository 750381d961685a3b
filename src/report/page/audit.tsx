import { useState } from "preact/hooks";
import type { AuditResult, ClaimResult, ClaimVerdict, EvidenceResult } from "../../result/audit.js";
import { CLAIM_VERDICTS } from "../../result/claim-verdicts.js";
import { outcomeOf } from "../../result/outcome.js";
import { auditFailures, bearingOf, controlText, evidenceSummary, remarkLabel, sourceFacts } from "../summary/audit.js";
import { type Fact, present } from "../summary/table.js";
import type { Specimen } from "./data.js";
import { Inspector } from "./inspector/inspector.js";
import { Command } from "./parts/command.js";
import { Badge, Facts, Notes, type Tone } from "./parts/facts.js";
import { Fold } from "./parts/on-demand.js";
import { Prose } from "./parts/prose.js";
import { ResultShell } from "./parts/shell.js";

const VERDICTS: Record<ClaimVerdict, [tone: Tone, meaning: string]> = {
  reproduced: ["good", "The evidence bears it out"],
  qualified: ["warn", "Borne out, within limits"],
  refuted: ["bad", "The evidence contradicts it"],
  illustrated: ["info", "Shown on our own models only"],
  "not testable here": ["plain", "No evidence can be run"],
};

export function AuditView({ audit, example }: { audit: AuditResult; example?: Specimen }) {
  const [only, setOnly] = useState<ClaimVerdict>();
  const claims = audit.claims.filter(({ verdict }) => only === undefined || verdict === only);
  const sources = sourceFacts(audit);
  const list = (
    <div class="stack">
      {claims.map((claim) => (
        <Fold key={claim.id} class="entry" summary={<Title claim={claim} />}>
          {() => <Evidence claim={claim} />}
        </Fold>
      ))}
    </div>
  );
  const sections = [
    { id: "claims", title: "Claims", lead: only && `Only those that are ${only}.`, body: list },
    example && { id: "inspector", title: "Inspector", lead: example.title, body: <Inspector specimen={example} /> },
  ];
  return (
    <ResultShell result={audit} sections={sections} headline={audit.title} gated={false}>
      <p class="message">{outcomeOf(audit).headline}</p>
      <p class="lead">
        <Prose text={audit.scope ?? ""} />
      </p>
      {sources.length > 0 && <Facts facts={sources} />}
      <div class="tiles">
        {CLAIM_VERDICTS.map((verdict) => (
          <button
            key={verdict}
            type="button"
            class={VERDICTS[verdict][0]}
            aria-pressed={only === verdict}
            onClick={() => setOnly(only === verdict ? undefined : verdict)}
          >
            <span>{verdict}</span>
            <b>{audit.claims.filter((claim) => claim.verdict === verdict).length}</b>
            <small>{VERDICTS[verdict][1]}</small>
          </button>
        ))}
      </div>
      <Notes title="What fails this audit" tone="bad" notes={auditFailures(audit).map((fact) => fact.join(": "))} />
      <Notes
        title="Take note"
        notes={[...(audit.partial === undefined ? [] : [`Partial audit: ${audit.partial}`]), ...audit.warnings]}
      />
    </ResultShell>
  );
}

function Title({ claim }: { claim: ClaimResult }) {
  return (
    <>
      <span class="verdict">
        <Badge tone={VERDICTS[claim.verdict][0]}>{claim.verdict}</Badge>
      </span>
      <span class="title">
        <Prose text={claim.claim} />
        {claim.remark && (
          <small class="remark">
            <strong>{remarkLabel(claim)}:</strong> <Prose text={claim.remark} />
          </small>
        )}
        <small>
          <cite>{claim.source}</cite>
        </small>
      </span>
      <span class="aside">{evidenceSummary(claim)}</span>
    </>
  );
}

function Evidence({ claim }: { claim: ClaimResult }) {
  const facts = present([
    ["id", claim.id],
    ["control", controlText(claim)],
    ...claim.notes.map((note): Fact => ["read, not run", note]),
  ]);
  return (
    <>
      {claim.evidence.map((evidence, at) => (
        <Piece key={at} evidence={evidence} />
      ))}
      <Facts facts={facts} prose />
      {claim.command && <Command text={claim.command} />}
    </>
  );
}

function toneOf({ role, holds, not_judged }: EvidenceResult): Tone {
  if (role === "context" || not_judged) return "plain";
  if (role === "exception") return holds ? "warn" : "plain";
  return holds ? "good" : "bad";
}

function Piece({ evidence }: { evidence: EvidenceResult }) {
  const { kind, description, observed, command } = evidence;
  return (
    <div class={`evidence ${toneOf(evidence)}`}>
      <p class="eyebrow">{`${kind} · ${bearingOf(evidence)}`}</p>
      <p>
        Test: <Prose text={description} />
      </p>
      <p>
        Seen:{" "}
        <strong>
          <Prose text={observed} />
        </strong>
      </p>
      {evidence.found?.defects.map(({ id, replay }) => replay && <Command key={id} text={replay} />)}
      {command && <Command text={command} />}
    </div>
  );
}
