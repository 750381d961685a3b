import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { loadLedger } from "./ledger.js";

const claim = { id: "c", source: "s", claim: "It is so.", evidence: [{ invariant: "pins" }] };
const ledger = { format_version: 1, title: "T", target: "reference", claims: [claim] };
const withClaim = (change) => ({ claims: [{ ...claim, ...change }] });
const withEvidence = (item) => withClaim({ evidence: [item] });

test.each([
  [{ format_version: 4 }, /format version 4/],
  [{ format_version: undefined }, /"format_version" is missing/],
  [{ claims: [] }, /must not be empty/],
  [{ claims: [claim, claim] }, /claims\[1\]\.id: two claims have the id "c"/],
  [{ exec: "x" }, /not both/],
  [{ contract: "fancy" }, /Unknown contract "fancy"/],
  [{ contract: { prefer: ["agent.sped"] } }, /contract\.prefer\[0\]: `agent` has no field "sped"/],
  [withEvidence({ invariant: "pins", contract: { skip: ["pin"] } }), /evidence\[0\]\.contract\.skip\[0\]/],
  [{ target: undefined }, /evidence\[0\]: name a target or exec/],
  [withClaim({ verdict: "reproduced" }), /unknown key "verdict"/],
  [withClaim({ id: "__proto__" }), /an id has only/],
  [withClaim({ evidence: [] }), /give evidence, or say under untestable/],
  [withClaim({ untestable: "No." }), /an untestable claim has no evidence/],
  [withClaim({ exceptions: [{ invariant: "pins" }] }), /say under shows/],
  [withClaim({ source: undefined }), /say where the claim was made/],
  [withClaim({ cites: [{ source: "a", section: "1" }] }), /cites or source, not both/],
  [withClaim({ source: undefined, cites: [{ source: "a", section: "1" }] }), /no source has the id "a"/],
  [withClaim({ source: undefined, cites: [{ source: "a" }] }), /"section" is missing/],
  [{ sources: [1, 2].map((n) => ({ id: "a", title: `Part ${n}` })) }, /two sources have the id "a"/],
  [withClaim({ control: {} }), /control: give one of/],
  [withEvidence({ invariant: "pin" }), /evidence\[0\]\.invariant: unknown value "pin"\. Did you mean "pins"/],
  [withEvidence({ invariant: "pins", defects: ["*.wrong-winer.*"] }), /defects\[0\]: this is no defect's id/],
  [withEvidence({ invariant: "pins", recording: "r", target: "t" }), /only one of/],
  [withEvidence({ invariant: "pins", recording: "r", runs: 5 }), /not a recording/],
  [withEvidence({ invariant: "pins", exept: {} }), /Did you mean "except"/],
  [withEvidence({ case: "a.yaml" }), /"expect" is missing/],
  [withEvidence({ case: "a.yaml", expect: {} }), /expect at least one of agent/],
  [withEvidence({ case: "a.yaml", expect: { agnet: "a" } }), /Did you mean "agent"/],
  [withEvidence({ probe: "a.yaml", expect: { boots: { min: "few" } } }), /boots\.min: expected a number/],
  [withEvidence({ coverage: "p", expect: { served: { min: 0.99 } } }), /served: this is a count, not a share/],
  [withEvidence({ diff: "p", expect: { moves: { max: 0.05 } } }), /moves: this is a count, not a share/],
  [withEvidence({ benchmark: "gold", expect: { accuracy: { min: 85 } } }), /accuracy: a share is from 0 to 1/],
  [withEvidence({ row: "r", expect: { agent: "a" } }), /"recording" is missing/],
  [withEvidence({ coverage: "p", recording: "r", expect: { dead: 0 } }), /"recording" does not go with the other keys/],
  [withEvidence({ test: "a" }), /evidence\[0\]: unknown key "test"/],
])("refuses %j", (change, message) => {
  const said = refusal(() => loadLedger(fileOf("ledger.json", { ...ledger, ...change })));
  expect(said).toMatch(/^ledger\.json:\d+: /);
  expect(said).toMatch(message);
});

test("keeps an expected null, and reads a source that looks like a number as text", () => {
  const text = `format_version: 1\ntitle: T\ntarget: market\nclaims:\n- {id: 7, source: 2.10, claim: So., evidence: [{case: a, expect: {agent: null}}]}`;
  const [read] = loadLedger(fileOf("ledger.yaml", text)).value.claims;
  expect(read).toMatchObject({ id: "7", source: "2.10", evidence: [{ expect: { agent: null } }] });
});
