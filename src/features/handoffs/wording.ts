import type { Reply } from "../../judge/handoffs/conversation.js";
import { named } from "../../wording/names.js";

/** An answer, as a clause: "triage picked billing", "triage answered `transfer_to_nobody({})`". */
export function saying({ turn, picked, call: { said } }: Reply): string {
  const speaker = named(turn.agent);
  if (picked !== undefined) return `${speaker} picked ${named(picked)}`;
  if (said.kind === "final") return `${speaker} gave a final answer`;
  if (said.kind === "cut-off") return `the model answered ${speaker} with an error`;
  return said.text.trim() === "" ? `${speaker} gave an empty answer` : `${speaker} answered \`${said.text}\``;
}
