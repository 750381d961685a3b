// A hand-off of no known form looks like a missing one. That is the fleet file's mistake and not the app's, so it is exit 2.
import { type Conversation, notOffered } from "../../judge/handoffs/conversation.js";
import type { Agent } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import { listed, named } from "../../wording/names.js";

/** "askOrderDesk" and "ask order-desk" both give "ask_order_desk". */
function wordsOf(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]+/gu, "_").toLowerCase();
}

/** Whether a tool's name has an agent's id, and the fleet does not say that it is no hand-off. */
export function mayLeadTo(tool: string, id: string, fleet: Agent[]): boolean {
  const isRuledOut = fleet.some(({ not_handoffs }) => not_handoffs?.includes(tool));
  return !isRuledOut && `_${wordsOf(tool)}_`.includes(`_${wordsOf(id)}_`);
}

/** Throws if an intended hand-off was not offered, where the app may offer it in a way that only its owner can point out. */
export function refuseHiddenHandoffs(run: Conversation, fleet: Agent[]): void {
  const hasOffered = run.transcript.calls.some(({ offers }) => offers.length > 0);
  for (const [at, { agent, replies }] of run.turns.entries()) {
    const tools = [...new Set(replies.flatMap(({ call }) => call.other_tools ?? []))];
    for (const id of notOffered(run, at)) {
      const cause = `${named(agent)} should hand off to ${named(id)}, and no way to do so was seen.`;
      const tool = tools.find((tool) => mayLeadTo(tool, id, fleet));
      if (tool !== undefined)
        throw new UsageError(
          `${cause} Its tool ${named(tool)} was not called, since it may do more than hand off.\n  If it only hands off, give ${named(id)} \`handle: ${tool}\`. If not, give ${named(agent)} \`not_handoffs: [${tool}]\`.`,
        );
      if (hasOffered) continue;
      const byTool = tools.length > 0 ? `its tool as \`handle\` (${named(agent)} has ${listed(tools)}), or ` : "";
      throw new UsageError(
        `${cause}\n  In the fleet, give each agent ${byTool}the text that picks it, as in \`answer: ${id}\`. A prompt must mention that text or the id.`,
      );
    }
  }
}
