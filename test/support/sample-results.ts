/** Text that some terminal, shell, spreadsheet, parser or CI runner would act on. */
export const HOSTILE = [
  "=1+1",
  "a;=1+1",
  "@SUM(A1)",
  "</script><img src=x onerror=alert(1)>",
  "::error::forged",
  "x ##[error]forged",
  "a|b",
  "a\\|b",
  "one\n::error::forged\n# two\r\n",
  "\x1b[2J\x1b]0;title\x07\x9b31m",
  "\u202eevil\u2028\ufeff\uffff\x00",
  "]]> &amp; %0A %s",
  "``` `x` **b** _i_ ~~s~~ $x$ [link](http://example.com) www.example.com",
  "- item",
  'it\'s $(echo no) `echo no` "q" ! * ~',
  "__proto__",
];

export const HASH = "ab".repeat(32);

const provenance = { format_version: 1, version: "9.8.7", inputs: [{ path: "fleet.yaml", sha256: HASH }] };

export const sampleCount = (id, judged, failed = 0, fields = {}) => ({
  id,
  judged,
  failed,
  not_judged: 5000 - judged,
  unlock: "the `boots` field",
  in_contract: true,
  ...fields,
});

export function sampleDefect(fields = {}) {
  const { invariant = "spelling-consistency", symptom = "step-refused", situation = "covered" } = fields;
  const agents = [
    { id: "a", capabilities: ["file_read"] },
    { id: "b", capabilities: ["file-read", "code_search"] },
  ];
  const steps = [{ required_capabilities: ["file_read", "code_search"] }];
  return {
    id: `${invariant}.${symptom}.${situation}`,
    invariant,
    symptom,
    situation,
    message: "Step s1 matched nobody.",
    expected: "go to b",
    seen: "was refused",
    step: "s1",
    count: 37,
    steps: 41,
    first_seen: 12,
    scenario: { agents, steps },
    original: { agents: [...agents, { id: "bystander" }], steps },
    recurs: "always",
    calls: 20,
    ...fields,
  };
}

export const sampleRun = (fields = {}) => ({
  ...provenance,
  kind: "check",
  seed: 4242,
  target: "cambrian",
  target_flags: ["--target", "cambrian"],
  contract: "adr-0100",
  runs: 5000,
  invariants: [
    sampleCount("well-formed", 5000),
    sampleCount("spelling-consistency", 3000, fields.defects?.length === 0 ? 0 : 37),
    sampleCount("one-boot-per-step", 0),
  ],
  required: [],
  outside_contract: {},
  reached: { tier: { alias: 10, exact: 4000 } },
  defects: [sampleDefect()],
  cases: [],
  warnings: [],
  ...fields,
});

export const sampleClaim = (fields = {}) => ({
  id: "one-boot",
  source: "the design record",
  claim: "A step starts one agent.",
  verdict: "reproduced",
  evidence: [{ kind: "live probe", role: "support", description: "one cold step", observed: "1 boot", holds: true }],
  notes: [],
  control: { description: "the auction", verdict: "refuted", flipped: true },
  command: "routecheck audit one-boot",
  ...fields,
});

export const sampleAudit = (fields = {}) => ({
  ...provenance,
  kind: "audit",
  title: "Routing claims",
  scope: "These verdicts hold for the models.",
  claims: [sampleClaim()],
  changes: [],
  warnings: [],
  ...fields,
});

export const sampleScore = (fields = {}) => ({
  id: "auction",
  label: "auction, everyone bids",
  router: "auction",
  roster: "auction-era",
  tags: "none",
  accuracy: 0.5,
  interval: [0.41, 0.59],
  misroutes: 60,
  refusals: 0,
  ties: 3,
  confusion: [],
  ...fields,
});

export const sampleComparison = (fields = {}) => ({
  ...provenance,
  kind: "comparison",
  tasks: { name: "sample", count: 120, labels: "model-labelled" },
  scores: [sampleScore(), sampleScore({ id: "gold", label: "perfect", roster: "dispatch-era", tags: "gold" })],
  curves: [],
  caveats: ["This is a replay."],
  ...fields,
});

/** A run, an audit and a comparison with `text` wherever users' text can stand. */
export function hostileResults(text) {
  const scenario = {
    agents: [{ id: text, capabilities: [text], prices: Object.fromEntries([[text, 1]]) }],
    steps: [{ id: text, query: text, required_capabilities: [text] }],
  };
  const prose = { message: text, expected: text, seen: text, step: text, log: [text] };
  const fields = { ...prose, scenario, original: scenario, preceded_by: [scenario], recurs: "after-history" };
  const inputs = [{ path: text, sha256: HASH }];
  const evidence = [{ kind: text, role: "support", description: text, observed: text, holds: false }];
  return {
    run: sampleRun({
      inputs,
      target: text,
      target_flags: ["--exec", text],
      partial: text,
      defects: [sampleDefect(fields), sampleDefect({ ...fields, situation: "any", waiver: { reason: text } })],
      cases: [{ file: text, outcome: "fails", defects: [], waiver: { reason: text, status: "stale" } }],
      warnings: [text],
    }),
    audit: sampleAudit({
      inputs,
      title: text,
      scope: text,
      claims: [sampleClaim({ id: text, claim: text, remark: text, evidence, notes: [text], command: text })],
      changes: [{ claim: text, frozen: "refuted", now: "reproduced" }],
      warnings: [text],
    }),
    comparison: sampleComparison({
      inputs,
      tasks: { name: text, count: 1, labels: text },
      scores: [sampleScore({ label: text, roster: text })],
      baseline: { path: text, status: "worse", moved: [{ score: text, task: 1, query: text, before: 1, now: 0 }] },
      caveats: [text],
    }),
  };
}
