// Everything exported here is promised for good: docs/compatibility.md lists it, and a test pins it.

export { type TimelineContext, type TimelineHandlers, timelineAdapter } from "./adapter/timeline-adapter.js";
export { type ProbeOptions, probe } from "./cli/run-probe.js";
export { fleets, plans, type ScenarioOptions, scenarios } from "./engine/library/arbitraries.js";
export { type AssertOptions, assertRouter } from "./engine/library/assert-router.js";
export { type CoverageOptions, coverage } from "./engine/library/coverage.js";
export { type DiffOptions, type DiffResult, diff } from "./engine/library/diff.js";
export { type Finding, type InvariantInfo, invariants, judge, type Report } from "./engine/library/judge-decisions.js";
export { loadContract, loadFleet, loadPlans, loadPolicy, type Plan } from "./engine/library/load.js";
export { type Minimal, type MinimiseOptions, minimise } from "./engine/library/minimise.js";
export type { ScenarioOf } from "./engine/library/own-fields.js";
export { router } from "./engine/library/router.js";
export type { ContractMap } from "./features/index.js";
export type { CoverageResult } from "./result/coverage.js";
export type { Decision, Router } from "./scenario/decision.js";
export { withDefaults } from "./scenario/defaults.js";
export type { Framework, HandoffAgent, HandoffFleet, ModelAccess } from "./scenario/handoffs/scenario.js";
export { normaliseTag } from "./scenario/tags.js";
export type { Agent, Policy, Scenario, ScenarioInput, Step } from "./scenario/types.js";
export { Unplayable } from "./scenario/unplayable.js";
