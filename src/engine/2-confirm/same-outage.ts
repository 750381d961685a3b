import type { Counterexample } from "../counterexample.js";

const COMPLAINT = /panic|error|exception|fatal|assert/i;

/**
 * Whether two crashes, or two errors, say the same thing. All crashes share one id, so without this test a crash could
 * be shrunk into a different one, such as a crash on an empty fleet. Words from the scenarios may differ, as messages
 * quote them.
 */
export function isSameOutage(found: Counterexample, sought: Counterexample): boolean {
  if (!["crash", "error", "unmeant-error"].includes(found.symptom)) return true;
  const [first, second] = [wordsOf(complaintOf(found)), wordsOf(complaintOf(sought))];
  const differing = [...first, ...second].filter((word) => first.has(word) !== second.has(word));
  if (differing.length === 0 || second.size === 0) return true;
  const quotable = JSON.stringify([found.scenario, sought.scenario]).toLowerCase();
  return differing.every((word) => quotable.includes(word));
}

/** An error is its own message. A crash leaves its cause in the log, as the last line that reads like one. */
function complaintOf({ symptom, seen, log = [] }: Counterexample): string {
  return symptom !== "crash" ? seen : (log.findLast((line) => COMPLAINT.test(line) && !/^\s/.test(line)) ?? "");
}

/** The words of four letters or more. Anything with a digit, such as an address or a request's id, is left out. */
function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/(?<![\p{L}\p{N}])\p{L}{4,}(?![\p{L}\p{N}…])/gu));
}
