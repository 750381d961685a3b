// A hierarchy in which one tool, transfer_to_agent, moves the conversation up, down or sideways. Gemini.
import { gemini, roster, TurnLimitError } from "./clients.js";

export const summary = "A tree of agents with one transfer tool that takes a name, on Gemini.";
export const contract = {
  handoffs: { topology: "tree", control: "transfer", parallel: "one", max_turns: true, disabled: true },
};
export const bugs = {
  "siblings-always-open": "A transfer to a sibling is accepted, even from an agent that may not go to its siblings.",
  "unknown-escalates": "A name that cannot be resolved sends the conversation to the speaker's parent.",
  "case-folded-lookup": "Names are compared without case, so the first of two look-alikes always wins.",
  "disabled-checked-downwards": "Only children are checked for being enabled, and not parents or siblings.",
  "limit-resets-at-root": "The count of turns starts again whenever the conversation is back at the root.",
};

const TRANSFER = {
  name: "transfer_to_agent",
  description: "Transfer the question to another agent.",
  parameters: { type: "object", properties: { agent_name: { type: "string" } }, required: ["agent_name"] },
};

export const create =
  (bug) =>
  async ({ agents, start, max_turns, input }, model) => {
    const node = (name) => agents.find(({ id }) => id === name);

    function targetsOf(speaker) {
      const unchecked = (agent) => bug === "disabled-checked-downwards" && agent.parent !== speaker.id;
      return speaker.handoffs.map(node).filter((agent) => agent.routable || unchecked(agent));
    }

    function resolve(speaker, call) {
      const name = JSON.parse(call.args).agent_name;
      if (call.name !== TRANSFER.name || typeof name !== "string") return undefined;
      const reachable = targetsOf(speaker);
      if (bug === "siblings-always-open") {
        reachable.push(...agents.filter((each) => each !== speaker && each.parent === speaker.parent && each.routable));
      }
      const fold = (text) => (bug === "case-folded-lookup" ? text.toLowerCase() : text);
      const found = reachable.find(({ id }) => fold(id) === fold(name));
      return found ?? (bug === "unknown-escalates" ? node(speaker.parent) : undefined);
    }

    const history = [{ role: "user", text: input }];
    let speaker = node(start);
    let turns = 0;
    for (;;) {
      const targets = targetsOf(speaker);
      const help = `\n\nIf one of these agents is better suited, call transfer_to_agent with its name:\n`;
      const system = speaker.prompt + (targets.length ? help + roster(targets) : "");
      const answer = await gemini(model, { system, history, tools: targets.length ? [TRANSFER] : [] });
      if (answer.calls.length === 0) return answer.text;
      if (++turns > max_turns) throw new TurnLimitError(`More than ${max_turns} turns.`);

      // Each call overwrites the pending transfer, so the last valid one wins.
      let next = speaker;
      const results = answer.calls.map((call) => {
        const target = resolve(speaker, call);
        next = target ?? next;
        return { call, text: target ? "Transfer requested." : "No such agent." };
      });
      history.push({ role: "assistant", ...answer }, { role: "tool", results });
      if (bug === "limit-resets-at-root" && next !== speaker && next.id === start) turns = 0;
      speaker = next;
    }
  };
