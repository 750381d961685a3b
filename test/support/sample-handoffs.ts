import { sampleDefect, sampleRun } from "./sample-results.js";

/** A call to the model in which `speaker` picks an agent or, with none, gives a final answer. */
export function sampleCall(speaker, picked = undefined, fields = {}) {
  const handle = `to_${picked}`;
  const said =
    picked === undefined
      ? { kind: "final", picks: [], text: "That is all." }
      : { kind: "picks", picks: [{ handle, names: [picked] }], text: handle };
  return {
    api: "openai-chat",
    speaker,
    offers: picked === undefined ? [] : [{ agent: picked, handle }],
    said,
    ...fields,
  };
}

/** A run in which triage hands off to `middle`, which hands off to refunds and does not list it. */
export function sampleHandoffRun(middle = "sales", fields = {}) {
  const scenario = {
    agents: [{ id: "triage", handoffs: [middle, "refunds"] }, { id: middle }, { id: "refunds" }],
    start: "triage",
    moves: [
      { type: "pick", agent: middle },
      { type: "forbidden", agent: "refunds" },
    ],
  };
  const defect = sampleDefect({
    invariant: "allowed-handoffs-only",
    symptom: "unlisted-agent",
    situation: "any",
    message: "It let an agent hand off to refunds.",
    step: undefined,
    scenario,
    original: scenario,
    transcript: {
      calls: [sampleCall("triage", middle), sampleCall(middle, "refunds"), sampleCall("refunds")],
      outcome: { outcome: "done" },
    },
    call: 1,
  });
  const run = { target: "adapter.mjs", target_flags: ["--target", "adapter.mjs"], contract: { handoffs: {} } };
  return sampleRun({ ...run, invariants: [], reached: {}, defects: [defect], ...fields });
}
