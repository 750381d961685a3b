import { normaliseTag } from "../scenario/tags.js";

/** Model-written, for the dispatch-era roster's vocabulary. */
const SYNONYMS = new Map([
  ["analysis", ["evaluation", "reasoning"]],
  ["calculation", ["arithmetic", "math"]],
  ["chat", ["messaging", "small_talk"]],
  ["code-execution", ["run_code", "interpreter"]],
  ["code-generation", ["programming", "write_code"]],
  ["code-search", ["find_code", "symbol_lookup"]],
  ["conversation", ["dialogue", "discussion"]],
  ["file-read", ["open_file", "load_file"]],
  ["file-write", ["save_file", "edit_file"]],
  ["general-purpose", ["generalist", "any_task"]],
  ["planning", ["scheduling", "task_breakdown"]],
  ["research", ["web_search", "information_retrieval"]],
  ["run-inspection", ["log_review", "monitoring"]],
  ["safety-guardrails", ["sandboxing", "policy_checks"]],
  ["shell-execution", ["command_line", "terminal"]],
  ["summarisation", ["condensing", "digest"]],
  ["test-execution", ["run_tests", "testing"]],
  ["text-generation", ["writing", "drafting"]],
]);

/** Other words for a tag. For a tag that is not listed, a made-up one stands in. */
export function synonymsOf(tag: string): string[] {
  return SYNONYMS.get(normaliseTag(tag)) ?? [`another_word_for_${tag}`];
}
